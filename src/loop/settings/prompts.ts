import { messageOf } from '../../system/errors.js';
import { BadValue, type Parse } from './values.js';

export interface WeightedPrompt {
  readonly text: string;
  readonly probability: number;
}

const FORM = 'a JSON array such as [{"text": "Add a test", "probability": 1}]';
/** 0.33 three times adds up to a hair under 0.99. */
const TOLERANCE = 0.01 + 1e-9;

export const weightedPrompts: Parse<WeightedPrompt[]> = (value) => {
  let items: unknown;
  try {
    items = JSON.parse(value);
  } catch (error) {
    throw new BadValue(`is not valid JSON (${messageOf(error)}). It must be ${FORM}`);
  }
  if (!Array.isArray(items)) throw new BadValue(`must be ${FORM}`);
  const faults = items.flatMap(faultsOf);
  if (faults.length > 0) throw new BadValue(`is not usable: ${faults.join('; ')}`);
  const prompts = items as WeightedPrompt[];
  if (prompts.length > 0 && Math.abs(totalOf(prompts) - 1) > TOLERANCE) {
    const total = Number(totalOf(prompts).toFixed(6));
    throw new BadValue(`has probabilities that sum to ${total}; they must sum to 1 (0.99 to 1.01)`);
  }
  return prompts;
};

/** `chance` is in [0, 1). */
export function drawPrompt(prompts: readonly WeightedPrompt[], chance: number): string {
  let left = chance * totalOf(prompts);
  let drawn = '';
  for (const { text, probability } of prompts.filter((prompt) => prompt.probability > 0)) {
    drawn = text;
    left -= probability;
    if (left < 0) break;
  }
  return drawn;
}

function faultsOf(item: unknown, index: number): string[] {
  const { text, probability } = (item ?? {}) as Record<string, unknown>;
  const faults = [];
  if (typeof text !== 'string' || text.trim() === '') faults.push(`item ${index + 1} needs a "text"`);
  if (typeof probability !== 'number' || probability < 0) {
    faults.push(`item ${index + 1} needs a "probability" that is a number and not negative`);
  }
  return faults;
}

function totalOf(prompts: readonly WeightedPrompt[]): number {
  return prompts.reduce((sum, { probability }) => sum + probability, 0);
}
