import type { Box, Point } from '../geometry.js';
import { type Probe, type Run, scanRuns } from '../runs.js';
import type { Planes } from './planes.js';
import type { Layer, Template } from './template.js';

const RANKED_ROWS = 8;
/** A place stays in the ranking while its cost is below this share of a blank area's. */
const BLANK_SHARE = 0.8;
/** The first pairs are too few to drop a place on: they may be just where it differs. */
const PAIRS_OF_GRACE = 3;

/** Every position at which the landmarks are within the error, and so every position that can match. */
export function possiblePositions(screen: Planes, template: Template, positions: Box, error: number): Run[] {
  const { guide, landmarks, hues } = template;
  const base = planeFor(screen, template, guide, positions);
  const probes = [{ layer: guide, landmarks }, ...hues].map(({ layer, landmarks }) => {
    const { low, high, stride, unit } = layer;
    const plane = planeFor(screen, template, layer, positions) - base;
    const tolerance = Math.floor(error * unit);
    const probe = ({ x, y }: Point): Probe => [
      plane + y * screen.stride + x,
      Math.max(0, (low[y * stride + x] ?? 0) - tolerance),
      Math.min(255, (high[y * stride + x] ?? 0) + tolerance),
    ];
    return landmarks.flatMap(({ light, dark }) => [probe(dark), probe(light)]);
  });
  return scanRuns(screen.arena, base, screen.stride, positions, probes.flat());
}

/** Positions with the image's shapes, however faded or recoloured; the most alike first. */
export function* similarPositions(screen: Planes, template: Template, positions: Box): Generator<Point> {
  const { arena, stride } = screen;
  const pairs = pairsOf(template, stride);
  if (pairs.length < 2) return;
  const plane = planeFor(screen, template, template.guide, positions);
  const table = arena.table(pairs.flat());
  const out = arena.allocate(Math.ceil(positions.width / 16) * 12);
  const { kernels, integers } = arena;
  const ranked: number[] = [];
  for (let y = positions.y, end = y + positions.height; y < end; y += RANKED_ROWS) {
    const rows = Math.min(RANKED_ROWS, end - y);
    const found = kernels.rank(
      plane + y * stride + positions.x,
      stride,
      positions.width,
      rows,
      table,
      pairs.length,
      out,
    );
    for (let at = out / 4; at < out / 4 + found * 3; at += 3) {
      const position = (y + (integers[at + 1] ?? 0)) * stride + positions.x + (integers[at] ?? 0);
      ranked.push((integers[at + 2] ?? 0) * 2 ** 32 + position);
    }
  }
  // One number holds the cost and the position, since a typed array sorts many times faster than objects.
  for (const entry of Float64Array.from(ranked).sort()) {
    const position = entry % 2 ** 32;
    yield { x: position % stride, y: Math.floor(position / stride) };
  }
}

function pairsOf({ landmarks }: Template, stride: number): number[][] {
  const strongest = landmarks[0]?.step ?? 0;
  let blankCost = 0;
  return landmarks
    .filter(({ step }) => step >= Math.max(8, strongest / 4))
    .map(({ light, dark, step }, index) => {
      blankCost += step >> 3;
      const bound = index < PAIRS_OF_GRACE ? 255 : Math.min(255, Math.ceil(blankCost * BLANK_SHARE));
      return [light.y * stride + light.x, dark.y * stride + dark.x, step, bound];
    });
}

function planeFor(screen: Planes, { height }: Template, layer: Layer, positions: Box): number {
  return screen.rows(layer.channel, layer.radius, positions.y, positions.y + positions.height + height);
}
