import { loadSequence } from '../language/load.js';
import { runsOf } from '../language/matrix.js';
import type { Sequence } from '../language/model.js';
import { fileProblem, formatProblem, InvalidInput, type Problem } from '../language/problem.js';
import { findFiles, type SequenceFile } from './find-files.js';
import type { Host } from '../session/host.js';
import type { Settings } from './settings.js';

export interface Suite {
  /** In path order, those that hold only definitions or rules included. */
  readonly sequences: readonly Sequence[];
  readonly warnings: readonly Problem[];
}

/** Checks every file, and rejects with an `InvalidInput` that lists every problem of all of them. */
export async function loadSuite(
  { paths, vars }: Pick<Settings, 'paths' | 'vars'>,
  host: Host,
  isWatched = false,
): Promise<Suite> {
  const { found, errors: missing } = await findFiles(paths, host);
  return loadFiles(found, host, { vars, isWatched, missing });
}

/** As `loadSuite`, for files that have been found already. */
export async function loadFiles(
  found: readonly SequenceFile[],
  host: Host,
  { vars, isWatched, missing = [] }: Pick<Settings, 'vars'> & { isWatched?: boolean; missing?: Problem[] },
): Promise<Suite> {
  const options = { ...host, vars: new Set(vars.keys()), values: vars, isWatched };
  const loaded = [];
  for (const { file, id } of found) loaded.push(await loadSequence(file, id, options));

  const sequences = loaded.flatMap(({ sequence }) => sequence ?? []);
  const errors = distinct([
    ...missing,
    ...loaded.flatMap((each) => each.errors),
    ...sharedIds(sequences.flatMap(runsOf)),
  ]);
  const warnings = distinct(loaded.flatMap((each) => each.warnings));
  if (errors.length > 0) throw new InvalidInput(errors, warnings);
  return { sequences, warnings };
}

function sharedIds(sequences: readonly Sequence[]): Problem[] {
  const owners = new Map<string, string>();
  return sequences.flatMap(({ id, file, steps }) => {
    const owner = owners.get(id);
    if (steps && owner === undefined) owners.set(id, file);
    if (!steps || owner === undefined) return [];
    const message = `the id "${id}" is also that of ${owner}. Give one of the two an "id" of its own.`;
    return [{ ...fileProblem('INVALID_VALUE', file, message), path: 'id' }];
  });
}

/** A file that several include has its problems once. */
function distinct(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [formatProblem(problem), problem])).values()];
}
