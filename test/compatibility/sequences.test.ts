import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const cwd = path.join(import.meta.dirname, 'samples/sequences');

async function outcomeOf(...args: string[]) {
  const flags = ['--screen', path.join(ROOT, 'test/e2e/galculator.png'), '--out', folderWith(), '--json'];
  const done = await sightloop([...args, ...flags], { cwd, env: { SAMPLE_SECRET: 'open sesame' } });
  expect(done.status, done.stderr).toBe(0);
  const [{ logs, inputs, blocks }] = done.json().sequences;
  return {
    logs,
    inputs,
    blocks: blocks.map(({ blockType, iterations, stopReason }) => `${blockType} ${iterations} ${stopReason}`),
  };
}

test('a sequence of the first release', async () => {
  expect(await outcomeOf('run', 'sequence.yml')).toMatchObject({
    logs: [
      'rule sqrt',
      'Hello, Ann',
      'Hello, 7! 7',
      'count 1',
      'first a',
      'first b',
      'second b',
      'while',
      'else',
      'finally',
    ],
    blocks: [
      'repeatCount 2 break',
      'forEach 2 count',
      'repeatUntil 2 condition',
      'while 1 break',
      'ifElse 0 undefined',
    ],
    inputs: [
      { kind: 'click', hold: 'ctrl' },
      { kind: 'doubleClick', x: 705, y: 554 },
      { kind: 'rightClick', x: 489, y: 277 },
      { kind: 'hover', x: 639, y: 294 },
      { kind: 'drag', from: { x: 1, y: 2 }, to: { x: 640, y: 400 } },
      { kind: 'scroll', direction: 'down', amount: 2, x: 3, y: 4 },
      { kind: 'type', text: '00005 ${who} ***\n' },
      { kind: 'press', keys: 'mod+s' },
      { kind: 'press', keys: 'enter plus' },
    ],
  });
});

test('a tagged sequence of the first release', async () => {
  expect(await outcomeOf('run', 'tagged.json')).toEqual({
    logs: ['Hello, tagged', 'Hello, tagged', 'Hello, tagged'],
    blocks: ['repeatCount 2 count', 'ifElse 0 undefined', 'repeatUntil 0 condition', 'while 0 break'],
    inputs: [{ kind: 'click', x: 704, y: 555 }],
  });
});

test('a rule profile of the first release', async () => {
  expect(await outcomeOf('watch', 'profile.json', '--cycles', '1')).toMatchObject({
    logs: ['saw 7'],
    inputs: [
      { kind: 'click', x: 704, y: 555 },
      { kind: 'rightClick', x: 1, y: 2 },
      { kind: 'doubleClick', x: 475, y: 322 },
      { kind: 'click', x: 639, y: 294 },
      { kind: 'type', text: '7 {unknown}' },
      { kind: 'press', keys: 'ctrl+s' },
    ],
  });
});
