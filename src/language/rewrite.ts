// Steps that are read in one place and written in another.
import path from 'node:path';
import { parseDocument, visit } from 'yaml';
import { UsageError } from '../system/errors.js';
import { isMapping, Verbatim } from './write.js';

const PATH_KEYS = ['image', 'file', 'cwd'];
/** Their keys are the author's own names. */
export const DICTIONARIES = ['set', 'with', 'env', 'forEach'];

/** A `forEach` has either a list of the author's own, or a target. */
function holdsData(key: string, value: unknown): boolean {
  return DICTIONARIES.includes(key) && (key !== 'forEach' || Array.isArray(value));
}

/** As data that `write.ts` writes back with the same meaning. */
export function parseYaml(text: string, subject: string): unknown {
  const document = parseDocument(text, { merge: true });
  const [error] = document.errors;
  if (error) throw new UsageError(`${subject} is not valid YAML: ${error.message}`);
  visit(document, {
    Scalar(key, node) {
      const isRespelled = typeof node.value !== 'string' && node.source && node.source !== String(node.value);
      if (key !== 'key' && isRespelled) node.value = new Verbatim(node.source ?? '');
    },
  });
  return document.toJS();
}

/**
 * The steps ran in one folder, but a file's paths start at its own.
 * @param up The way from the file's folder to that one.
 */
export function rebased(value: unknown, up: string): unknown {
  if (up === '') return value;
  if (Array.isArray(value)) return value.map((item) => rebased(item, up));
  if (!isMapping(value)) return value;
  const move = (file: unknown): unknown => {
    if (Array.isArray(file)) return file.map(move);
    const isRelative = typeof file === 'string' && !path.isAbsolute(file) && !file.startsWith('${');
    return isRelative ? path.posix.join(up, file) : file;
  };
  const entries = Object.entries(value).map(([key, inner]) => [
    key,
    PATH_KEYS.includes(key) ? move(inner) : holdsData(key, inner) ? inner : rebased(inner, up),
  ]);
  const command = value.launch ?? value.run;
  const mayNamePath =
    command !== undefined && !/^"[\w-]+"$/.test(JSON.stringify([command].flat()).slice(1, -1));
  return { ...Object.fromEntries(entries), ...(mayNamePath && !('cwd' in value) && { cwd: up }) };
}
