import { type Box, intersection, type Point } from '../geometry.js';

/** In the pixels of the smaller picture: about one letter, and how far a letter strays when drawn at another size. */
const TILE = 8;
export const STRAY = { x: 2.5, y: 1.2 };

/** The shortest first. */
export function shiftsWithin(reach: Point): Point[] {
  const shifts: Point[] = [];
  for (let y = -reach.y; y <= reach.y; y++) for (let x = -reach.x; x <= reach.x; x++) shifts.push({ x, y });
  return shifts.sort((a, b) => a.x ** 2 + a.y ** 2 - b.x ** 2 - b.y ** 2);
}

/** Tiles overlap by half, so that no mark on the screen can slip between two that have shifted apart. */
export function* tilesOf(area: Box, scale: number): Generator<Box> {
  const side = Math.round(TILE * Math.max(1, scale));
  for (let y = 0; y === 0 || y + side / 2 < area.height; y += side >> 1) {
    for (let x = 0; x === 0 || x + side / 2 < area.width; x += side >> 1) {
      const tile = intersection(area, { x: area.x + x, y: area.y + y, width: side, height: side });
      if (tile) yield tile;
    }
  }
}
