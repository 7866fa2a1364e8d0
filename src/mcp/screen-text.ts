// The screen in few words, since an agent pays for each.
import type { Perception } from '../session/perceive.js';
import { indented, linesOf, type Line } from '../session/perception-lines.js';
import { centreOf } from '../vision/geometry.js';

const MOST_BYTES = 7500;
const MOST_BYTES_GONE = 1000;
/** More than this have moved together, as when a list scrolls, and their places say little. */
const MOST_MOVED = 10;

export function describeScreen(seen: Perception): string {
  const { windows, controls, texts } = linesOf(seen);
  const heading = `Screen ${seen.width}x${seen.height}. Each place is a centre.`;
  // Text comes last, and must not be crowded out by a window that is full of controls.
  const shownTexts = within(MOST_BYTES / 3, texts.map(placed));
  const rest = within(MOST_BYTES - Buffer.byteLength(shownTexts.join('\n')), [
    ...windows.map(({ text, box }) => `${text} x=${box.x} y=${box.y} ${box.width}x${box.height}`),
    ...controls.map((line) => (line.isFrame ? indented(line) : placed({ ...line, text: indented(line) }))),
  ]);
  const lines = [...rest, ...within(MOST_BYTES - Buffer.byteLength(rest.join('\n')), texts.map(placed))];
  return [heading, ...(lines.length > 0 ? lines : ['Nothing is on it. Start a program with "launch".'])].join(
    '\n',
  );
}

export function describeChange(before: Perception | undefined, after: Perception): string {
  if (!before) return describeScreen(after);
  const [was, now] = [before, after].map((seen) =>
    Object.values(linesOf(seen))
      .flat()
      .filter(({ isFrame }) => !isFrame),
  ) as [Line[], Line[]];
  const wasPlaced = new Set(was.map(placed));
  const changed = now.filter((line) => !wasPlaced.has(placed(line)));
  const moved = changed.filter(({ text }) => was.some((line) => line.text === text));
  const isShift = moved.length > MOST_MOVED;
  const added = [...new Set(changed.filter((line) => !isShift || !moved.includes(line)).map(placed))];
  const gone = was.filter(({ text }) => !now.some((line) => line.text === text));
  if (changed.length + gone.length === 0) return 'No window, control or text has changed.';
  return [
    'On screen, + is new or has moved, and - has gone:',
    ...within(
      MOST_BYTES - MOST_BYTES_GONE,
      added.map((line) => `+ ${line}`),
    ),
    ...(isShift ? [`+ ${moved.length} more that were there before have moved.`] : []),
    ...within(
      MOST_BYTES_GONE,
      gone.map(({ text }) => `- ${text}`),
    ),
  ].join('\n');
}

function placed({ text, box }: Line): string {
  const { x, y } = centreOf(box);
  return `${text} ${x},${y}`;
}

function within(bytes: number, lines: readonly string[]): string[] {
  let used = 0;
  const kept = lines.filter((line) => (used += Buffer.byteLength(line) + 1) <= bytes);
  const left = lines.length - kept.length;
  return left > 0 ? [...kept, `… and ${left} more. Look at a region to see them.`] : kept;
}
