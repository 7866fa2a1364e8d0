import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { artifactStandIn } from './artifact-stand-in.js';
import { PASSING, REPOSITORY, startStep, step } from './runner.js';

function contentsOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    files
      .filter((file) => statSync(path.join(folder, file)).isFile())
      .map((file) => [file, readFileSync(path.join(folder, file), 'base64')]),
  );
}

test('holds the reports and evidence of a failed run, and none of the other files in that folder', async () => {
  const { env, names, download } = await artifactStandIn();
  const workspace = folderWith({
    'sequences/look.yml': 'steps: [{ run: echo hello }, { expect: { window: Nothing }, timeoutMs: 0 }]',
    'out/private.txt': 'not for upload',
  });
  const { status, outputs, summary } = await step(workspace, {
    env,
    inputs: { 'artifact-name': '', out: 'out', size: '640x480' },
  });
  expect([status, names()]).toEqual([1, [expect.stringMatching(/^sightloop-desktop-\w{8}$/)]]);

  const uploaded = contentsOf(download(names()[0]));
  const { 'private.txt': other, '.sightloop-files': manifest, ...written } = contentsOf(`${workspace}/out`);
  expect([other, manifest]).not.toContain(undefined);
  expect(uploaded).toEqual(written);
  expect(Object.keys(uploaded)).toEqual(
    expect.arrayContaining(['result.json', 'events.jsonl', 'junit.xml', 'report.html', 'look/failure.png']),
  );
  expect(outputs['artifact-url']).toBe(`https://github.com/${REPOSITORY}/actions/runs/42/artifacts/1`);
  expect(summary).toContain(outputs['artifact-url']);
});

test('two jobs of a matrix, alike in every variable, get names of their own', async () => {
  const { env, names } = await artifactStandIn();
  const job = { env, inputs: { 'artifact-name': '' } };
  await Promise.all([1, 2].map(() => step(folderWith({ 'sequences/a.yml': PASSING }), job)));
  expect(names()).toHaveLength(2);
});

test('none uploads nothing, and a name that is taken or not allowed is only a warning', async () => {
  const { env, names } = await artifactStandIn();
  const workspace = folderWith({ 'sequences/a.yml': PASSING });
  const upload = async (name: string) => {
    const { status, warnings } = await step(workspace, { env, inputs: { 'artifact-name': name } });
    return [status, ...warnings.map(({ message }) => message)];
  };
  expect(await upload('none')).toEqual([0]);
  expect(await upload('False')).toEqual([0]);
  expect(await upload('mine')).toEqual([0]);
  expect(await upload('mine')).toEqual([0, expect.stringMatching(/not uploaded.*already exists/)]);
  expect(await upload('1/4')).toEqual([0, expect.stringMatching(/not uploaded.*1\/4/)]);
  expect(names()).toEqual(['mine']);
});

test('a job canceled during an upload gives it up, and keeps its summary and verdict', async () => {
  const { env, server } = await artifactStandIn({ hangs: true });
  const running = startStep(folderWith({ 'sequences/a.yml': PASSING }), {
    env,
    inputs: { 'artifact-name': '' },
  });
  await once(server, 'request');
  running.child.kill('SIGINT');
  const { status, outputs, summary } = await running.done;
  expect([status, outputs.status, outputs['artifact-url']]).toEqual([0, 'Succeeded', '']);
  expect(summary).toContain('1 passed');
});
