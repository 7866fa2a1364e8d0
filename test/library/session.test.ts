import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { descendants, eventually, living } from '../desktop/stage.js';
import { DIST, ROOT, startNode } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const LIBRARY = pathToFileURL(path.join(DIST, 'library.js')).href;
const { openSession, runSuite, StepError, InvalidInput, UsageError, EnvironmentError } = await import(
  LIBRARY
);
const screen = path.join(ROOT, 'test/e2e/galculator.png');

async function open(options = {}) {
  const session = await openSession({ screen, ...options });
  onTestFinished(() => session.close());
  return session;
}

test('two sessions drive a program each, at once', async () => {
  const write = async (text: string, other: string) => {
    const session = await open({ screen: undefined, display: 'virtual', size: '800x600' });
    await session.run([{ launch: ['mousepad'] }, { focus: 'Mousepad' }, { type: text }]);
    await session.run({ expect: text });
    expect([await session.holds(other), await session.holds({ window: 'Mousepad' })]).toEqual([false, true]);
    return session.look();
  };
  const [look] = await Promise.all([
    write('Apples here', 'Pears there'),
    write('Pears there', 'Apples here'),
  ]);
  expect(look).toMatchObject({
    width: 800,
    height: 600,
    windows: [{ title: expect.stringContaining('Mousepad'), active: true }],
  });
  expect(look.texts.map(({ text }) => text)).toContain('Search');
  expect(Buffer.from(look.png).toString('latin1', 1, 4)).toBe('PNG');
});

describe('on a screenshot', () => {
  test('variables last from call to call, and calls that overlap take turns', async () => {
    const session = await open({ vars: { count: 1 } });
    await Promise.all([
      session.run([{ sleep: 50 }, { set: { a: '${count}a' } }]),
      session.run({ set: { b: '${a}b' } }),
    ]);
    expect(session.vars).toEqual({ count: '1', a: '1a', b: '1ab', tempDir: expect.any(String) });
    expect((await session.look()).windows).toBeNull();
  });

  test('a failure has the fields of a result, and the session goes on', async () => {
    const session = await open();
    const error = await session
      .run([{ log: 'a' }, { click: 'sqrl', timeoutMs: 0 }])
      .catch((caught) => caught);
    expect(error).toBeInstanceOf(StepError);
    expect(error).toMatchObject({
      code: 'STEP_TIMEOUT',
      line: 2,
      wanted: { text: 'sqrl' },
      nearest: { text: 'sqrt' },
    });
    await session.run({ expect: 'sqrt' });
  });

  test('a program that fails after the last call fails "close", once', async () => {
    const session = await open();
    await session.run({ launch: 'sleep 1; echo broken; exit 3' });
    await expect(session.close()).rejects.toMatchObject({ code: 'COMMAND_FAILED' });
    await expect(session.close()).resolves.toBeUndefined();
  });

  test('a program that fails between two calls fails the next one, once', async () => {
    const session = await open();
    await session.run({ launch: 'while [ ! -e "$tempDir/go" ]; do sleep 0.05; done; echo broken; exit 3' });
    const failing = session.run([{ run: 'touch "$tempDir/go"' }, { sleep: 30_000 }]);
    await expect(failing).rejects.toMatchObject({
      code: 'COMMAND_FAILED',
      message: expect.stringContaining('broken'),
    });
    await session.run({ log: 'still usable' });
  });

  test('invalid steps are all listed, and none runs', async () => {
    const session = await open();
    const error = await session
      .run([{ set: { ran: 'yes' } }, { clik: 'OK' }, { sleep: 'soon' }, undefined])
      .catch((caught) => caught);
    expect(error).toBeInstanceOf(InvalidInput);
    expect(error.validation.errors.map(({ line }) => line)).toEqual([2, 3, 4]);
    expect(error.message).toMatch(/Did you mean "click"\?\n.*"sleep" must be/);
    expect(session.vars.ran).toBeUndefined();
  });

  test('includes and secrets serve every call, and results are written only with "out"', async () => {
    const cwd = folderWith({
      'shared.yml': 'vars: { who: Ann }\ncommands: { greet: [log: "${who} ${PIN}"] }',
    });
    for (const out of [undefined, 'results']) {
      const session = await open({ cwd, out, include: 'shared.yml', secrets: { PIN: 'open sesame' } });
      const events = [];
      session.on((event) => events.push(event));
      await session.run({ commandId: 'greet' });
      await session.run({ fail: '${PIN}' }).catch(({ message }) => expect(message).toBe('***'));
      await session.close();
      expect(events.filter(({ event }) => event === 'log')).toMatchObject([
        { text: 'Ann ***', sequence: 'call-1' },
      ]);
      expect(session.vars).not.toHaveProperty('PIN');
      expect(readdirSync(cwd).sort()).toEqual(out ? [out, 'shared.yml'] : ['shared.yml']);
    }
    const result = JSON.parse(readFileSync(path.join(cwd, 'results/result.json'), 'utf8'));
    expect(result.sequences.map(({ status }) => status)).toEqual(['Succeeded', 'Failed']);
  });

  test('closing or aborting ends what runs, and later calls are refused', async () => {
    const controller = new AbortController();
    const [closed, aborted] = [await open(), await open({ signal: controller.signal })];
    const sleeping = Promise.allSettled([closed, aborted].map((session) => session.run({ sleep: 60_000 })));
    controller.abort(new Error('enough'));
    await Promise.all([closed[Symbol.asyncDispose](), closed.close()]);
    expect((await sleeping).map(({ reason }) => reason.message)).toEqual([
      expect.stringContaining('closed'),
      'enough',
    ]);
    await expect(closed.holds('a')).rejects.toBeInstanceOf(UsageError);
    expect(existsSync(closed.vars.tempDir)).toBe(false);
  });

  test('runSuite resolves to the result, failed or not', async () => {
    const cwd = folderWith({ 'a.yml': 'steps: [log: "${x}"]', 'b.yml': 'steps: [fail: no]' });
    const result = await runSuite({ cwd, paths: ['.'], vars: { x: 'hello' }, retries: 1 });
    expect(result).toMatchObject({
      status: 'Failed',
      sequences: [{ logs: ['hello'] }, { earlierAttempts: [{}] }],
    });
    expect(existsSync(path.join(cwd, 'sightloop-results/report.html'))).toBe(true);
  });
});

