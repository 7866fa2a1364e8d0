// Turns the report's script and style sheets into strings, so that the bundle carries them.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

const html = new URL('../../src/report/html/', import.meta.url);

// Browsers hash an inline script with LF line ends, whatever a checkout made of them.
const read = (name) => readFileSync(new URL(`browser/${name}`, html), 'utf8').replaceAll('\r\n', '\n');

export default async function generate() {
  const assets = {
    SCRIPT: read('page.js'),
    STYLE: ['page.css', 'sequence.css', 'pictures.css'].map(read).join('\n'),
  };
  const code = Object.entries(assets)
    .map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`)
    .join('');
  const output = new URL('generated/assets.ts', html);
  if (existsSync(output) && readFileSync(output, 'utf8') === code) return;
  mkdirSync(new URL('generated', html), { recursive: true });
  const partial = new URL(`${output.href}.${process.pid}`);
  writeFileSync(partial, code);
  renameSync(partial, output);
}
