import { conditionDefinitions, language, scales } from './conditions.js';
import {
  anyCase, anyText, atLeast, cadence, dictionary, list, milliseconds, object, orEmpty, ref, text, variableName, when,
  type Properties, type Schema,
} from './parts.js';
import { loopTimeout, stepDefinitions, variables } from './steps.js';

export const FORMATS = ['sequence', 'tagged', 'profile'] as const;

export const definitions: Properties = { ...conditionDefinitions, ...stepDefinitions };

function several(title: string, item: Schema): Schema {
  return when('array', list(title, item), { if: { type: 'null' }, else: item });
}

/** The keys that say what a file is, in any format. */
export const headerKeys: Properties = {
  $schema: anyText,
  format: { title: 'sequence, tagged or profile', enum: FORMATS },
  id: text,
  name: anyText,
  description: anyText,
  tags: several('a list of tags', text),
};

/** The keys that a tagged file shares with a sequence. */
export const sharedKeys: Properties = {
  ...headerKeys,
  timeoutMs: loopTimeout,
  defaults: orEmpty(
    object('"defaults"', { timeoutMs: milliseconds, cadenceMs: cadence, intervalMs: milliseconds, scales, language }),
  ),
  vars: variables,
  secrets: several('a list of environment variables', variableName),
  screenshots: { ...anyCase(['on', 'off', 'true', 'false']), title: 'on or off', type: ['string', 'boolean'] },
  regions: orEmpty(dictionary('names with their regions', ref('area'))),
  triggers: orEmpty(dictionary('names with their conditions', ref('condition'))),
  commands: orEmpty(dictionary('names with their lists of steps', ref('steps'))),
  include: several('a list of files', text),
};

const rule = object(
  'a rule',
  { name: text, when: ref('condition'), then: ref('steps'), region: ref('region'), cooldownMs: milliseconds, maxFires: atLeast(1) },
  ['when', 'then'],
);

export const sequenceSchema: Schema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  ...object('a sequence, with keys such as "name" and "steps"', {
    ...sharedKeys,
    rules: orEmpty(list('a list of rules', rule)),
    steps: { ...stepDefinitions.steps, type: 'array' },
    finally: ref('steps'),
  }),
  patternProperties: { '^x-': { description: 'Ignored: a place for YAML anchors' } },
  definitions,
};
