import { existsSync } from 'node:fs';
import path from 'node:path';
import { SightError } from '../vision.js';
import { locateAssets } from './assets.js';

export const ENGLISH = 'eng';

/** Where tesseract.js finds a language's data. Left to itself it would download it, or hang. */
export interface LanguageData {
  readonly langPath: string;
  readonly cachePath?: string;
  readonly cacheMethod: 'none' | 'readOnly';
}

/** `language` is a Tesseract code, or several joined with `+`. */
export function locateLanguage(language: string, tessdata: string | undefined): LanguageData {
  const { english } = locateAssets();
  if (!existsSync(path.join(english, `${ENGLISH}.traineddata.gz`))) {
    throw new SightError(`the English language data is missing from ${english}. Install Sightloop again`);
  }
  if (language === ENGLISH) return { langPath: english, cacheMethod: 'none' };
  if (!/^\w+(\+\w+)*$/.test(language)) {
    throw new SightError(`"${language}" is not a Tesseract language code, such as "deu" or "eng+fra"`);
  }
  const folder = tessdata ? path.resolve(tessdata) : undefined;
  const has = (file: string): boolean => folder !== undefined && existsSync(path.join(folder, file));
  // Plain files are read as the library's cache, and compressed ones from its one language folder.
  const compressed = language.split('+').filter((code) => !has(`${code}.traineddata`));
  const inFolder = compressed.every((code) => has(`${code}.traineddata.gz`));
  const missing = compressed.find((code) => code !== ENGLISH);
  if (folder === undefined || (!inFolder && missing)) throw missingLanguage(missing ?? language, folder);
  return { langPath: inFolder ? folder : english, cachePath: folder, cacheMethod: 'readOnly' };
}

function missingLanguage(code: string, folder: string | undefined): SightError {
  const place = folder ? `put it in ${folder} (SIGHTLOOP_TESSDATA)` : 'set SIGHTLOOP_TESSDATA to its folder';
  return new SightError(
    `the language "${code}" is not installed. Download ${code}.traineddata from https://github.com/tesseract-ocr/tessdata_fast and ${place}`,
  );
}
