// The key `display`. A display is opened before any step runs, so its variables are replaced when the file is read.
import { FONTS, parseDisplaySize, THEMES, type DisplayWishes } from '../desktop/display-settings.js';
import { UsageError } from '../system/errors.js';
import { choice, mapping, textFor, type Schema } from './schema/parts.js';
import type { Field } from './source/field.js';
import { fill } from './template.js';
import type { Template } from './terms.js';
import { isOneOf, quote, ValueError } from './values.js';

const [SMALLEST_SCALE, LARGEST_SCALE] = [1, 3];

const choiceOrVariable = (words: readonly string[]): Schema => ({
  if: { type: 'string', pattern: '\\$\\{' },
  else: choice(words),
});

export const displaySchema = mapping(
  'a display such as { size: 1440x900, fonts: bundled }',
  {},
  {
    size: textFor('a size such as 1440x900'),
    fonts: choiceOrVariable(FONTS),
    scale: textFor(`a number from ${SMALLEST_SCALE} to ${LARGEST_SCALE}`),
    theme: choiceOrVariable(THEMES),
  },
);

export function lowerDisplay(
  fields: ReadonlyMap<string, Field>,
  variables: ReadonlyMap<string, Template>,
): DisplayWishes {
  const read = <T>(key: string, parse: (text: string) => T): T | undefined => {
    const field = fields.get(key);
    try {
      return field?.text?.trim() ? parse(filled(field.text, variables)) : undefined;
    } catch (error) {
      if (!(error instanceof ValueError || error instanceof UsageError)) throw error;
      field?.error('INVALID_VALUE', `${error.message}.`);
      return undefined;
    }
  };
  const readWord = <Word extends string>(key: string, words: readonly Word[]): Word | undefined =>
    read(key, (text) => {
      if (isOneOf(words, text)) return text;
      // The schema has reported a wrong word that is written out.
      if (text === fields.get(key)?.text) return undefined;
      throw new ValueError(`"${key}" must be ${words.join(' or ')}, not ${quote(text)}`);
    });
  return {
    size: read('size', parseDisplaySize),
    fonts: readWord('fonts', FONTS),
    scale: read('scale', parseScale),
    theme: readWord('theme', THEMES),
  };
}

function filled(template: Template, variables: ReadonlyMap<string, Template>): string {
  return fill(template, (name) => {
    const value = variables.get(name);
    if (value === undefined) {
      throw new ValueError(
        `the variable ${quote(name)} has no value when the display is opened. Give it one in "matrix" or "vars", or with --var`,
      );
    }
    // Without its own name, a variable that depends on itself comes to an end.
    return filled(value, new Map([...variables].filter(([other]) => other !== name)));
  });
}

function parseScale(text: string): number {
  const scale = /^\d+(\.\d+)?$/.test(text.trim()) ? Number(text) : NaN;
  if (scale >= SMALLEST_SCALE && scale <= LARGEST_SCALE) return scale;
  throw new ValueError(
    `"scale" must be a number from ${SMALLEST_SCALE} to ${LARGEST_SCALE}, such as 1.5, not ${quote(text)}`,
  );
}