test.each([
  [{ display: ':59999' }, EnvironmentError, 'no X server answers'],
  [{ size: 'big' }, UsageError, 'WIDTHxHEIGHT'],
  [{ timeoutscale: 2 }, UsageError, 'Did you mean "timeoutScale"?'],
  [{ screen, include: 'none.yml' }, InvalidInput, 'does not exist'],
  [{ screen, secrets: ['NOT_SET_ANYWHERE'] }, StepError, 'has no value'],
])('%j is refused', async (options, kind, message) => {
  const error = await openSession(options).catch((caught) => caught);
  expect(error).toBeInstanceOf(kind);
  expect(error.message).toContain(message);
});

test.each([
  ['comes to its end', ''],
  ['exits', 'process.exit()'],
  ['is killed', 'process.kill(process.pid, "SIGKILL")'],
])('a process that %s without close prints nothing and leaves nothing', async (_, ending) => {
  const cwd = folderWith();
  const script = `
    const session = await (await import(${JSON.stringify(LIBRARY)})).openSession({ display: 'virtual', size: '800x600' });
    await session.run([{ launch: ['mousepad'] }, { launch: ['env', '-i', 'sleep', '600'] }, { run: 'setsid sleep 601 &' }, { expect: 'Search' }]);
    console.log(session.vars.tempDir);
    await session.run({ expect: { file: 'go' }, timeoutMs: 60000 });
    ${ending}`;
  const node = startNode(['--input-type=module', '-e', script], { cwd });
  await node.seen('sightloop-');
  const started = await descendants('', node.child.pid);
  expect(started.length).toBeGreaterThan(4);
  writeFileSync(path.join(cwd, 'go'), '');
  const { stdout, stderr } = await node.done;
  expect([stdout.split('\n').length, stderr]).toEqual([2, '']);
  await eventually(() => living(started)).toEqual([]);
  await eventually(() => existsSync(stdout.trim())).toBe(false);
});
