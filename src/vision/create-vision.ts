import { averageColor, colorAt, dominantColors } from './color.js';
import { ImageFinder } from './image/image-finder.js';
import { hasMoved } from './motion.js';
import { ScreenReader } from './text/screen-reader.js';
import { searchPattern, searchPhrase } from './text/text-search.js';
import type { Vision } from './vision.js';

export interface VisionOptions {
  /** The folder that holds languages other than English. */
  readonly tessdata?: string;
}

/** Costs nothing until the first search. */
export function createVision({ tessdata }: VisionOptions): Vision {
  const images = new ImageFinder();
  const reader = new ScreenReader(tessdata);
  return {
    findImage: (frame, image, query) => images.find(frame, image, query),
    findText: async (frame, phrase, query = {}) =>
      searchPhrase(await reader.rows(frame, query), phrase, query),
    findPattern: async (frame, matcher, query = {}) =>
      searchPattern(await reader.rows(frame, query), matcher, query.confidence),
    readText: async (frame, query = {}) =>
      (await reader.rows(frame, query)).map(({ text }) => text).join('\n'),
    colorAt,
    averageColor,
    dominantColors,
    hasMoved,
    close: () => reader.close(),
  };
}
