// A finding's sequence on its way into the repository. Only its paths may change. All paths here are relative to the root.
import { posix } from 'node:path';
import { isPair, isScalar, isSeq, parseDocument, visit, type Document, type Scalar } from 'yaml';
import { printable } from '../../system/escape.js';

export const SEQUENCES = 'sequences';

const PATH_KEYS = ['cwd', 'image', 'file', 'include'];
/** Under these the keys are the author's own names. */
const NAMES_KEYS = ['env', 'vars', 'set', 'with', 'matrix'];

interface Located {
  readonly text: string;
  /** Where its relative paths start. */
  readonly folder: string;
}

/** Whether `sightloop run` would find it there. */
export function isSequenceFile(file: string): boolean {
  const isSkipped = (name: string): boolean => name.startsWith('.') || name === 'node_modules';
  return (
    file.startsWith(`${SEQUENCES}/`) && /\.(ya?ml|json)$/i.test(file) && !file.split('/').some(isSkipped)
  );
}

/** Its paths lead where they did. It holds nothing that a prompt would spell differently. */
export function movedToSequences(text: string, folder: string): string {
  const document = parse(text);
  const paths = new Set<Scalar>(pathsIn(document).map(({ scalar }) => scalar));
  let [moved, copied] = ['', 0];
  visit(document, {
    Scalar(_, scalar) {
      const [start = 0, end = 0] = scalar.range ?? [];
      const [written, value] = [text.slice(start, end), String(scalar.value)];
      if (!paths.has(scalar) && printable(written) === written) return;
      const quoted = JSON.stringify(paths.has(scalar) ? posix.join('..', folder, value) : value);
      moved += text.slice(copied, start) + quoted + (written.endsWith('\n') ? '\n' : '');
      copied = end;
    },
  });
  return printable(moved + text.slice(copied));
}

export function includesOf(text: string): string[] {
  return pathsIn(parse(text)).flatMap(({ key, scalar }) =>
    key === 'include' ? posix.join(SEQUENCES, scalar.value) : [],
  );
}

/** Where a file first differs from the finding's sequence. Layout and comments do not count. */
export function differenceFrom(expected: string, added: Located): string | undefined {
  try {
    const wanted = meaningOf({ text: expected, folder: SEQUENCES });
    return firstDifference(wanted, meaningOf(added), []);
  } catch {
    return 'it is not valid YAML';
  }
}

/** Every value is text, as it was written: a sequence tells 1.0 from 1. */
function parse(text: string): Document {
  const document = parseDocument(text, { schema: 'failsafe' });
  const [error] = document.errors;
  if (error) throw new Error(`is not valid YAML (${error.code})`);
  return document;
}

/** Those that are relative to the file. */
function pathsIn(document: Document): { key: string; scalar: Scalar<string> }[] {
  const found: { key: string; scalar: Scalar<string> }[] = [];
  visit(document, {
    Scalar(role, scalar, ancestors) {
      const pairs = ancestors.filter(isPair);
      const keys = pairs.map(({ key }) => (isScalar(key) ? String(key.value) : ''));
      const key = keys.at(-1) ?? '';
      const isData = pairs.some(
        ({ value }, at) => NAMES_KEYS.includes(keys[at] ?? '') || (keys[at] === 'forEach' && isSeq(value)),
      );
      const isPath = role !== 'key' && PATH_KEYS.includes(key) && !isData;
      if (isPath && !/^(\/|\$\{)/.test(String(scalar.value)))
        found.push({ key, scalar: scalar as Scalar<string> });
    },
  });
  return found;
}

function meaningOf({ text, folder }: Located): unknown {
  const document = parse(text);
  for (const { key, scalar } of pathsIn(document))
    Object.assign(scalar, { value: new Path(key, posix.join(folder, scalar.value)) });
  return document.toJS();
}

class Path {
  constructor(
    private readonly key: string,
    private readonly file: string,
  ) {}

  /** Findings that were moved, or made elsewhere, do not tell where their files lie in the repository. */
  admits(other: unknown): boolean {
    if (!(other instanceof Path)) return false;
    // In a wrong folder the program does not start, which the checks show.
    if (this.key === 'cwd' || this.file === other.file) return true;
    return this.file.startsWith('../') && posix.basename(this.file) === posix.basename(other.file);
  }
}

function firstDifference(wanted: unknown, given: unknown, trail: readonly string[]): string | undefined {
  const place = trail.length > 0 ? `"${trail.join('.')}"` : 'its contents';
  if (wanted === undefined) return `it adds ${place}`;
  if (given === undefined) return `it lacks ${place}`;
  if (wanted instanceof Path) return wanted.admits(given) ? undefined : `it changes ${place}`;
  if (!isCollection(wanted) || !isCollection(given) || Array.isArray(wanted) !== Array.isArray(given))
    return wanted === given ? undefined : `it changes ${place}`;
  const [left, right] = [new Map(Object.entries(wanted)), new Map(Object.entries(given))];
  return [...new Set([...left.keys(), ...right.keys()])]
    .map((key) => firstDifference(left.get(key), right.get(key), [...trail, key]))
    .find((difference) => difference !== undefined);
}

function isCollection(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
