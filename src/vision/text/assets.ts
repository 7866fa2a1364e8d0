import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Assets {
  readonly workerScript: string;
  /** The folder that holds `eng.traineddata.gz`. */
  readonly english: string;
}

/** Beside the bundle, where scripts/bundle/ocr.mjs puts them, or else in the packages that they come from. */
export function locateAssets(): Assets {
  const here = fileURLToPath(import.meta.url);
  if (!here.endsWith('.ts')) {
    const folder = path.join(path.dirname(here), 'ocr');
    return { workerScript: path.join(folder, 'worker.cjs'), english: folder };
  }
  const folders = createRequire(here).resolve.paths('tesseract.js') ?? [];
  const packages = folders.find((folder) => existsSync(path.join(folder, 'tesseract.js'))) ?? '';
  return {
    workerScript: path.join(packages, 'tesseract.js/src/worker-script/node/index.js'),
    english: path.join(packages, '@tesseract.js-data/eng/4.0.0_best_int'),
  };
}
