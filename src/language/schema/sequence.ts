// Puts the definitions together as the schema of a sequence file. Only the build and the studio load this.
import { nullable } from '../../system/schema.js';
import { CONDITIONS, language, scales, SEARCHES } from '../conditions.js';
import { area, centre, point } from '../places.js';
import type { Definition } from '../definition.js';
import { displaySchema } from '../display.js';
import { matrixSchema } from '../matrix.js';
import { BLOCKS, nodeOptions, stepOptions } from '../nodes.js';
import { environment, sandbox } from '../programs.js';
import { STEPS, variables } from '../steps.js';
import {
  anyCase, anyText, atLeast, byKey, cadence, choice, described, dictionary, list, loopTimeout, mapping, milliseconds, ref,
  text, textFor, variableName, when, type Properties, type Schema,
} from './parts.js';

/** The schema of each key of a table. Its own key comes first, which is how messages tell what it is. */
function casesOf(noun: string, table: Record<string, Definition>, shared: Properties): Properties {
  const caseOf = (key: string, { about, value, options }: Definition): Schema => {
    const own = described(about, '$ref' in value ? { allOf: [value] } : value);
    return { ...options, ...mapping(`the "${key}" ${noun}`, {}, { [key]: own, ...options?.properties, ...shared }) };
  };
  return Object.fromEntries(Object.entries(table).map(([key, definition]) => [key, caseOf(key, definition)]));
}

const steps = list('a list of steps, each starting with "- "', ref('step'));
const present = { ...anyCase(['present']), title: 'present, since a target has to be there' };

export const definitions: Properties = {
  area,
  region: when('object', ref('area'), textFor('the name of a region, or { x, y, width, height }')),
  condition: when(
    'object',
    byKey('a condition', casesOf('condition', CONDITIONS, { mode: anyCase(['present', 'absent']) })),
    textFor('text, or a condition such as { image: ok.png }', 'textOrMapping'),
  ),
  target: when(
    'object',
    byKey('a target', { ...casesOf('condition', SEARCHES, { mode: present }), x: point, y: point, region: centre }),
    textFor('text, or a target such as { image: ok.png } or { x: 10, y: 20 }', 'textOrMapping'),
  ),
  step: when('object', byKey('a step', { ...casesOf('block', BLOCKS, nodeOptions), ...casesOf('step', STEPS, stepOptions) }), {
    title: 'a step such as "click: Save", with a space after the colon',
    enum: ['break', 'continue'],
  }),
  steps: nullable(steps),
};

function several(title: string, item: Schema): Schema {
  return when('array', list(title, item), { if: { type: 'null' }, else: item });
}

/** The keys that say what a file is, in any format. */
export const headerKeys: Properties = {
  $schema: anyText,
  format: choice(['sequence', 'tagged', 'profile']),
  id: text,
  name: anyText,
  description: anyText,
  tags: several('a list of tags', text),
};

/** The keys that a tagged file shares with a sequence. */
export const sharedKeys: Properties = {
  ...headerKeys,
  timeoutMs: loopTimeout,
  defaults: nullable(
    mapping('"defaults"', {}, { timeoutMs: milliseconds, cadenceMs: cadence, intervalMs: milliseconds, scales, language, sandbox }),
  ),
  display: nullable(displaySchema),
  vars: nullable(variables),
  secrets: several('a list of environment variables', variableName),
  screenshots: { ...anyCase(['on', 'off', 'true', 'false']), title: 'on or off', type: ['string', 'boolean'] },
  regions: nullable(dictionary('names with their regions', ref('area'))),
  triggers: nullable(dictionary('names with their conditions', ref('condition'))),
  commands: nullable(dictionary('names with their lists of steps', ref('steps'))),
  include: several('a list of files', text),
};

const rule = mapping(
  'a rule',
  { when: ref('condition'), then: ref('steps') },
  { name: text, region: ref('region'), cooldownMs: milliseconds, maxFires: atLeast(1) },
);

export const sequenceSchema: Schema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  ...mapping('a sequence, with keys such as "name" and "steps"', {}, {
    ...sharedKeys,
    matrix: described('One run for each combination of these variables', matrixSchema),
    env: described('For every "launch" and "run"', environment),
    rules: nullable(list('a list of rules', rule)),
    steps,
    finally: ref('steps'),
  }),
  patternProperties: { '^x-': { description: 'Ignored: a place for YAML anchors' } },
  definitions,
};
