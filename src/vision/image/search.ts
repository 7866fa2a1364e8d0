import { type Box, overlapsMostly, type Point } from '../geometry.js';
import { type Blob, blobsOf } from '../runs.js';
import type { Match } from '../vision.js';
import { possiblePositions, similarPositions } from './candidates.js';
import { Judge } from './judge.js';
import type { Planes } from './planes.js';
import type { Template } from './template.js';

/** How many of the most similar places may fail before the less similar ones are given up. */
const PATIENCE = 24;
const NEAR_MISSES = 6;
const MOST_MATCHES = 2000;

/** One search for one template, which fits in the region. */
export class Search {
  private readonly judge: Judge;
  /** Where the template's top left corner can be. */
  private readonly positions: Box;

  constructor(
    private readonly screen: Planes,
    private readonly template: Template,
    region: Box,
  ) {
    this.judge = new Judge(screen, template);
    this.positions = {
      ...region,
      width: region.width - template.width + 1,
      height: region.height - template.height + 1,
    };
  }

  /** May hold overlapping matches of one object. */
  matches(confidence: number): Match[] {
    const limit = 1 - confidence + 1e-9;
    const found: Match[] = [];
    for (const blob of blobsOf(possiblePositions(this.screen, this.template, this.positions, limit), {
      diagonally: true,
    })) {
      if (found.length < MOST_MATCHES) found.push(...this.matchesIn(blob, limit));
    }
    return this.template.scale === 1 ? found : [...found, ...this.redrawnMatches(limit)];
  }

  /** The best scored of the most similar places, apart from the matches. */
  nearest(matches: readonly Box[]): Match | undefined {
    const isFree = (at: Point): boolean => !matches.some((match) => overlapsMostly(match, this.boxAt(at)));
    const few = (places: Iterable<Point>): Point[] => {
      const free: Point[] = [];
      for (const at of places) if (isFree(at) && free.push(at) === NEAR_MISSES) break;
      return free;
    };
    let places = few(similarPositions(this.screen, this.template, this.positions));
    for (let error = 0.25; places.length === 0 && error * this.template.guide.unit < 1024; error *= 2) {
      const runs = possiblePositions(this.screen, this.template, this.positions, error);
      places = few(runs.map(({ start, y }) => ({ x: start, y })));
    }
    let best: Match | undefined;
    for (const at of places) {
      const limit = best ? 1 - best.confidence : Infinity;
      const error = this.template.scale === 1 ? this.judge.rigid(at, limit) : this.judge.elastic(at, limit);
      if (!best || error < limit) best = this.matchAt(at, error);
    }
    return best;
  }

  /** A blob of candidates is usually one object, but the landmarks cannot tell apart what differs only in hue. */
  private matchesIn(blob: Blob, limit: number): Match[] {
    if (this.template.isFlat) return this.flatMatchIn(blob, limit);
    const found: Match[] = [];
    for (const { y, start, end } of blob.runs) {
      const near = found.filter((match) => match.y + match.height > y);
      for (let x = start; x < end && found.length < MOST_MATCHES; x++) {
        const box = this.boxAt({ x, y });
        const rival = near.find((match) => overlapsMostly(match, box));
        if (rival?.confidence === 1) continue;
        const error = this.judge.rigid(box, rival ? 1 - rival.confidence - 1e-6 : limit);
        if (error === Infinity) continue;
        const match = this.matchAt(box, error);
        for (const list of [found, near]) list[rival ? list.indexOf(rival) : list.length] = match;
      }
    }
    return found;
  }

  /** A plain image fits all over a larger plain area, which is one object: its middle is tried first. */
  private flatMatchIn({ runs }: Blob, limit: number): Match[] {
    const middle = runs[runs.length >> 1];
    const centre = middle
      ? [
          {
            y: middle.y,
            start: (middle.start + middle.end) >> 1,
            end: ((middle.start + middle.end) >> 1) + 1,
          },
        ]
      : [];
    for (const { y, start, end } of [...centre, ...runs]) {
      for (let x = start; x < end; x++) {
        const error = this.judge.rigid({ x, y }, limit);
        if (error < Infinity) return [this.matchAt({ x, y }, error)];
      }
    }
    return [];
  }

  private redrawnMatches(limit: number): Match[] {
    const found: Match[] = [];
    let failures = 0;
    for (const at of similarPositions(this.screen, this.template, this.positions)) {
      if (failures === PATIENCE || found.length === MOST_MATCHES) break;
      if (found.some((match) => overlapsMostly(match, this.boxAt(at)))) continue;
      const error = this.judge.elastic(at, limit);
      if (error === Infinity) failures++;
      else found.push(this.matchAt(at, error));
    }
    return found;
  }

  private boxAt({ x, y }: Point): Box {
    return { x, y, width: this.template.width, height: this.template.height };
  }

  private matchAt(at: Point, error: number): Match {
    return { ...this.boxAt(at), confidence: Math.max(0, 1 - error) };
  }
}
