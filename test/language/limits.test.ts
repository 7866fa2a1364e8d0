import { expect, test } from 'vitest';
import { fakeRun } from '../support/fake-run.js';
import { nested, OVER_THE_LIMIT } from '../support/large-inputs.js';
import { folderWith } from '../support/folder.js';
import { sightloop } from '../support/cli.js';
import { load } from '../support/load.js';

test.each(Object.entries(OVER_THE_LIMIT))('%s is refused', async (_, files) => {
  const run = await sightloop(['validate', 'main.yml', '--json'], { cwd: folderWith(files()) });
  expect([run.status, run.json().errors.map(({ code }) => code)]).toEqual([2, ['LIMIT_EXCEEDED']]);
});

test('blocks 200 deep run', async () => {
  expect((await fakeRun(nested(200))).logs).toEqual(['deep']);
});

test('SIGHTLOOP_MAX_DEPTH raises the limit on depth', async () => {
  const cwd = folderWith({ 'main.yml': nested(1000) });
  const run = await sightloop(['run', 'main.yml', '--json'], { cwd, env: { SIGHTLOOP_MAX_DEPTH: '1000' } });
  expect([run.status, run.json().sequences[0].logs]).toEqual([0, ['deep']]);
});

test('exactly 100,000 steps are accepted', async () => {
  const text = `x-a: &a { repeatCount: 1, steps: [${'log: a,'.repeat(999)}] }\nsteps: [${'*a,'.repeat(99)}]`;
  expect((await load(text)).errors).toEqual([]);
});

test('a long chain of commands is checked and run', async () => {
  const commands = Array.from({ length: 5000 }, (_, index) => `  c${index}: [commandId: c${index + 1}]\n`);
  expect(
    (await fakeRun(`commands:\n${commands.join('')}  c5000: [log: end]\nsteps: [commandId: c0]`)).logs,
  ).toEqual(['end']);
});

test('triggers that double with every link end in an error, not a hang', async () => {
  const triggers = Array.from(
    { length: 60 },
    (_, index) => `  t${index}: { all: [triggerId: t${index + 1}, triggerId: t${index + 1}] }\n`,
  );
  const run = await fakeRun(
    `triggers:\n${triggers.join('')}  t60: { elapsedMs: 0 }\nsteps: [expect: { triggerId: t0 }]`,
  );
  expect(run.code).toBe('LIMIT_EXCEEDED');
});
