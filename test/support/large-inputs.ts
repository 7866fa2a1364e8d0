import { readFileSync } from 'node:fs';

export function nested(depth: number) {
  return `steps: ${'[{ repeatCount: 1, steps: '.repeat(depth)}[log: deep]${' }]'.repeat(depth)}\n`;
}

function hugeImage() {
  const png = readFileSync(new URL('../../sequences/images/plus.png', import.meta.url));
  png.writeUInt32BE(20_000, 16);
  png.writeUInt32BE(20_000, 20);
  return png;
}

function aliasBomb(leaf: string) {
  const levels = Array.from(
    { length: 12 },
    (_, n) => `x-${n + 1}: &a${n + 1} { repeatCount: 1, steps: [${`*a${n},`.repeat(10)}] }\n`,
  );
  return `x-0: &a0 ${leaf}\n${levels.join('')}steps: [*a12]\n`;
}

function keys(count: number) {
  return Array.from({ length: count }, (_, n) => `k${n}: a`).join(', ');
}

/** Folders whose main.yml is past a stated limit. */
export const OVER_THE_LIMIT = {
  'a file over 2 MiB': () => ({ 'main.yml': `steps: []\n#${'x'.repeat(2 * 2 ** 20)}` }),
  '100,001 steps': () => ({ 'main.yml': `steps:\n${'  - log: a\n'.repeat(100_001)}` }),
  '100,001 steps as JSON': () => ({
    'main.yml': JSON.stringify({ steps: Array(100_001).fill({ log: 'a' }) }),
  }),
  '100,001 tagged steps': () => ({
    'main.yml': JSON.stringify({ blocks: [], steps: Array(100_001).fill({ commandId: 'a' }) }),
  }),
  'a trillion steps through aliases': () => ({ 'main.yml': aliasBomb('{ log: a }') }),
  'nearly 2 MiB of steps, used twice': () => ({
    'main.yml': `x-a: &a\n- type: |\n    text\n${'- log: a line of text\n'.repeat(90_000)}steps: *a`,
  }),
  '600,000 aliases of a step': () => ({
    'main.yml': `x-a: &a { log: a }\nsteps: [${'*a,'.repeat(600_000)}]`,
  }),
  '400 million keys through merges': () => ({
    'main.yml': `x-a: &a { ${keys(20_000)} }\nx-b:\n${'- { <<: *a }\n'.repeat(20_000)}steps: []`,
  }),
  '10 GB of text through aliases': () => ({
    'main.yml': `x-a: &a ${'x'.repeat(1_000_000)}\nsteps:\n${'- log: *a\n'.repeat(10_000)}`,
  }),
  'an image of 400 megapixels': () => ({
    'main.yml': 'steps: [click: { image: a.png }]',
    'a.png': hugeImage(),
  }),
  'blocks 201 deep': () => ({ 'main.yml': nested(201) }),
  'blocks 201 deep after nearly 2 MiB of steps': () => ({
    'main.yml': `finally:\n${'- log: a line of text\n'.repeat(90_000)}${nested(201)}`,
  }),
  'a million values, used twice': () => ({
    'main.yml': `x-a: &a [${'a,'.repeat(1_000_000)}]\nx-b: *a\nsteps: []`,
  }),
  'blocks 3,000 deep': () => ({ 'main.yml': nested(3000) }),
  'a million open brackets': () => ({ 'main.yml': `steps: ${'['.repeat(1_000_000)}` }),
  'half a million dashes': () => ({ 'main.yml': `steps:\n${'- '.repeat(500_000)}a` }),
};
