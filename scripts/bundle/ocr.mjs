// The text reader's thread, its engine and its English data, in dist/ocr/. src/vision/text/assets.ts finds them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { compile, root, write } from './lib/ncc.mjs';

/** tesseract.js picks one of these by what the processor supports, and never an `-lstm` build. */
const FILES = [
  'tesseract.js-core/tesseract-core.wasm',
  'tesseract.js-core/tesseract-core-simd.wasm',
  'tesseract.js-core/tesseract-core-relaxedsimd.wasm',
  '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz',
];

export default async function (dist) {
  const { code, assets } = await compile('node_modules/tesseract.js/src/worker-script/node/index.js', {
    license: 'licenses.txt',
  });
  write(path.join(dist, 'ocr', 'worker.cjs'), code);
  write(path.join(dist, 'ocr', 'licenses.txt'), assets['licenses.txt'].source);
  for (const file of FILES) {
    write(path.join(dist, 'ocr', path.basename(file)), readFileSync(path.join(root, 'node_modules', file)));
  }
}
