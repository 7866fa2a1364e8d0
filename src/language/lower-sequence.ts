import { isPrivateVariable } from '../system/environment.js';
import { lowerDisplay } from './display.js';
import type { Document } from './documents.js';
import { lowerMatrix, valuesIn } from './matrix.js';
import type { Defaults, Rule, Sequence, Template } from './model.js';
import type { Field } from './source/field.js';
import { lowerCondition, lowerScales } from './conditions.js';
import { lowerNodes } from './nodes.js';
import { Mentions, Scope, type NamedThings } from './scope.js';
import { literal } from './template.js';

const DEFAULT_TIMEOUT_MS = 600_000;

/** What each part of a sequence mentions. `main` is its steps, `finally` and rules. */
export interface SequenceMentions {
  readonly main: Mentions;
  readonly vars: Map<string, Mentions>;
  readonly triggers: Map<string, Mentions>;
  readonly commands: Map<string, Mentions>;
}

/** Folds a file and its includes into one model. The model means nothing if a problem was reported. */
export function lowerSequence(
  own: Document,
  includes: readonly Document[],
  defaultId: string,
  given: ReadonlyMap<string, string> = new Map(),
): { sequence: Sequence; parts: SequenceMentions } {
  const documents = [own, ...includes];
  const { root } = own;
  const definitions: NamedThings = {
    regions: merged(documents, 'regions'),
    triggers: merged(documents, 'triggers'),
    commands: merged(documents, 'commands'),
    env: merged(documents, 'env'),
    sandbox: merged(documents, 'defaults').get('sandbox'),
  };
  const parts: SequenceMentions = {
    main: new Mentions(),
    vars: new Map(),
    triggers: new Map(),
    commands: new Map(),
  };
  const main = new Scope(definitions, parts.main);
  const lowerEach = <T>(
    key: 'vars' | 'triggers' | 'commands',
    lower: (field: Field, scope: Scope) => T,
  ): Map<string, T> =>
    new Map(
      Array.from(merged(documents, key), ([name, field]) => {
        const scope = new Scope(definitions);
        parts[key].set(name, scope.mentions);
        return [name, lower(field, scope)];
      }),
    );

  const id = root.get('id')?.text ?? defaultId;
  const vars = lowerEach('vars', (field, scope) => scope.template(field));
  const matrixValues = valuesIn(root.get('matrix'));
  for (const [name, field] of matrixValues) {
    const scope = new Scope(definitions, parts.vars.get(name));
    parts.vars.set(name, scope.mentions);
    scope.template(field);
  }
  new Map([...merged(documents, 'vars'), ...matrixValues])
    .get('tempDir')
    ?.keyError(
      'INVALID_VALUE',
      '${tempDir} is made for each attempt, so it cannot be given here. Use another name.',
    );
  const name = root.get('name')?.text;
  const secrets = secretsOf(documents);
  const watchInterval = root.get('settings')?.get('monitoring_interval_seconds')?.number;
  const sequence: Sequence = {
    id,
    baseId: id,
    name: name?.trim() ? name : id,
    description: root.pick(['description', 'profile_description'])?.[1].text,
    file: root.source.name,
    tags: tagsOf(root.get('tags')),
    timeoutMs: root.get('timeoutMs')?.number ?? DEFAULT_TIMEOUT_MS,
    defaults: defaultsOf(merged(documents, 'defaults')),
    ...runSettingsOf(documents, vars, given),
    secrets,
    screenshots: root.get('screenshots')?.flag ?? secrets.length === 0,
    triggers: lowerEach('triggers', lowerCondition),
    commands: lowerEach('commands', lowerNodes),
    rules: rulesOf(documents, main),
    steps: own.format.steps(root, main),
    finally: lowerNodes(root.get('finally'), main),
    watchIntervalMs: watchInterval === undefined ? undefined : Math.round(watchInterval * 1000),
    sources: new Map(documents.map(({ root: { source } }) => [source.name, source.text])),
  };
  return { sequence, parts };
}

/** The entries under a key in every document; of two with one name, the earlier document's. */
function merged(documents: readonly Document[], key: string): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const [name, field] of documents.flatMap(({ root }) => root.get(key)?.entries ?? [])) {
    if (!fields.has(name)) fields.set(name, field);
  }
  return fields;
}

function defaultsOf(fields: ReadonlyMap<string, Field>): Defaults {
  return {
    timeoutMs: fields.get('timeoutMs')?.number ?? 10_000,
    cadenceMs: fields.get('cadenceMs')?.number ?? 100,
    intervalMs: fields.get('intervalMs')?.number,
    scales: lowerScales(fields.get('scales')) ?? [1],
    language: fields.get('language')?.text ?? 'eng',
  };
}

/** The variables and the display, and with a `matrix` those of each of its runs. */
function runSettingsOf(
  documents: readonly Document[],
  vars: ReadonlyMap<string, Template>,
  given: ReadonlyMap<string, string>,
): Pick<Sequence, 'vars' | 'display' | 'matrix' | 'combination'> {
  const overrides = Array.from(given, ([name, text]) => [name, literal(text)] as const);
  const settingsWith = (own: typeof vars): Pick<Sequence, 'vars' | 'display'> => ({
    vars: own,
    display: lowerDisplay(merged(documents, 'display'), new Map([...own, ...overrides])),
  });
  const [written, ...included] = documents.map(({ root }) => root.get('matrix'));
  for (const field of included)
    field?.keyError(
      'INVALID_VALUE',
      '"matrix" cannot come from an include. Move it to the file that is run.',
    );
  if (!written) return settingsWith(vars);
  const matrix = lowerMatrix(written, new Set(vars.keys()), given).map((combination) => ({
    combination,
    ...settingsWith(new Map([...vars, ...combination.values])),
  }));
  // A matrix with no run has been reported, and its variables must not be reported as unknown too.
  const names = [...written.keys, ...valuesIn(written).map(([name]) => name)];
  const standIns = new Map([...vars, ...names.map((name) => [name, ''] as const)]);
  return { vars: standIns, display: {}, ...matrix[0], matrix };
}

function tagsOf(field: Field | undefined): string[] {
  if (field?.text?.includes(','))
    field.error('INVALID_VALUE', `this is one tag with a comma in it. For several, write [${field.text}].`);
  return field?.oneOrMore.flatMap((tag) => tag.text ?? []) ?? [];
}

function secretsOf(documents: readonly Document[]): string[] {
  const fields = documents.flatMap(({ root }) => root.get('secrets')?.oneOrMore ?? []);
  for (const field of fields.filter(({ text }) => isPrivateVariable(text ?? ''))) {
    const message = `${field.sketch} belongs to the runner or the agent, so it cannot be a secret. Pass the value under another name.`;
    field.error('INVALID_VALUE', message);
  }
  return [...new Set(fields.flatMap(({ text }) => text ?? []))];
}

/** A file's own rules are judged first, and replace an included rule of the same name. */
function rulesOf(documents: readonly Document[], scope: Scope): Rule[] {
  return documents.reduce<Rule[]>((rules, { root, format }) => {
    const taken = new Set(rules.map(({ name }) => name));
    return rules.concat(format.rules(root, scope).filter(({ name }) => !taken.has(name)));
  }, []);
}
