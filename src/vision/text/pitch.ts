import type { Box } from '../geometry.js';

/** Fewer letters can line up by chance in any font. */
const FEWEST_CELLS = 6;
/** In pitches: how far from the middle of its column a letter such as `r` is drawn. */
const OFF_CENTRE = 0.22;

/** The distance from one character to the next, if they all stand in columns: a terminal, an editor, a number. */
export function pitchOf(cells: readonly Box[]): number | undefined {
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last || cells.length < FEWEST_CELLS) return undefined;
  const steps = cells.slice(1).map((cell, index) => distance(cells[index] ?? cell, cell));
  const usual = steps.toSorted((a, b) => a - b)[(steps.length - 1) >> 1] ?? 1;
  const pitch =
    distance(first, last) / steps.reduce((columns, step) => columns + Math.round(step / usual), 0);
  const drifts = cells.map((cell) => distance(first, cell) / pitch).map((at) => at - Math.round(at));
  const middle = drifts.reduce((sum, drift) => sum + drift) / drifts.length;
  const isRegular = drifts.every((drift) => Math.abs(drift - middle) <= OFF_CENTRE);
  return isRegular && cells.every(({ width }) => width <= 1.15 * pitch) ? pitch : undefined;
}

/** How many columns lie from one cell to another, both included. */
export function columnsSpanned(from: Box, to: Box, pitch: number): number {
  return 1 + Math.round(distance(from, to) / pitch);
}

function distance(from: Box, to: Box): number {
  return to.x + to.width / 2 - from.x - from.width / 2;
}
