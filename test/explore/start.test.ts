import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readKnown } from '../../src/explore/known.js';
import { parseExploreSettings, type RawExploreSettings } from '../../src/explore/settings.js';
import { Start } from '../../src/explore/start.js';
import { loadSequence } from '../../src/language/load.js';
import { createHost } from '../../src/session/host.js';
import { ROOT } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

/** The text of a finding that lies in out/findings, which must be valid there. */
async function findingOf(raw: RawExploreSettings, files = {}) {
  const host = createHost({}, { cwd: folderWith(files) });
  const folder = path.join(host.cwd, 'out/findings');
  const text = (await Start.read(parseExploreSettings(raw), host)).write(
    [{ click: 'Go' }],
    { name: 'x' },
    folder,
  );
  const { errors } = await loadSequence(path.join(folder, 'x.yml'), 'x', { ...host, text, vars: new Set() });
  expect(errors).toEqual([]);
  return text;
}

test('a command stays as it was typed, and starts in the working folder', async () => {
  expect(parse(await findingOf({ command: ['app', '${HOME}', '007'], size: '800x600' }))).toEqual({
    name: 'x',
    display: { size: '800x600' },
    steps: [
      { launch: ['app', '$${HOME}', '007'], as: 'program', sandbox: true, cwd: '../..' },
      { click: 'Go' },
    ],
  });
});

test('a start sequence is carried over with its paths, and with every program in the sandbox', async () => {
  const text = await findingOf(
    { start: 'tests/start.yml', vars: ['user=${ann}'] },
    {
      'tests/logo.png': readFileSync(path.join(ROOT, 'sequences/images/plus.png')),
      'tests/common.yml': 'commands: { prepare: [run: touch x] }',
      'tests/start.yml': `
        id: start
        include: common.yml
        secrets: [PIN]
        vars: { file: notes.txt, user: bob }
        matrix: { lang: [en, de] }
        commands: { file: [launch: [server]] }
        steps:
          - commandId: prepare
          - commandId: file
          - { launch: [app, "\${lang}"], as: program, sandbox: false, cwd: data }
          - click: { image: logo.png }
          - { fill: Code, value: 007 }
          - snapshot: start
        finally: [click: Quit]`,
    },
  );
  expect(text).toContain('value: 007\n');
  expect(parse(text)).toEqual({
    name: 'x',
    defaults: { sandbox: true },
    include: ['../../tests/common.yml'],
    secrets: ['PIN'],
    vars: { file: 'notes.txt', user: '$${ann}', lang: 'en' },
    commands: { file: [{ launch: ['server'], as: 'program2', sandbox: true, cwd: '../../tests' }] },
    steps: [
      { commandId: 'prepare' },
      { commandId: 'file' },
      { launch: ['app', '${lang}'], as: 'program', sandbox: true, cwd: '../../tests/data' },
      { click: { image: '../../tests/logo.png' } },
      { fill: 'Code', value: 7 },
      { click: 'Go' },
    ],
  });
});

test.each([
  [{}, {}, 'name one thing to explore'],
  [{ command: 'app', display: ':0' }, {}, 'must be "virtual" or "wayland"'],
  [{ command: 'app', display: 'auto' }, {}, 'must be "virtual" or "wayland"'],
  [{ command: 'app', duration: '0' }, {}, 'duration "0"'],
  [{ command: 'app', avoid: [' '] }, {}, 'avoid is empty'],
  [{ command: 'app', tour: 'tour' }, {}, 'must end in .yml'],
  [{ command: 'app', workers: '65' }, {}, 'limit of 64'],
  [{ start: 'a.yml' }, { 'a.yml': 'steps: [click: OK]' }, 'starts no program'],
  [
    { start: 'a.yml' },
    { 'a.yml': 'include: b.yml\nsteps: [commandId: go]', 'b.yml': 'commands: { go: [launch: app] }' },
    'b.yml:1: add "as: program"',
  ],
])('%j is refused', async (raw, files, message) => {
  await expect(findingOf(raw, files)).rejects.toThrow(message);
});

test('known findings come from a list or from a result, and a mistake in either is refused', async () => {
  const cwd = folderWith({
    list: '# hang-00000000 is mended\r\ncrash-1a2b3c4d  on Quit\r\n\r\n- error-00000001 # later\r\n',
    'explore.json': '{ "findings": [{ "id": "hang-0000000a" }] }',
    typo: 'crash-1a2b3c4\n',
    'result.json': '{}',
  });
  const known = (file: string) => readKnown(file, createHost({}, { cwd }));
  expect([...(await known('list'))]).toEqual(['crash-1a2b3c4d', 'error-00000001']);
  expect([...(await known('explore.json'))]).toEqual(['hang-0000000a']);
  await expect(known('typo')).rejects.toThrow('"crash-1a2b3c4" is not the id of a finding');
  await expect(known('result.json')).rejects.toThrow('it has no "findings"');
  await expect(known('missing')).rejects.toThrow('known "missing"');
});
