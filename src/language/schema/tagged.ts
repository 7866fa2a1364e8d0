import {
  anyCase, anyText, atLeast, byType, cadence, flag, fraction, list, number, object, ref, text, when, type Properties, type Schema,
} from './parts.js';
import { language } from './conditions.js';
import { definitions, sharedKeys } from './sequence.js';
import { commonOptions, loopTimeout, safeguard, stepOptions, variables } from './steps.js';

const order = number('a number', -(2 ** 31));
const share: Schema = { title: 'a fraction of the screen, above 0 and at most 1', type: 'number', exclusiveMinimum: 0, maximum: 1 };
const region = object(
  'a region in fractions of the screen',
  { x: fraction, y: fraction, width: share, height: share },
  ['x', 'y', 'width', 'height'],
);

const condition = object(
  'a condition',
  {
    source: anyCase(['image', 'text', 'trigger']),
    targetId: anyText,
    mode: anyCase(['Present', 'Absent', 'Contains', 'Equals']),
    value: text,
    confidenceThreshold: fraction,
    region,
    language,
    caseSensitive: flag,
  },
  ['source'],
);

const gate = object(
  'a gate',
  { targetId: text, condition: anyCase(['Present', 'Absent']), region, confidence: fraction },
  ['targetId'],
);

const nodes = list('a list of steps and blocks', ref('taggedNode'));
const exits: Properties = { breakOn: ref('taggedCondition'), continueOn: ref('taggedCondition') };
const block: Properties = { order, ...commonOptions, steps: nodes };
const loop: Properties = { ...block, timeoutMs: loopTimeout, cadenceMs: cadence, control: object('"control"', exits), ...exits };

function openLoop(type: string): Schema {
  const properties = { ...loop, condition: ref('taggedCondition'), maxIterations: atLeast(1) };
  return { ...object(`the "${type}" block`, properties, ['condition']), ...safeguard };
}

export const taggedSchema: Schema = {
  ...object('a tagged sequence', { ...sharedKeys, createdAt: {}, updatedAt: {}, steps: nodes, blocks: list('a list of blocks', ref('taggedBlock')) }),
  definitions: {
    ...definitions,
    taggedCondition: condition,
    taggedBlock: byType('a block', {
      repeatCount: object('the "repeatCount" block', { ...loop, maxIterations: atLeast(0) }, ['maxIterations']),
      repeatUntil: openLoop('repeatUntil'),
      while: openLoop('while'),
      ifElse: object('the "ifElse" block', { ...block, condition: ref('taggedCondition'), thenSteps: nodes, elseSteps: nodes }, ['condition']),
    }),
    taggedNode: when(
      'object',
      {
        if: { required: ['type'] },
        then: ref('taggedBlock'),
        else: object('a tagged step', { order, commandId: text, with: variables, ...stepOptions, gate }, ['commandId']),
      },
      { title: 'a step such as { "order": 1, "commandId": "open" }', type: 'object' },
    ),
  },
};
