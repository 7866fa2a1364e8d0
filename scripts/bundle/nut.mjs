// The nut-js child process, with libnut's binaries for every system.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { compile, root, write } from './lib/ncc.mjs';

const SYSTEMS = ['darwin', 'linux', 'win32'];

const buildOf = (system) => path.join(root, `node_modules/@nut-tree-fork/libnut-${system}/build/Release`);

export default async function (dist) {
  const { code, assets } = await compile('src/desktop/nut/child-main.ts', {
    license: 'licenses.txt',
    // The first is never loaded. The second installs only on macOS, and a build must be the same everywhere.
    externals: ['@nut-tree-fork/default-clipboard-provider', '@nut-tree-fork/node-mac-permissions'],
  });
  const files = new Map([
    ['index.js', code],
    ...Object.entries(assets).map(([name, { source }]) => [name, source]),
  ]);
  for (const system of SYSTEMS) moveBinary(files, system);
  for (const [name, contents] of files) write(path.join(dist, 'nut', name), contents);
}

/** ncc numbers the three libnut.node files in the order it happens to meet them, and leaves Windows's DLLs. */
function moveBinary(files, system) {
  const binary = readFileSync(path.join(buildOf(system), 'libnut.node'));
  const [numbered] = [...files].find(([name, contents]) => name.endsWith('.node') && binary.equals(contents));
  files.delete(numbered);
  for (const [name, contents] of files) {
    if (name.endsWith('.js')) files.set(name, String(contents).replaceAll(numbered, `${system}/libnut.node`));
  }
  for (const name of readdirSync(buildOf(system)).filter((file) => /\.(node|dll)$/.test(file))) {
    files.set(`${system}/${name}`, readFileSync(path.join(buildOf(system), name)));
  }
}
