import { globSync } from 'tinyglobby';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { DIST, ROOT } from '../support/cli.js';
import { checkout, installAndRun, npm } from './install.js';

const read = (file: string) => readFileSync(path.join(DIST, file), 'utf8');

test("npm pack's tarball holds only the build, installs alone, and drives a real program", async () => {
  const folder = checkout();
  const [{ filename, files, size }] = JSON.parse(await npm(folder, 'pack', '--json'));
  const names = files.map((file) => file.path);
  expect(names.filter((name) => !name.startsWith('dist/')).sort()).toEqual([
    'LICENSE',
    'action.yml',
    'package.json',
  ]);
  expect(names.filter((name) => name.startsWith('dist/')).sort()).toEqual(
    globSync('dist/**', { cwd: folder }).sort(),
  );
  expect(names.filter((name) => /\.(map|ts|md)$/.test(name))).toEqual(['dist/library.d.ts']);
  expect(size).toBeLessThanOrEqual(50e6);
  expect(await installAndRun(path.join(folder, filename))).toMatchObject({ status: 'Succeeded' });
}, 240_000);

test.each(['.', 'nut'])(
  'dist/%s has the licence of each package that its code names as a source',
  (folder) => {
    const code = globSync(`${folder}/*.js`, { cwd: DIST }).map(read).join('\n');
    const sources = code.matchAll(/MODULE: \S*node_modules\/((?:@[\w.-]+\/)?[\w.-]+)\//g);
    const packages = new Set([...sources].map(([, name]) => name));
    const listed = new Set(read(`${folder}/licenses.txt`).split('\n'));
    expect(listed.size).toBeGreaterThan(100);
    expect([...packages].filter((name) => !listed.has(name))).toEqual([]);
  },
);

test('dist/ has the licences of the libraries it is built on, and a notice for each file that is not code', () => {
  const listed = ['.', 'nut', 'ocr'].flatMap((folder) => read(`${folder}/licenses.txt`).split('\n'));
  const main = [
    '@actions/core',
    'ajv',
    'fastify',
    'x11',
    'yaml',
    'tesseract.js-core',
    '@nut-tree-fork/libnut-win32',
  ];
  expect(main.filter((name) => !listed.includes(name))).toEqual([]);

  const isNoticed = picomatch(read('NOTICE.txt').match(/^\S+\.\S+$/gm)!);
  const copied = globSync('**', { cwd: DIST, ignore: ['**/*.{js,cjs,json,txt,ts}'] });
  expect(copied).toContain('ocr/eng.traineddata.gz');
  expect(copied.filter((file) => !isNoticed(file))).toEqual([]);
  expect(read('NOTICE.txt')).toMatch(/^ {2}tr46, MIT, Sebastian Mayr$.*^Permission is hereby granted/ms);
});

test('dist/ names no folder of the machine that built it', () => {
  const files = globSync('**/*.{js,cjs,json,txt}', { cwd: DIST });
  expect(
    files.filter((file) => read(file).includes(`${ROOT}node_modules`) || read(file).includes(`${ROOT}src`)),
  ).toEqual([]);
});
