import type { DisplaySettings } from '../../desktop/display-settings.js';
import type { SequenceFile } from '../../suite/find-files.js';
import { createHost, type Host } from '../../session/host.js';
import { loadFiles } from '../../suite/load-suite.js';
import type { RunSettings } from '../../suite/remote/protocol.js';
import type { Sequence } from '../../language/model.js';
import { runsOf } from '../../language/matrix.js';
import { quote } from '../../language/values.js';
import { repeated } from '../../suite/select.js';
import { confinedFiles } from '../../system/confined-files.js';
import { invalid } from '../refusal.js';
import { storedFiles, storedPath } from './stored-files.js';

/** How the agent was started. */
export interface Setup {
  readonly data: string;
  readonly allowCommands: boolean;
  readonly display: DisplaySettings;
  readonly maxDepth: number;
}

interface WorkBase {
  /** A folder of this run alone. */
  readonly scratch: string;
  readonly settings: RunSettings;
}

export interface StoredWork extends WorkBase {
  readonly kind: 'stored';
  readonly id: string;
  /** By id: the sequence and its includes as they were when the run was accepted. */
  readonly texts: Map<string, string>;
}

export interface BundleWork extends WorkBase {
  readonly kind: 'bundle';
  readonly root: string;
  readonly found: readonly (SequenceFile & { readonly combinations?: readonly string[] })[];
  readonly shownAs: ReadonlyMap<string, string>;
}

/** A run, as it is handed to a worker. */
export type Work = StoredWork | BundleWork;

/** Rejects with an `InvalidInput`. Secrets come from the request alone, and files from the data folder. */
export async function loadWork(
  work: Work,
  setup: Setup,
): Promise<{ host: Host; sequences: readonly Sequence[] }> {
  const { data, allowCommands, maxDepth } = setup;
  const { secrets = {}, vars = {} } = work.settings;
  const isStored = work.kind === 'stored';
  const view = isStored
    ? {
        cwd: data,
        files: storedFiles(data, work.texts),
        secretsAdvice: 'Send it in the request\'s "secrets"',
      }
    : { cwd: work.root, files: confinedFiles(work.scratch), shownAs: work.shownAs };
  const host = createHost(process.env, { ...view, tempRoot: work.scratch, allowCommands, maxDepth, secrets });
  const found = isStored ? [{ file: storedPath(data, work.id), id: work.id }] : work.found;
  const { sequences } = await loadFiles(found, host, {
    vars: new Map(Object.entries(vars)),
    isWatched: isStored,
  });
  const runs = sequences.flatMap((sequence, index) =>
    chosenRuns(sequence, isStored ? undefined : work.found[index]?.combinations),
  );
  return { host, sequences: runs.flatMap((run) => repeated(run, work.settings.repeat ?? 1)) };
}

function chosenRuns(sequence: Sequence, labels: readonly string[] | undefined): Sequence[] {
  const runs = runsOf(sequence);
  return (
    labels?.map((label) => {
      const run = runs.find(({ combination }) => combination?.label === label);
      if (run) return run;
      throw invalid('UNKNOWN_REFERENCE', 'sequences', `${sequence.file} has no combination ${quote(label)}.`);
    }) ?? runs
  );
}
