import { escapeMarkup } from '../system/escape.js';

/** HTML or XML that is known to be safe. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template tag that escapes every value but other markup. `false` and `undefined` give nothing. */
export function markup(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(literals.reduce((text, literal, index) => text + render(values[index - 1]) + literal));
}

/** For text that comes from Sightloop itself, or that cannot hold markup. */
export function trusted(text: string): Markup {
  return new Markup(text);
}

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === false || content === undefined) return '';
  return typeof content === 'object' ? content.map(render).join('') : escapeMarkup(String(content));
}
