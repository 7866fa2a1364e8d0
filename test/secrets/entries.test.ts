// Random secrets go into fields that change and echo them. Nothing that any entry writes or returns may hold six of
// their characters in a row. SEED=N draws other secrets.
import { once } from 'node:events';
import { chmodSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { failuresInArtifact } from '../../src/loop/feedback/artifact.js';
import { step } from '../action/runner.js';
import { openLibrarySession } from '../controls/forms.js';
import { connect } from '../mcp/client.js';
import { filesUnder, runOn, startAgent, until } from '../server/agent.js';
import { startStudio } from '../studio/driver.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { zipOf } from '../support/stand-ins/github-checks.js';

const FIELDS = ['Cut', 'Grouped', 'Capitals', 'Plain'];
const NAMES = FIELDS.map((_, at) => `KEY_${at}`);
const LAUNCH = [
  { launch: ['/usr/bin/python3', path.join(import.meta.dirname, 'fields.py')] },
  { focus: 'Fields', timeoutMs: 60_000 },
];
const STEPS = [
  ...LAUNCH,
  ...FIELDS.map((field, at) => ({
    fill: field,
    value: `\${${NAMES[at]}}`,
    timeoutMs: 1500,
    onFail: 'ignore',
  })),
  { read: { region: { window: 'Fields' }, as: 'page' } },
  { log: 'read ${page}' },
  { expect: { window: 'Another' }, timeoutMs: 0, onFail: 'ignore' },
  { expect: { role: 'textbox', name: 'Grouped', value: 'other' }, timeoutMs: 0 },
];
const FILES = {
  'test.yml': JSON.stringify({ secrets: NAMES, display: { size: '800x400' }, steps: STEPS }, null, 1),
};

const SECRET = fc.oneof(
  fc.stringMatching(/^[1-9]{16}$/),
  fc.stringMatching(/^[a-zA-Z0-9]{12,18}$/),
  fc.stringMatching(/^[a-zA-Z0-9]{4}([-_.@&+/ ][a-zA-Z0-9]{4}){2}$/),
);
let draws = Number(process.env.SEED ?? 1) * 100;

function drawSecrets() {
  const values = fc.sample(fc.noBias(SECRET), { seed: draws++, numRuns: NAMES.length });
  return Object.fromEntries(NAMES.map((name, at) => [name, values[at]]));
}

const gistOf = (text: string) => text.toLowerCase().replace(/[-_.@&+/ ]/g, '');

/** The mask must show too, or the secrets may never have come this way. */
function expectNoLeak(secrets: Record<string, string>, texts: string[]) {
  const runs = Object.values(secrets)
    .map(gistOf)
    .flatMap((gist) => [...gist.slice(5)].map((_, at) => gist.slice(at, at + 6)));
  const lines = texts.flatMap((text) => text.split('\n'));
  const leaks = lines.filter((line) => runs.some((run) => gistOf(line).includes(run)));
  expect(leaks, JSON.stringify(secrets)).toEqual([]);
  expect(texts.join('\n')).toContain('***');
}

function textsUnder(folder: string) {
  const files = filesUnder(folder);
  expect(files.filter((file) => /\.(png|webm)$/.test(file))).toEqual([]);
  return files.map((file) => `${file}\n${readFileSync(path.join(folder, file), 'utf8')}`);
}

test('the command line, with every log on', async () => {
  const [cwd, secrets] = [folderWith(FILES), drawSecrets()];
  const env = { ...secrets, SIGHTLOOP_DEBUG: '1' };
  const done = await sightloop(['run', 'test.yml', '--json', '--verbose', '--video', 'on'], { cwd, env });
  expect(done.json().sequences[0].error.path).toBe(`steps[${STEPS.length - 1}]`);
  expectNoLeak(secrets, [done.stdout, done.stderr, ...textsUnder(cwd)]);
});

test('the Action', async () => {
  const [cwd, secrets] = [folderWith(FILES), drawSecrets()];
  const { log, summary, outputs } = await step(cwd, { env: secrets, inputs: { path: 'test.yml' } });
  // These lines are for the runner, which does not show them.
  const shown = log.replace(/^::add-mask::.*$/gm, '');
  expectNoLeak(secrets, [shown, summary, JSON.stringify(outputs), ...textsUnder(cwd)]);
});

test('what a repair takes from the artifact of a failed run', async () => {
  const [cwd, secrets] = [folderWith(FILES), drawSecrets()];
  await sightloop(['run', 'test.yml', '--out', 'results'], { cwd, env: secrets });
  const files = filesUnder(cwd).map((file) => [file, readFileSync(path.join(cwd, file))]);
  const archive = await zipOf(Object.fromEntries(files));
  const failures = await failuresInArtifact(
    { archive: async () => archive },
    { size_in_bytes: archive.length },
    1,
  );
  expect(failures).toHaveLength(1);
  expectNoLeak(secrets, [JSON.stringify(failures, null, 1)]);
});

test('the agent, and a remote run', async () => {
  const [cwd, secrets] = [folderWith(FILES), drawSecrets()];
  const agent = await startAgent({ args: ['--allow-commands'] });
  const { stdout, stderr } = await runOn(agent.url, ['test.yml'], { cwd, env: secrets });
  expectNoLeak(secrets, [
    stdout,
    stderr,
    ...Object.values(agent.output),
    ...textsUnder(cwd),
    ...textsUnder(agent.data),
  ]);
});

test('the library', async () => {
  const [cwd, secrets] = [folderWith(), drawSecrets()];
  const session = await openLibrarySession({
    cwd,
    secrets,
    out: 'results',
    size: '800x400',
    timeoutScale: 1,
  });
  onTestFinished(() => session.close());
  const given: unknown[] = [];
  session.on((event) => given.push(event));
  for (const each of STEPS)
    await session.run({ ...each, onFail: 'fail' }).catch((error) => given.push(error, error.stack));
  const seen = { ...(await session.look()), png: undefined };
  expect(seen.controls).toContainEqual(expect.objectContaining({ name: 'Plain', value: '***' }));
  given.push(seen, session.vars);
  await session.close();
  expectNoLeak(secrets, [JSON.stringify(given, null, 1), ...textsUnder(cwd)]);
});

test('the MCP server', async () => {
  const [cwd, secrets] = [folderWith(FILES), drawSecrets()];
  const { call } = await connect(cwd, secrets);
  const { text, pictures } = await call('run', { paths: ['test.yml'] });
  expect(pictures).toEqual([]);
  expectNoLeak(secrets, [text, ...textsUnder(cwd)]);
});

test('the MCP server, when an agent types a password that is echoed', async () => {
  const [cwd, { KEY_0: password }] = [folderWith(), drawSecrets()];
  const { call } = await connect(cwd);
  const answers = [await call('act', { steps: [...LAUNCH, { fill: 'Hidden', value: password }] })];
  const [, x, y] = /label "\*\*\*" (\d+),(\d+)/.exec(answers[0].text)!.map(Number);
  const again = ['Cut', 'Grouped'].map((field) => ({
    fill: field,
    value: password,
    timeoutMs: 1500,
    onFail: 'ignore',
  }));
  answers.push(await call('act', { steps: [{ click: { x: x - 60, y } }, ...again] }), await call('look'));
  answers.push(await call('save', { path: 'saved.yml' }));
  expect(answers.filter(({ isError }) => isError)).toEqual([]);
  expectNoLeak({ password }, [...answers.map(({ text }) => text), ...textsUnder(cwd)]);
});

test('the studio, when it runs, outlines, offers and records', async () => {
  const [cwd, secrets] = [
    folderWith({
      'test.yml': `secrets: [${NAMES}]\nsteps:\n${STEPS.map((each) => `  - ${JSON.stringify(each)}\n`).join('')}`,
    }),
    drawSecrets(),
  ];
  chmodSync(`${cwd}/test.yml`, 0o600);
  const studio = await startStudio(cwd, ['--size', '800x400'], secrets);
  onTestFinished(async () => void (await studio.stop()));
  const socket = new WebSocket(studio.url.replace(/^http(.*)\/\?/, 'ws$1/socket?'));
  const messages = [];
  socket.on('message', (data, isPicture) => isPicture || messages.push(JSON.parse(String(data))));
  await once(socket, 'open');
  /** Gives the first answer in which `part` finds something. */
  const ask = (request, part) => {
    const from = messages.length;
    socket.send(JSON.stringify(request));
    return until(() => messages.slice(from).map(part).find(Boolean));
  };
  await ask({ type: 'run', part: 'all', line: 1, column: 1 }, ({ state }) => state?.failure);
  const outlines = await ask({ type: 'mode', mode: 'pick' }, (message) => message.outlines);
  const { x, y, width } = outlines.find(({ label }) => label.startsWith('textbox "Plain"'));
  const [field, echo] = [x + 30, x + width + 40].map((across) => ({ x: across, y: y + 16 }));
  for (const point of [field, echo]) {
    await ask({ type: 'pick', ...point, width: 0, height: 0 }, ({ state }) => state?.choice);
    await ask({ type: 'choose', index: 0 }, (message) => message.updates);
  }
  await ask({ type: 'mode', mode: 'record' }, ({ state }) => state?.mode === 'record' && !state.activity);
  const click = { type: 'button', ...echo, button: 'left', hold: [], clicks: 1 };
  socket.send(JSON.stringify({ ...click, state: 'down' }));
  await ask({ ...click, state: 'up' }, ({ state }) => state?.recorded);
  await ask({ type: 'save', overwrite: false }, ({ state }) => state?.isSaved);
  expect(statSync(`${cwd}/test.yml`).mode & 0o777).toBe(0o600);
  expectNoLeak(secrets, [
    JSON.stringify(messages, null, 1),
    ...Object.values(studio.output),
    ...textsUnder(cwd),
  ]);
});
