// `--last-failed`: picks the sequences that the results folder's last run left to do.
import type { Sequence } from '../language/model.js';
import { FILES } from '../report/layout.js';
import { readResults } from '../report/merge/read-results.js';
import { fileInside } from '../report/owned-folder.js';
import { UsageError } from '../system/errors.js';

/** Gives the test of whether a sequence is to run again. `all` is what would run without the flag, on any shard. */
export function leftToDo(
  all: readonly Sequence[],
  out: string,
  warn: (message: string) => void,
): (sequence: Sequence) => boolean {
  const last = fileInside(out, FILES.result) === undefined ? undefined : readResults(out)[0]?.result;
  if (!last) {
    warn(`"${out}" holds no earlier result, so every sequence runs.`);
    return () => true;
  }
  const ran = new Set(last.sequences.map(({ file, combination }) => keyOf(file, combination)));
  const failed = last.sequences.filter(({ status }) => status !== 'Succeeded');
  const failedKeys = new Set(failed.map(({ file, combination }) => keyOf(file, combination)));
  const isLeft = ({ file, combination }: Sequence): boolean => {
    const key = keyOf(file, combination?.label);
    return failedKeys.has(key) || (last.missingShards !== undefined && !ran.has(key));
  };
  if (all.some(isLeft)) return isLeft;
  if (failed[0]) {
    throw new UsageError(
      `what did not pass in the last run, such as "${failed[0].id}" in ${failed[0].file}, is not among these sequences. ` +
        'Give the paths and tags of that run, in the folder that it was started in',
    );
  }
  warn('nothing failed in the last run, so nothing runs.');
  return isLeft;
}

/** Not the id, which depends on the folder that was given and on `--repeat`. */
function keyOf(file: string, label = ''): string {
  return `${file}\n${label}`;
}
