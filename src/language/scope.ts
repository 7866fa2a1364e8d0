import { PatternError } from '../system/pattern.js';
import { suggest } from '../system/suggest.js';
import type { FileRef, Template } from './terms.js';
import type { Field } from './source/field.js';
import { constantOf, hasUnclosedName, namesIn } from './template.js';
import { quote, ValueError } from './values.js';

/** The named things of a file and its includes, as written. */
export interface NamedThings {
  readonly regions: ReadonlyMap<string, Field>;
  readonly triggers: ReadonlyMap<string, Field>;
  readonly commands: ReadonlyMap<string, Field>;
  /** For every `launch` and `run`. */
  readonly env: ReadonlyMap<string, Field>;
  /** Likewise, unless it says otherwise. */
  readonly sandbox?: Field;
}

export interface Mention {
  readonly name: string;
  readonly field: Field;
}

/** What one part of a file (its steps, a command, a trigger) mentions, for the checks that need the whole. */
export class Mentions {
  readonly variables: (Mention & { readonly enclosing: Enclosing })[] = [];
  readonly triggers: Mention[] = [];
  readonly commands: Mention[] = [];
  readonly images: Mention[] = [];
  readonly programs: Field[] = [];
  /** The names that it gives to launched programs, and where it uses one. */
  readonly launched = new Set<string>();
  readonly launchedUses: Mention[] = [];
  /** The variables that it sets. */
  readonly declared = new Set<string>();
}

export interface Enclosing {
  readonly loop: boolean;
  readonly forEach: boolean;
}

/** What the lowering of one field can see, and where it notes what it finds. */
export class Scope {
  constructor(
    readonly definitions: NamedThings,
    readonly mentions = new Mentions(),
    readonly enclosing: Enclosing = { loop: false, forEach: false },
  ) {}

  insideLoop(isForEach = false): Scope {
    return new Scope(this.definitions, this.mentions, {
      loop: true,
      forEach: isForEach || this.enclosing.forEach,
    });
  }

  /** Text that may hold `${name}`. If it holds none, `parse` checks it now rather than when it runs. */
  template(field: Field, parse?: (text: string) => unknown): Template {
    const text = field.text ?? '';
    if (hasUnclosedName(text)) {
      const fault = text.includes('${{')
        ? 'is a workflow expression, which means nothing here. Pass the value in "vars" or "secrets", and write ${name}'
        : 'has a ${ that is not closed. Add the }, or write $${ for a literal ${';
      field.error('INVALID_VALUE', `${field.sketch} ${fault}.`);
    }
    for (const name of namesIn(text)) this.use(name, field);
    const constant = constantOf(text);
    try {
      if (constant?.trim()) parse?.(constant);
    } catch (error) {
      if (!(error instanceof ValueError || error instanceof PatternError)) throw error;
      field.error('INVALID_VALUE', error.message);
    }
    return text;
  }

  /** Nothing after the key is more likely a mistake (`type: #1`) than a wish for empty text, which is `""`. */
  givenText(field: Field): Template {
    if (field.text === '' && field.isNull) {
      field.error(
        'INVALID_VALUE',
        `"${field.key ?? ''}" has no value. Text that is empty or starts with # needs quotes.`,
      );
    }
    return this.template(field);
  }

  optionalTemplate(field: Field | undefined, parse?: (text: string) => unknown): Template | undefined {
    return field && this.template(field, parse);
  }

  templates(field: Field | undefined): Map<string, Template> {
    return new Map(field?.entries.map(([name, value]) => [name, this.template(value)]));
  }

  use(name: string, field: Field): void {
    this.mentions.variables.push({ name, field, enclosing: this.enclosing });
  }

  declare(name: string | undefined): string | undefined {
    if (name) this.mentions.declared.add(name);
    return name === '' ? undefined : name;
  }

  nameProgram(name: string | undefined): string | undefined {
    if (name) this.mentions.launched.add(name);
    return name;
  }

  useProgram(field: Field): string {
    const name = field.text ?? '';
    if (name !== '') this.mentions.launchedUses.push({ name, field });
    return name;
  }

  image(field: Field, path: Template): FileRef {
    const name = constantOf(path);
    if (name?.trim()) this.mentions.images.push({ name, field });
    return { path, folder: field.source.folder };
  }

  /** The definition that the field names; an unknown name is reported. */
  lookUp(kind: 'regions' | 'triggers' | 'commands', field: Field): Field | undefined {
    const name = field.text;
    if (!name) return undefined;
    const known = this.definitions[kind];
    const definition = known.get(name);
    if (!definition) {
      field.error('UNKNOWN_REFERENCE', `${quote(name)} is not in "${kind}". ${suggest(name, known.keys())}`);
    } else if (kind !== 'regions') this.mentions[kind].push({ name, field });
    return definition;
  }
}
