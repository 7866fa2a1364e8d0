import type { Attempt, ErrorResult, ResultPath, SequenceResult } from './result.js';

export type Role = 'failure' | 'output' | 'film' | 'screenshot' | 'video' | 'tree' | 'treeText';
type Change = (file: ResultPath, role: Role) => ResultPath;

/** The same result with each path of a file passed through `change`. */
export function mapFiles(sequence: SequenceResult, change: Change): SequenceResult {
  const earlierAttempts = sequence.earlierAttempts?.map((attempt) => mapAttempt(attempt, change));
  return { ...sequence, ...mapAttempt(sequence, change), earlierAttempts };
}

export function filesOf(sequence: SequenceResult): Map<ResultPath, Role> {
  const files = new Map<ResultPath, Role>();
  mapFiles(sequence, (file, role) => {
    files.set(file, role);
    return file;
  });
  return files;
}

function mapAttempt(attempt: Attempt, change: Change): Attempt {
  return {
    ...attempt,
    error: attempt.error && mapError(attempt.error, change),
    rules: attempt.rules.map((rule) =>
      rule.error ? { ...rule, error: mapError(rule.error, change) } : rule,
    ),
    film: attempt.film?.map((frame) => ({
      ...frame,
      image: change(frame.image, 'film'),
      tree: frame.tree && change(frame.tree, 'tree'),
    })),
    screenshots: attempt.screenshots?.map((shot) => ({ ...shot, image: change(shot.image, 'screenshot') })),
    outputs: attempt.outputs?.map((output) => ({ ...output, log: change(output.log, 'output') })),
    snapshots: attempt.snapshots?.map((snapshot) => ({
      ...snapshot,
      baseline: snapshot.baseline && change(snapshot.baseline, 'failure'),
      actual: snapshot.actual && change(snapshot.actual, 'failure'),
      difference: snapshot.difference && change(snapshot.difference, 'failure'),
    })),
    video: attempt.video && change(attempt.video, 'video'),
  };
}

function mapError(error: ErrorResult, change: Change): ErrorResult {
  const { screenshot, wanted, nearest, tree, treeText } = error;
  return {
    ...error,
    screenshot: screenshot && change(screenshot, 'failure'),
    tree: tree && change(tree, 'tree'),
    treeText: treeText && change(treeText, 'treeText'),
    wanted: wanted && { ...wanted, image: wanted.image && change(wanted.image, 'failure') },
    nearest: nearest && { ...nearest, image: nearest.image && change(nearest.image, 'failure') },
  };
}
