// A valid draft, with what tells its steps apart from one edit to the next.
import { createHash } from 'node:crypto';
import { isNode, LineCounter, parseDocument } from 'yaml';
import type { ImageCache } from '../../language/images.js';
import type { Node, Sequence } from '../../language/model.js';
import { partsOf } from '../../language/walk.js';

export interface Script {
  readonly sequence: Sequence;
  /** The top-level steps. A block counts as one. */
  readonly steps: readonly ScriptStep[];
  /** The `meaning` of all the steps of `finally`. Empty if there are none. */
  readonly ending: string;
}

export interface ScriptStep {
  readonly node: Node;
  readonly start: Position;
  readonly end: Position;
  /** The same wherever it stands, and however it is laid out. */
  readonly identity: string;
  /** Also changes with what it uses: commands, triggers, variables, images, defaults and rules. */
  readonly meaning: string;
}

export interface Position {
  readonly line: number;
  readonly column: number;
}

export async function scriptOf(sequence: Sequence, text: string, images: ImageCache): Promise<Script> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, uniqueKeys: false });
  const positionOf = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  const steps = (sequence.steps ?? []).map(async (node): Promise<ScriptStep> => {
    // The place of an alias is that of its anchor, so the list's own item is looked up.
    const item = document.getIn(node.place.path.match(/\w+/g), true);
    const range = isNode(item) ? item.range : undefined;
    return {
      node,
      start: range ? positionOf(range[0]) : node.place,
      end: range ? positionOf(text.slice(0, range[1]).trimEnd().length) : node.place,
      identity: hashOf(withoutPlaces(node)),
      meaning: await meaningOf(node, sequence, images),
    };
  });
  const ending = await Promise.all(sequence.finally.map((node) => meaningOf(node, sequence, images)));
  return { sequence, steps: await Promise.all(steps), ending: ending.join() };
}

async function meaningOf(node: Node, sequence: Sequence, images: ImageCache): Promise<string> {
  const { defaults, display, rules, vars } = sequence;
  const parts = [...partsOf([node, rules], sequence)];
  const used = parts.map((part) => {
    if (!('kind' in part)) return undefined;
    if (part.kind === 'commandId') return sequence.commands.get(part.id);
    return part.kind === 'triggerId' ? sequence.triggers.get(part.id) : undefined;
  });
  const texts = new Set([withoutPlaces([node, rules, defaults, display, used.filter(Boolean)])]);
  // A shell reads variables as `$name`, so any mention of the name counts.
  for (const text of texts)
    for (const [name, value] of vars) if (text.includes(name)) texts.add(`${name}=${value}`);
  const pictures = parts
    .flatMap((part) => ('kind' in part && part.kind === 'image' ? part.images : []))
    // A path with a variable in it names no file yet.
    .map(async ({ folder, path }) => (await images.get(folder, path).catch(() => undefined))?.bytes ?? '');
  return hashOf(...texts, ...(await Promise.all(pictures)));
}

function withoutPlaces(model: unknown): string {
  return JSON.stringify(model, (key, value: unknown) => {
    if (key === 'place') return undefined;
    if (value instanceof RegExp) return String(value);
    return value instanceof Map ? [...value] : value;
  });
}

function hashOf(...pieces: (string | Uint8Array)[]): string {
  return pieces.reduce((hash, piece) => hash.update(piece), createHash('sha256')).digest('base64');
}
