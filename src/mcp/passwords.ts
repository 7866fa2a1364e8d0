import { DICTIONARIES } from '../language/rewrite.js';
import { fill, literal, namesIn } from '../language/template.js';
import { isMapping, textOf, type Written } from '../language/write.js';
import { MOVING_KEYS, type HiddenText } from '../session/hidden-typing.js';
import { SHORTEST_DISTINCT, type SecretMask } from '../session/secret-mask.js';
import { secretName } from '../session/secret-names.js';

/** Where a step may repeat a password. Under other keys, the same word is a label or a word of the language. */
const CARRYING_KEYS = ['value', 'type', 'launch', 'run', 'log', 'copy', 'expect', 'contains', 'equals'];

/** The passwords that an agent has typed. A file gets their names, and their values last until the server ends. */
export class Passwords {
  private readonly values = new Map<string, string>();
  /** For each step that typed some, their names by the texts that it gave for them. */
  private readonly typed = new WeakMap<Written, Map<string, string>>();

  /** @param secrets The environment's, to which these are added. */
  constructor(
    private readonly secrets: Record<string, string | undefined>,
    private readonly mask: SecretMask,
  ) {}

  /** Gives its name, unless the text is a secret already, or a variable that has no value outside its block. */
  add({ step, text, label }: HiddenText, variables: ReadonlyMap<string, string>): string | undefined {
    if (namesIn(text).some((name) => this.values.has(name) || !variables.has(name))) return undefined;
    const value = fill(text, (name) => variables.get(name) ?? '');
    if (value === '') return undefined;
    const name =
      [...this.values].find(([, each]) => each === value)?.[0] ??
      secretName(
        label,
        (each) => !variables.has(each) && [undefined, '', value].includes(this.secrets[each]),
      );
    this.values.set(name, value);
    this.secrets[name] = value;
    this.mask.addTyped(name, value, label);
    // A lone variable stays, since it may be read from the screen. A `set` of it is concealed instead.
    if (!/^\$\{[^{}]*\}$/.test(text))
      this.typed.set(step, (this.typed.get(step) ?? new Map<string, string>()).set(text, name));
    return name;
  }

  /** Those that a text uses. */
  namesIn(text: string): string[] {
    return [...this.values.keys()].filter((name) => text.includes(`\${${name}}`));
  }

  /** The step, with a name in the place of each password. */
  concealed(step: unknown, isCarrying = false, isDictionary = false): unknown {
    if (Array.isArray(step)) return step.map((item) => this.concealed(item, isCarrying, isDictionary));
    if (!isMapping(step)) return isCarrying ? this.withoutRepeats(step, isDictionary) : step;
    const typed = this.typed.get(step);
    const entries = Object.entries(step).map(([key, inner]) => {
      const value = typed && (key === 'value' || key === 'type') ? withNames(textOf(inner), typed) : inner;
      const isInside = isDictionary || DICTIONARIES.includes(key);
      return [key, this.concealed(value, isInside || CARRYING_KEYS.includes(key), isInside)];
    });
    return Object.fromEntries(entries);
  }

  private withoutRepeats(scalar: unknown, isVariable: boolean): unknown {
    let text = textOf(scalar);
    for (const [name, value] of [...this.values].sort(([, a], [, b]) => b.length - a.length)) {
      const written = literal(value);
      if (value.length < SHORTEST_DISTINCT && !(isVariable && text === written)) continue;
      const escaped = written.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
      // Neither inside a longer word, nor as the name of a variable.
      const alone = new RegExp(`(?<![\\p{L}\\p{N}]|\\$\\{)${escaped}(?![\\p{L}\\p{N}])`, 'gu');
      text = text.replace(alone, () => `\${${name}}`);
    }
    return text === textOf(scalar) ? scalar : text;
  }
}

function withNames(text: string, names: ReadonlyMap<string, string>): string {
  const pieces = text.split(MOVING_KEYS);
  return pieces.map((piece) => (names.has(piece) ? `\${${names.get(piece) ?? ''}}` : piece)).join('');
}
