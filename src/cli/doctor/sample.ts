import type { ImageFile } from '../../vision/vision.js';

export const SAMPLE_TEXT = 'Ready to run 42';

const PNG = [
  'iVBORw0KGgoAAAANSUhEUgAAAL4AAAAgAgAAAADDw4XTAAABdUlEQVQ4y+3UsUrDQBgH8GshjVjoITjV4RanDuYJik2XDFk6FAed',
  'fAIfIbRLBpf0EQpOFXRx1AbqC7R5gjspzhkyXEpyn19qHXIoGNCtgSzhfsf3/77cEaj2xGQP/h/QXwFFGiXwrq0Zqd5JGRh2Cbxp',
  'wM6NehkwHn4DNrtv6kiFEw3EYdBMyU1ab7HMgp65xhoj2826pyaAvAYQOpgbfTlkfNii0oPJ/WgQwrKDoDEGSKYAqzJoB7nFN+Cu',
  'cuomIZbkJB4sQwQUtxb4jrUu1bPOXbi5XSjq8yJDU57jpghYjIsFKKcMDvsZIS/EfAW6EAWgmCQqgIXAFZAyLYPIOrOnSweBWOhA',
  'taePa08DybMFMThYEve/SkIgt4AQNtEmzWSXqXhuYujELXpYhI7AT7ZgFjw4OsjPaoPk2ORDKnF0/KpoawSjwTYDiNy40ICiQSOt',
  '+bJOM4yXfA4O+MEOZKT24++dWxXPg/QqgiCsCOz9NfMn4AP1o2QQK5uNJgAAAABJRU5ErkJggg==',
];

/** A picture of the sample text, so that sight can be checked whatever is on the screen. */
export function sampleImage(): ImageFile {
  return { name: 'the built-in sample', bytes: Buffer.from(PNG.join(''), 'base64') };
}
