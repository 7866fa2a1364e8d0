import path from 'node:path';
import { loadSequence } from '../language/load.js';
import type { Sequence } from '../language/model.js';
import { InvalidInput } from '../language/problem.js';
import type { Host } from './host.js';

/** What results and problems give as the file of steps that have none. */
const NO_FILE = 'steps';

/**
 * Checks steps that are given as data, as it would those of a file in the host's folder that has the keys of
 * `header` too. Each step is a line. Rejects with an `InvalidInput`.
 */
export async function loadSteps(
  steps: readonly unknown[],
  header: object,
  host: Host,
  vars: Iterable<string>,
  launched: readonly string[] = [],
): Promise<Sequence> {
  const lines = steps.map((step) => JSON.stringify(step ?? null)).join(',\n');
  const text = `{"steps": [${lines}],\n${JSON.stringify({ format: 'sequence', ...header }).slice(1)}`;
  const options = { ...host, text, vars: new Set(vars), launched };
  const { sequence, errors, warnings } = await loadSequence(path.join(host.cwd, NO_FILE), NO_FILE, options);
  if (!sequence) throw new InvalidInput(host.mask.data(errors), host.mask.data(warnings));
  return sequence;
}
