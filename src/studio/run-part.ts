// Runs some of a sequence's top-level steps, and says where that ended.
import type { Failure, Outcome } from '../engine/events.js';
import type { Node, Sequence } from '../language/model.js';
import type { Session } from '../session/session.js';
import { intersection, grown, wholeOf } from '../vision/geometry.js';
import { encodePng } from '../vision/image-file.js';
import { dataUrl } from './offers.js';
import type { FailureView, RequestOf } from './protocol.js';

export interface Part {
  readonly from: number;
  /** The first step that is left out. */
  readonly to: number;
  readonly needsFreshDisplay: boolean;
}

export interface Progress {
  readonly line?: number;
  readonly activity: string;
}

export function partOf(
  { part, line }: RequestOf<'run'>,
  steps: readonly Node[],
  nextLine: number | undefined,
): Part {
  const atLine = Math.max(
    0,
    steps.findLastIndex(({ place }) => place.line <= line),
  );
  const next = nextLine === undefined ? undefined : steps.filter(({ place }) => place.line < nextLine).length;
  const to = steps.length;
  switch (part) {
    case 'all':
      return { from: 0, to, needsFreshDisplay: true };
    case 'rest':
      return { from: next ?? to, to, needsFreshDisplay: false };
    case 'step':
      return { from: atLine, to: atLine + 1, needsFreshDisplay: false };
    case 'from':
      return { from: atLine, to, needsFreshDisplay: false };
    case 'to':
      return next !== undefined && next <= atLine
        ? { from: next, to: atLine, needsFreshDisplay: false }
        : { from: 0, to: atLine, needsFreshDisplay: true };
  }
}

/** `finally` would undo what the author is about to look at, so it runs only after the last step has succeeded. */
export async function runPart(
  session: Session,
  sequence: Sequence,
  { from, to }: Part,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Outcome & { readonly next?: Node }> {
  const all = sequence.steps ?? [];
  let current = all[from];
  let progress: Progress = { activity: '' };
  const stopListening = session.on((event) => {
    if (event.type === 'look' && event.miss)
      onProgress({ ...progress, activity: `Waiting, since ${event.miss}` });
    if (event.type !== 'stepStart' && event.type !== 'blockStart') return;
    const node = event.type === 'stepStart' ? event.step : event.block;
    if (all.includes(node)) current = node;
    const line = node.place.file === sequence.file ? node.place.line : progress.line;
    onProgress((progress = { line, activity: `Running: ${node.name}` }));
  });
  try {
    const outcome = await session.run({ ...sequence, steps: all.slice(from, to), finally: [] }, signal);
    if (outcome.status !== 'Succeeded') return { ...outcome, next: current };
    if (to < all.length || sequence.finally.length === 0) return { ...outcome, next: all[to] };
    return await session.run({ ...sequence, steps: [] }, signal);
  } finally {
    stopListening();
  }
}

export async function viewOf(failure: Failure): Promise<FailureView> {
  const { code, message, place, wanted, nearest, candidates, frame } = failure;
  const around = nearest && frame && intersection(grown(nearest, 6), wholeOf(frame));
  return {
    code,
    message,
    place: `${place.file}:${place.line}`,
    wanted: wanted && ('text' in wanted ? { text: wanted.text } : { picture: dataUrl(wanted.image.bytes) }),
    nearest: nearest && {
      text: nearest.text ?? `score ${nearest.confidence.toFixed(2)}`,
      picture: frame && around && dataUrl(await encodePng(frame, around)),
    },
    boxes: (candidates ?? (nearest ? [nearest] : [])).map(({ x, y, width, height }) => ({
      x,
      y,
      width,
      height,
    })),
  };
}
