import { createHash } from 'node:crypto';
import { crop } from '../crop.js';
import { type Box, intersection, wholeOf } from '../geometry.js';
import { Arena } from '../kernels/arena.js';
import { PerFrame, Recent } from '../recent.js';
import { type Frame, type ReadQuery, SightError } from '../vision.js';
import { inkOf } from './ink.js';
import { labelsIn } from './labels.js';
import { ENGLISH, locateLanguage } from './languages.js';
import { findMarks } from './marks.js';
import { readLabel } from './read-label.js';
import { ReaderPool } from './reader-pool.js';
import { type Line, rowsOf } from './rows.js';
import { joinMarks } from './strips.js';
import type { Word } from './words.js';

const REMEMBERED_STRIPS = 4096;
const REMEMBERED_REGIONS = 1024;

/** Reads frames. A strip is known by its pixels, so it is read once, wherever and whenever it appears. */
export class ScreenReader {
  private readonly arena = new Arena();
  private readonly pools = new Map<string, ReaderPool>();
  private readonly strips = new Recent<Promise<Word[][]>>(REMEMBERED_STRIPS);
  private readonly frames = new PerFrame<Promise<Line[]>>(REMEMBERED_REGIONS);
  private isClosed = false;

  constructor(private readonly tessdata: string | undefined) {}

  rows(frame: Frame, { region = wholeOf(frame), language = ENGLISH }: ReadQuery): Promise<Line[]> {
    return this.frames
      .of(frame)
      .obtainAsync(JSON.stringify([region, language]), () => this.read(frame, region, language));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.pools.values()].map((pool) => pool.close()));
  }

  private async read(frame: Frame, region: Box, language: string): Promise<Line[]> {
    const pool = this.pool(language);
    const boxes = joinMarks(findMarks(this.arena, frame, region)).flatMap(({ x, y, width, height }) => {
      const bordered = { x: region.x + x - 1, y: region.y + y - 1, width: width + 1, height: height + 1 };
      return intersection(bordered, region) ?? [];
    });
    const strips = await Promise.all(
      boxes.map(async (box) => {
        const strip = crop(frame, box);
        const key = `${language} ${box.width} ${createHash('sha1').update(strip.data).digest('base64')}`;
        const labels = await this.strips.obtainAsync(key, () => readStrip(pool, strip));
        return labels.map((words) =>
          words.map((word) => ({ ...word, x: box.x + word.x, y: box.y + word.y })),
        );
      }),
    );
    return rowsOf(strips.flat());
  }

  private pool(language: string): ReaderPool {
    if (this.isClosed) throw new SightError('the text reader was closed');
    const pool =
      this.pools.get(language) ?? new ReaderPool(language, locateLanguage(language, this.tessdata));
    this.pools.set(language, pool);
    return pool;
  }
}

async function readStrip(pool: ReaderPool, strip: Frame): Promise<Word[][]> {
  const ink = inkOf(strip);
  return ink ? Promise.all(labelsIn(ink).map((label) => readLabel(pool, ink, label))) : [];
}
