import { attemptsOf, type ResultPath, type SequenceResult, type Sighting } from '../result.js';

/** A picture of a result that could take the place of a file of the project. */
export interface Change {
  readonly kind: 'snapshot' | 'image';
  /** Relative to the working folder. */
  readonly file: string;
  readonly picture: ResultPath;
  /** The file's picture as the run found it, unless it was missing or damaged. */
  readonly wanted?: ResultPath;
  /** For an image, what was found in its place. */
  readonly nearest?: Sighting;
  /** `--update-snapshots` has written it where the sequence ran. */
  readonly isWritten: boolean;
}

/** What a retry got past needs no new picture, unless an update is why it did. */
export function changesOf(sequence: SequenceResult): Change[] {
  const snapshots = attemptsOf(sequence).flatMap(
    (attempt) =>
      attempt.snapshots?.filter(({ outcome }) => attempt === sequence || outcome === 'updated') ?? [],
  );
  const changes = snapshots.flatMap(({ baselineFile, baseline, actual, outcome }): Change[] =>
    actual
      ? [
          {
            kind: 'snapshot',
            file: baselineFile,
            picture: actual,
            wanted: baseline,
            isWritten: outcome === 'updated',
          },
        ]
      : [],
  );
  const { wanted, nearest } = sequence.error ?? {};
  // A patch that is nothing like the image would be found in its place, and clicked.
  const isAlike = nearest && !nearest.unlike && (nearest.confidence > 0 || nearest.sameShapes);
  if (wanted?.imageFile && wanted.image && nearest?.image && isAlike) {
    changes.push({
      kind: 'image',
      file: wanted.imageFile,
      picture: nearest.image,
      wanted: wanted.image,
      nearest,
      isWritten: false,
    });
  }
  return changes;
}
