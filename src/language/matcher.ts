// A matcher: how it is written, what it becomes in the model, and whether a text fits it.
import { compilePattern, spansOf } from '../system/pattern.js';
import { keysOf } from './definition.js';
import { anyText, described, mapping, text, textFor, when, type Schema } from './schema/parts.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';
import type { Matcher, Name, Template } from './terms.js';
import { quote, ValueError } from './values.js';

type Text = string | number;
type WrittenMatcher = { contains: Text } | { matches: Text } | { equals: Text };

/** For a condition that has them beside its own key. */
export const matcherKeys = {
  contains: described('It is a part of the text, in any letter case', text),
  matches: described('This regular expression matches the text. Letter case counts', text),
  equals: described('It is the whole of the text, exactly', anyText),
};

export const matcher = mapping(
  'a matcher such as { contains: Save }',
  {},
  matcherKeys,
) as Schema<WrittenMatcher>;

export const textOrMatcher = when(
  'object',
  matcher,
  textFor('text, or a matcher such as { matches: "^Save" }', 'textOrMapping') as Schema<Text>,
);

/** Plain text means `contains`. A mapping must have exactly one of the matcher's keys. */
export function lowerMatcher(field: Field, scope: Scope): Matcher {
  if (!field.isMapping) return { by: 'contains', text: scope.template(field) };
  const [by, another] = keysOf(matcherKeys).filter((key) => field.get(key));
  const value = by && field.get(by);
  if (!value) {
    field.keyError('MISSING_FIELD', 'this needs "contains", "matches" or "equals". Add one of them.');
    return { by: 'contains', text: '' };
  }
  if (another) {
    field
      .get(another)
      ?.keyError('INVALID_VALUE', `a matcher takes "${by}" or "${another}", not both. Keep one.`);
  }
  return { by, text: scope.template(value, by === 'matches' ? compilePattern : undefined) };
}

export function fillMatcher({ by, text }: Matcher, variables: { fill(template: Template): string }): Matcher {
  const filled = variables.fill(text);
  // It would fit anything.
  if (filled === '' && by !== 'equals')
    throw new ValueError(`the text to look for, ${quote(text)}, is empty once its variables are replaced`);
  return { by, text: filled };
}

export function lowerName(field: Field | undefined, scope: Scope): Name {
  if (!field) return '';
  return field.isMapping ? lowerMatcher(field, scope) : scope.template(field);
}

export function fillName(name: Name, variables: { fill(template: Template): string }): Name {
  return typeof name === 'string' ? variables.fill(name) : fillMatcher(name, variables);
}

/** For a matcher that has been filled. Throws a `PatternError` for an expression that is malformed or too slow. */
export function fits(actual: string, { by, text }: Matcher): boolean {
  if (by === 'equals') return actual === text;
  if (by === 'matches') return spansOf(compilePattern(text), actual).length > 0;
  return actual.normalize().toLowerCase().includes(text.normalize().toLowerCase());
}

/** Such as `contains "Save"`, to follow a subject. */
export function describeMatcher({ by, text }: Matcher): string {
  return by === 'matches' ? `matches /${text}/` : `${by} ${quote(text)}`;
}

/** Such as `"Save"` or `that contains "Save"`, to follow a noun. */
export function describeName(name: Name): string {
  return typeof name === 'string' ? quote(name) : `that ${describeMatcher(name)}`;
}
