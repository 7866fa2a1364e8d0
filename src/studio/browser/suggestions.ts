// What may be written at a place in a sequence. It follows the language's schema, and so knows all that the language has.
import type { Vocabulary } from '../protocol.js';

export interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  readonly apply?: string;
}

/** A mapping that the place is in. Its last key leads to the next. */
interface Level {
  /** That of its keys. One between braces has none. */
  readonly column?: number;
  readonly keys: string[];
}

const LINE_START = /^( *)((?:- +)*)(?:([\w$-]+):(?= |$))?/;
/** Texts, variables and comments are matched so that the braces and colons in them are passed over. */
const FLOW_TOKEN = /"(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|\$\{[^}]*\}| #.*|[{}]|(?<=^ *|[{,] *)\w+:(?= |$)/g;

/** @param before All the text before the word that is being typed. */
export function suggestionsAfter(before: string, vocabulary: Vocabulary): Suggestion[] {
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const isValue = /\w: +$/.test(line);
  if (!isValue && !/(^ *(- +)*|[{,] *)$/.test(line)) return [];
  // A key stands in for the word, so that the mapping which it would begin is there.
  const levels = levelsOf(isValue ? before : `${before}_:`);
  const last = isValue ? undefined : levels.pop();
  if (!isValue && last?.keys.at(-1) !== '_') return [];
  const schemas = levels.reduce(
    (outer, { keys }) =>
      formsOf(outer, keys, vocabulary).flatMap(({ properties, additionalProperties }) => {
        const inner = properties?.[keys.at(-1) ?? ''] ?? additionalProperties;
        return typeof inner === 'object' ? inner : [];
      }),
    [vocabulary],
  );
  const forms = formsOf(schemas, last?.keys ?? [], vocabulary);
  const suggestions = last
    ? keysOf(forms).filter(({ label }) => !last.keys.includes(label))
    : forms.flatMap((form) => form.enum ?? form.examples ?? []).map((label) => ({ label: String(label) }));
  return [...new Map(suggestions.map((each) => [each.label, each])).values()];
}

function levelsOf(text: string): Level[] {
  let levels: Level[] = [];
  for (const line of text.split(/\r?\n/)) {
    const [start = '', indent = '', dashes = '', key] = LINE_START.exec(line) ?? [];
    const column = indent.length + dashes.length;
    const isInBraces = dashes === '' && levels.some((level) => level.column === undefined);
    if (!isInBraces && (key !== undefined || dashes !== '')) {
      levels = levels.filter(
        (level) => (level.column ?? Infinity) <= (dashes === '' ? column : indent.length),
      );
      if (key !== undefined && levels.at(-1)?.column !== column) levels.push({ column, keys: [] });
      if (key !== undefined) levels.at(-1)?.keys.push(key);
    }
    for (const [token] of line.slice(isInBraces ? 0 : start.length).matchAll(FLOW_TOKEN)) {
      const isOpen = levels.length > 0 && levels.at(-1)?.column === undefined;
      if (token === '{') levels.push({ keys: [] });
      else if (isOpen && token === '}') levels.pop();
      else if (isOpen && /^\w+:$/.test(token)) levels.at(-1)?.keys.push(token.slice(0, -1));
    }
  }
  return levels;
}

/** All that the schemas come down to for a mapping with these keys. A list stands for its items. */
function formsOf(schemas: readonly Vocabulary[], keys: readonly string[], root: Vocabulary): Vocabulary[] {
  return schemas.flatMap((schema) => {
    const [deciding] = schema.if?.required ?? [];
    const branches =
      deciding === undefined
        ? [schema.then, schema.else]
        : [keys.includes(deciding) ? schema.then : schema.else];
    const defined = root.definitions?.[schema.$ref?.split('/').at(-1) ?? ''];
    const inner = [defined, schema.items, ...(schema.allOf ?? []), ...branches];
    return [
      schema,
      ...formsOf(
        inner.filter((each) => each !== undefined),
        keys,
        root,
      ),
    ];
  });
}

/** A step, a condition or a target begins with the key that says which it is. Its options follow from that. */
function keysOf(forms: readonly Vocabulary[]): Suggestion[] {
  const suggest = (label: string, schemas: readonly (Vocabulary | undefined)[]): Suggestion => ({
    label,
    detail: schemas.find((schema) => schema?.description)?.description,
    apply: `${label}: `,
  });
  if (forms.some((form) => form.not))
    return forms.flatMap((form) =>
      (form.if?.required ?? []).map((key) => suggest(key, [form.then?.properties?.[key]])),
    );
  return forms
    .filter(({ additionalProperties }) => additionalProperties === false)
    .flatMap(({ properties = {} }) => Object.keys(properties))
    .map((key) =>
      suggest(
        key,
        forms.map(({ properties }) => properties?.[key]),
      ),
    );
}
