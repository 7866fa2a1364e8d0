/* eslint-disable no-control-regex -- terminal codes are what is tested */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { consoleProgress } from '../../src/report/console.js';

const ok = { status: 'Succeeded', durationMs: 12 };
const RECORDS = [
  { event: 'sequenceStart', name: 'Save', file: 'save.yml' },
  { event: 'blockStart', name: 'repeat 2 times', blockType: 'repeatCount' },
  { event: 'log', text: 'one\n::error::two' },
  { event: 'stepEnd', kind: 'log', name: 'log one', ...ok },
  { event: 'iterationEnd', iterationIndex: 0 },
  { event: 'blockStart', name: 'if', blockType: 'ifElse', repeated: true },
  { event: 'blockEnd', name: 'if', blockType: 'ifElse', repeated: true, ...ok },
  { event: 'blockEnd', name: 'repeat 2 times', blockType: 'repeatCount', iterations: 2, ...ok },
  { event: 'stepEnd', name: 'click OK', status: 'Failed', durationMs: 1500, error: { code: 'STEP_TIMEOUT' } },
  { event: 'sequenceEnd', name: 'Save', status: 'Failed', durationMs: 2000, rules: [] },
].map((record) => ({ sequence: 'save', ...record }));

const LINES = [
  '▶ Save  save.yml',
  '  ▸ repeat 2 times',
  '    │ one',
  '    │ ::error::two',
  '  ✓ repeat 2 times  2 iterations, 12 ms',
  '  ✗ click OK  1.5 s  STEP_TIMEOUT',
  '✗ Save  Failed, 2.0 s',
];

function progressOn(isTTY) {
  let written = '';
  const show = consoleProgress({ isTTY, rows: 24, write: (text) => (written += text) } as never);
  return { feed: (records) => records.forEach(show), written: () => written };
}

/** The lines that a terminal would be left showing. */
function onScreen(written) {
  const lines = [];
  for (const [, up, line] of written
    .replace(/\x1b\[(\?7[lh]|\d+m)/g, '')
    .matchAll(/\x1b\[(\d+)F\x1b\[J|(.*)\n/g)) {
    if (up) lines.length -= Number(up);
    else lines.push(line);
  }
  return lines;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm').stubEnv('NO_COLOR', '');
});
afterEach(() => void vi.useRealTimers().unstubAllEnvs());

test('a pipe gets plain lines, with later iterations left out', () => {
  const { feed, written } = progressOn(false);
  feed(RECORDS);
  expect(written()).toBe(`${LINES.join('\n')}\n`);
});

test('a terminal shows where a sequence is while it runs, and only the lasting lines afterwards', () => {
  const { feed, written } = progressOn(true);
  feed(RECORDS.slice(0, 5));
  vi.advanceTimersByTime(3000);
  expect(onScreen(written()).at(-1)).toMatch(/^. 3 s {2}Save › repeat 2 times \(1 done\)$/);
  feed(RECORDS.slice(5));
  expect(onScreen(written()).toSpliced(3, 1)).toEqual(LINES.toSpliced(3, 1));
  expect(written()).toContain('\x1b[31m✗');
  expect(vi.getTimerCount()).toBe(0);
});

test('NO_COLOR turns colour off on a terminal', () => {
  vi.stubEnv('NO_COLOR', '1');
  const { feed, written } = progressOn(true);
  feed(RECORDS);
  expect(written()).not.toMatch(/\[\d+m/);
  expect(onScreen(written())).toEqual(LINES);
});

test('lines of sequences that run side by side say whose they are', () => {
  const { feed, written } = progressOn(false);
  feed([RECORDS[0], { ...RECORDS[0], sequence: 'other' }, RECORDS[8]]);
  expect(written().split('\n').slice(1, 3)).toEqual([`[other] ${LINES[0]}`, `[save] ${LINES[5]}`]);
});
