// The steps that an agent sends, and the file that is made of them.
import path from 'node:path';
import { parseDocument, visit } from 'yaml';
import { isMapping, Verbatim, type Written } from '../language/write.js';
import { UsageError } from '../system/errors.js';
import type { Point } from '../vision/geometry.js';

const POINTER_STEPS = ['click', 'doubleClick', 'rightClick', 'middleClick', 'hover'];
const PATH_KEYS = ['image', 'file', 'cwd'];
/** Their keys are the author's own names. */
export const DICTIONARIES = ['set', 'with', 'env', 'forEach'];

/** A list, or YAML that holds a list, one step, or `steps:` alone. */
export function readSteps(given: string | readonly unknown[]): readonly unknown[] {
  const value = typeof given === 'string' ? parseYaml(given) : given;
  const isWrapped = isMapping(value) && Object.keys(value).join() === 'steps';
  const steps = [(isWrapped ? value.steps : value) ?? []].flat();
  if (steps.length === 0)
    throw new UsageError('"steps" is empty. Give at least one, such as "- click: Save"');
  return steps;
}

function parseYaml(text: string): unknown {
  const document = parseDocument(text, { merge: true });
  const [error] = document.errors;
  if (error) throw new UsageError(`"steps" is not valid YAML: ${error.message}`);
  visit(document, {
    Scalar(key, node) {
      const isRespelled = typeof node.value !== 'string' && node.source && node.source !== String(node.value);
      if (key !== 'key' && isRespelled) node.value = new Verbatim(node.source ?? '');
    },
  });
  return document.toJS();
}

/** The step's key and point, if it aims at bare coordinates. */
export function pointOf(step: Written): { key: string; point: Point } | undefined {
  const key = POINTER_STEPS.find((each) => each in step);
  const target = key && step[key];
  if (!key || !isMapping(target) || Object.keys(target).length !== 2) return undefined;
  const { x, y } = target;
  return typeof x === 'number' && typeof y === 'number' ? { key, point: { x, y } } : undefined;
}

/**
 * The steps ran in the working folder, but a file's paths start at its own.
 * @param up The way from the file's folder to the working folder.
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
    PATH_KEYS.includes(key) ? move(inner) : DICTIONARIES.includes(key) ? inner : rebased(inner, up),
  ]);
  const command = value.launch ?? value.run;
  const mayNamePath =
    command !== undefined && !/^"[\w-]+"$/.test(JSON.stringify([command].flat()).slice(1, -1));
  return { ...Object.fromEntries(entries), ...(mayNamePath && !('cwd' in value) && { cwd: up }) };
}
