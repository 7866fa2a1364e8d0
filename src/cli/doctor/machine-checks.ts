// The checks that need no display.
import { access, constants } from 'node:fs/promises';
import type { DisplaySettings } from '../../desktop/display-settings.js';
import { requireMacosPermissions } from '../../desktop/nut/macos.js';
import { displayKind } from '../../desktop/open-display.js';
import { createHost } from '../../session/host.js';
import { withSession } from '../../session/session.js';
import { confinementWarnings } from '../../system/confinement.js';
import { messageOf } from '../../system/errors.js';
import { decodeFrame } from '../../vision/image-file.js';
import type { Finding } from '../../vision/vision.js';
import { check, passed, type Diagnosis, type ProbeResult } from './check.js';

/** A picture of this text, so that sight can be checked whatever is on the screen. */
const SAMPLE_TEXT = 'Ready to run 42';
const SAMPLE_PNG = [
  'iVBORw0KGgoAAAANSUhEUgAAAL4AAAAgAgAAAADDw4XTAAABdUlEQVQ4y+3UsUrDQBgH8GshjVjoITjV4RanDuYJik2XDFk6FAed',
  'fAIfIbRLBpf0EQpOFXRx1AbqC7R5gjspzhkyXEpyn19qHXIoGNCtgSzhfsf3/77cEaj2xGQP/h/QXwFFGiXwrq0Zqd5JGRh2Cbxp',
  'wM6NehkwHn4DNrtv6kiFEw3EYdBMyU1ab7HMgp65xhoj2826pyaAvAYQOpgbfTlkfNii0oPJ/WgQwrKDoDEGSKYAqzJoB7nFN+Cu',
  'cuomIZbkJB4sQwQUtxb4jrUu1bPOXbi5XSjq8yJDU57jpghYjIsFKKcMDvsZIS/EfAW6EAWgmCQqgIXAFZAyLYPIOrOnSweBWOhA',
  'taePa08DybMFMThYEve/SkIgt4AQNtEmzWSXqXhuYujELXpYhI7AT7ZgFjw4OsjPaoPk2ORDKnF0/KpoawSjwTYDiNy40ICiQSOt',
  '+bJOM4yXfA4O+MEOZKT24++dWxXPg/QqgiCsCOz9NfMn4AP1o2QQK5uNJgAAAABJRU5ErkJggg==',
];
const FIX = 'Install Sightloop again with the whole of its dist folder, and run it on Node 20 or later.';

/** Searches a built-in picture for itself and for its text. */
export function checkSight(display: DisplaySettings): Promise<Diagnosis[]> {
  return withSession({ host: createHost(process.env), display, needs: new Set() }, async ({ vision }) => {
    const image = { name: 'the built-in sample', bytes: Buffer.from(SAMPLE_PNG.join(''), 'base64') };
    const frame = await decodeFrame(image);
    return [
      await check('images', () => expectMatch('a sample image', vision.findImage(frame, image))),
      await check('ocr', () => expectMatch('a sample line of text', vision.findText(frame, SAMPLE_TEXT))),
    ];
  });
}

async function expectMatch(what: string, search: Promise<Finding>): Promise<ProbeResult> {
  const cause = await search.then(
    ({ matches }) => (matches.length > 0 ? undefined : 'no match'),
    (error: unknown) => messageOf(error),
  );
  if (cause === undefined) return passed(`found ${what}`);
  return { status: 'failed', message: `could not find ${what} (${cause}). ${FIX}` };
}

export function checkPermissions(display: DisplaySettings, signal: AbortSignal): Promise<Diagnosis> {
  return check('permissions', async () => {
    const isMacos = process.platform === 'darwin';
    if (isMacos) await requireMacosPermissions(signal);
    const folder = process.cwd();
    try {
      await access(folder, constants.W_OK);
    } catch {
      return {
        status: 'warning',
        message: `results cannot be written in ${folder}. Name another folder with --out.`,
      };
    }
    const warnings = await confinementWarnings(displayKind(display, process.env) === 'virtual');
    if (warnings.length > 0) return { status: 'warning', message: `${warnings.join('. ')}.` };
    return passed(
      `${isMacos ? 'Screen Recording and Accessibility are granted, and ' : ''}results can be written here`,
    );
  });
}
