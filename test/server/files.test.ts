// Files as people save and name them, on an agent whose own folder has an accent in its name.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { BUTTON, runOn, SCREEN, sharedAgent } from './agent.js';

const JPEG = jpeg.encode(PNG.sync.read(BUTTON), 98).data;
const windowsText = (text: string, encoding: BufferEncoding) =>
  Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, encoding);

const FILES = {
  'my tests/Ä b.YML': windowsText(
    'include: .\\shared.YAML\nsteps:\n  - click: { image: images\\ok é.png }\n  - commandId: again',
    'utf16le',
  ),
  'my tests/shared.YAML': windowsText(
    'commands:\n  again:\n    - click: { image: "images/at 12:30.PNG" }\n    - click: { image: images/né.png }',
    'utf8',
  ),
  'my tests/images/ok é.png': JPEG,
  'my tests/images/at 12:30.PNG': BUTTON,
  ['my tests/images/né.png'.normalize('NFD')]: BUTTON,
};
const click = { kind: 'click' };
const PASSED = [{ id: 'my tests/Ä b', file: 'my tests/Ä b.YML', inputs: [click, click, click] }];

const agentOfJose = sharedAgent({ data: 'José/agent data', args: ['--screen', SCREEN] });

test('run through --remote, and in a bundle whose paths are written the Windows way', async () => {
  const agent = await agentOfJose();
  const cwd = folderWith(FILES);
  const { status, stderr } = await runOn(agent.url, ['.'], { cwd });
  expect(status, stderr).toBe(0);
  const { sequences } = JSON.parse(readFileSync(path.join(cwd, 'sightloop-results/result.json'), 'utf8'));
  expect(sequences).toMatchObject(PASSED);

  const files = Object.entries(FILES).map(([name, bytes]) => ({
    path: `.\\${name.replaceAll('/', '\\')}`,
    content: bytes.toString('base64'),
  }));
  const { body } = await agent.post('/api/runs', { files, sequences: [{ path: files[0].path }] });
  expect(body).toMatchObject({ status: 'Succeeded', result: { sequences: PASSED } });
});

test('are stored and found, and one that is missing is called missing', async () => {
  const agent = await agentOfJose();
  await agent.put(`/api/images/${'ok é.png'.normalize('NFD')}`, JPEG);
  expect((await agent.get('/api/images/ok é.png')).headers.get('content-type')).toBe('image/jpeg');
  const steps = ['NFC', 'NFD'].map((form) => ({ click: { image: 'images\\ok é.png'.normalize(form) } }));
  const absent = { expect: { file: 'nothing', mode: 'absent' } };
  expect((await agent.execute({ steps: [...steps, absent] })).body.status).toBe('Succeeded');

  const missing = { include: 'none.yml', steps: [{ click: { image: 'images/none.png' } }] };
  const { errors } = (await agent.post('/api/sequences', missing)).body;
  expect(errors.map(({ message }) => message)).toEqual([
    expect.stringContaining('"none.yml" does not exist'),
    expect.stringContaining('"images/none.png" does not exist'),
  ]);
});
