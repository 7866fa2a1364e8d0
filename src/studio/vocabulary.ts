// What the editor completes, from the language's own definitions.
import { ALL_ROLES } from '../desktop/controls/controls.js';
import { CONDITIONS } from '../language/conditions.js';
import type { Definition } from '../language/definition.js';
import { BLOCKS, nodeOptions, stepOptions } from '../language/nodes.js';
import { STEPS } from '../language/steps.js';
import type { Vocabulary, Word } from './protocol.js';

function wordsOf(table: Record<string, Definition>, shared: readonly string[]): Word[] {
  return Object.entries(table).map(([key, { about, options }]) => ({
    key,
    about,
    options: [...new Set([...Object.keys(options?.properties ?? {}), ...shared])],
  }));
}

export const VOCABULARY: Vocabulary = {
  steps: [...wordsOf(STEPS, Object.keys(stepOptions)), ...wordsOf(BLOCKS, Object.keys(nodeOptions))],
  conditions: wordsOf(CONDITIONS, ['mode']),
  roles: [...ALL_ROLES, 'any'],
};
