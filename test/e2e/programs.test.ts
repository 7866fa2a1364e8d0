// Programs that are launched with `as`: real processes, through the built dist.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DIST } from '../support/cli.js';

const { openSession } = await import(pathToFileURL(path.join(DIST, 'library.js')).href);
let session;
beforeAll(async () => {
  session = await openSession({ display: 'virtual', size: '200x200' });
});
afterAll(() => session.close());

const outcome = (...steps) =>
  session.run(steps).then(
    () => 'passed',
    ({ code, message }) => `${code} ${message}`,
  );
const briefly = (condition) => ({ expect: condition, timeoutMs: 300 });
/** It runs the script once `go` has been run. */
const waiting = (as, script) => ({
  launch: `mkfifo "$tempDir/${as}"; echo ready; cat "$tempDir/${as}"; ${script}`,
  as,
});
const ready = (name) => ({ expect: { output: name, matches: '^ready$' } });
const go = (name) => ({ run: `: > "$tempDir/${name}"; sleep 0.3` });

test('an exit that the very next step expects is no failure, and any other is', async () => {
  const exits = (as, ...rest) => outcome(waiting(as, 'exit 3'), ready(as), go(as), ...rest);
  expect(await exits('a', { expect: { exited: 'a', status: 3 } })).toBe('passed');
  expect(await exits('b', { expect: { exited: 'b' } })).toMatch(/^COMMAND_FAILED .*status 3/);
  expect(await exits('c', { expect: { exited: 'a', status: 3 } })).toMatch(/^COMMAND_FAILED/);
  expect(await exits('d', { log: 'between' }, { expect: { exited: 'd', status: 3 } })).toMatch(
    /^COMMAND_FAILED/,
  );
  expect(await exits('e', { expect: { exited: 'e', status: 3, mode: 'absent' } })).toMatch(/^COMMAND_FAILED/);
  expect(await outcome({ launch: 'true', as: 'f' }, briefly({ exited: 'f', status: 1 }))).toMatch(
    /"f" did not exit with status 1 .*it exited with status 0/,
  );
});

test('a program has not exited while something that it started runs, and stop ends that too', async () => {
  await session.run([
    { launch: 'setsid sleep 600 > /dev/null 2>&1 & echo ready', as: 'parent' },
    ready('parent'),
  ]);
  expect(await outcome(briefly({ exited: 'parent' }))).toMatch(/what it started is still running/);
  expect(await outcome({ stop: 'parent' }, briefly({ exited: 'parent' }))).toBe('passed');
});

test('a starter that returns at once does not hide the status of the program with the window', async () => {
  const launch = 'echo "bind . <Key> {exit 3}" > "$tempDir/left.tcl"; wish "$tempDir/left.tcl" &';
  await session.run([{ launch, as: 'left' }, { focus: 'left', timeoutMs: 30_000 }, { press: 'q' }]);
  await session.run({ expect: { exited: 'left', status: 3 } });
});

test('stop sends its signal once, waits for the clean-up, and says so if the program stays', async () => {
  const trapping = (as, action) => ({
    launch: `trap '${action}' TERM; echo ready; while :; do sleep 0.1; done`,
    as,
  });
  await session.run([trapping('tidy', 'sleep 0.2 && echo saved; exit 1'), ready('tidy'), { stop: 'tidy' }]);
  expect(
    await outcome(
      briefly({
        all: [
          { output: 'tidy', contains: 'SAVED' },
          { exited: 'tidy', status: 1 },
        ],
      }),
    ),
  ).toBe('passed');

  await session.run([trapping('deaf', ''), ready('deaf')]);
  expect(await outcome({ stop: 'deaf', timeoutMs: 300 })).toMatch(
    /^STEP_TIMEOUT .*outlived SIGTERM. Use "signal: KILL"/,
  );
  await session.run([{ stop: 'deaf', signal: 'KILL' }, briefly({ exited: 'deaf', status: 137 })]);
  expect(await outcome(briefly({ exited: 'deaf', mode: 'absent' }))).toMatch(
    /did not keep running .*SIGKILL/,
  );
});

test('output is that of the latest launch, from both streams', async () => {
  for (const word of ['first', 'second'])
    await session.run([{ launch: `echo ${word} >&2`, as: 'twice' }, { expect: { exited: 'twice' } }]);
  expect(await outcome(briefly({ output: 'twice', equals: 'second' }))).toBe('passed');
  expect(await outcome(briefly({ output: 'twice', contains: 'first' }))).toMatch(
    /it has printed "second\\n"/,
  );
});

test('a name that no launch has is refused before any step', async () => {
  await expect(session.run({ stop: 'nobody' })).rejects.toThrow(/no program is launched as "nobody"/);
});
