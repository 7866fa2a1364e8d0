import path from 'node:path';
import type { FileError, Files } from '../system/files.js';
import { nearestWord } from '../system/suggest.js';
import { quote } from './values.js';

const LISTED_NAMES = 20;

/** A path as a sequence states it. Backslashes separate folders on every system. */
export function resolvePath(folder: string, written: string): string {
  return path.resolve(folder, written.replaceAll('\\', '/'));
}

export function displayName(file: string, cwd: string): string {
  const relative = path.relative(cwd, file);
  const isOutside = relative.split(path.sep)[0] === '..' || path.isAbsolute(relative);
  return (isOutside ? file : relative).split(path.sep).join('/');
}

/** The path with the accents of each name composed as they are on the disk: macOS saves `é` as two characters. */
export async function spelledAsOnDisk(file: string, files: Files): Promise<string> {
  const isUnaccented = file.normalize('NFC') === file.normalize('NFD');
  if (isUnaccented || path.dirname(file) === file) return file;
  // A path that may not be asked about is left for its reader to refuse.
  if (await files.exists(file).catch(() => true)) return file;
  const folder = await spelledAsOnDisk(path.dirname(file), files);
  const name = path.basename(file);
  const onDisk = (await files.list(folder)).find((each) => each.normalize() === name.normalize());
  return path.join(folder, onDisk ?? name);
}

export function codeFor(error: FileError): 'LIMIT_EXCEEDED' | 'FILE_NOT_FOUND' {
  return error.kind === 'tooLarge' ? 'LIMIT_EXCEEDED' : 'FILE_NOT_FOUND';
}

/** Why a file that a sequence names could not be read, and how to mend that. */
export async function explainFileError(
  error: FileError,
  written: string,
  folder: string,
  files: Files,
  otherwise = 'Paths are relative to the file that states them.',
): Promise<string> {
  const cause = `${quote(written)} ${error.message}.`;
  if (error.kind !== 'missing') return cause;
  if (/[\b\f\n\r\t]/.test(written))
    return `${cause} In double quotes a backslash starts an escape: use / instead.`;
  const similar = await similarPath(resolvePath(folder, written), files);
  if (similar === undefined)
    return `${cause} ${otherwise}${await othersOfItsKind(resolvePath(folder, written), files)}`;
  const meant = path.relative(folder, similar).split(path.sep).join('/');
  const isCaseOnly = similar.toLowerCase() === resolvePath(folder, written).toLowerCase();
  return `${cause} Did you mean ${quote(meant)}?${isCaseOnly ? ' Letter case matters in file names here.' : ''}`;
}

async function othersOfItsKind(file: string, files: Files): Promise<string> {
  const extension = path.extname(file).toLowerCase();
  const names = (await files.list(path.dirname(file))).filter(
    (name) => path.extname(name).toLowerCase() === extension,
  );
  return extension && names.length > 0 && names.length <= LISTED_NAMES
    ? ` That folder has: ${names.sort().join(', ')}.`
    : '';
}

async function similarPath(file: string, files: Files): Promise<string | undefined> {
  const parent = path.dirname(file);
  if (parent === file) return undefined;
  const folder = (await files.exists(parent)) ? parent : await similarPath(parent, files);
  if (folder === undefined) return undefined;
  const name = nearestWord(path.basename(file), await files.list(folder));
  return name === undefined ? undefined : path.join(folder, name);
}
