// Turns the report's script and style sheets into strings, so that the bundle carries them.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeStrings } from './lib/write-strings.mjs';

const html = new URL('../../src/report/html/', import.meta.url);

// The same page from every checkout, whatever that made of the line ends.
const read = (name) => readFileSync(new URL(`browser/${name}`, html), 'utf8').replaceAll('\r\n', '\n');

export default async function generate() {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL('browser', html)),
    entryPoints: ['page.ts'],
    bundle: true,
    format: 'esm',
    target: 'es2023',
    write: false,
  });
  const assets = {
    SCRIPT: outputFiles[0].text,
    STYLE: ['palette.css', 'page.css', 'sequence.css', 'pictures.css', 'tree.css'].map(read).join('\n'),
  };
  writeStrings(new URL('generated/assets.ts', html), assets);
}
