import { averageColor, colorAt, dominantColors } from './color.js';
import { ImageFinder } from './image/image-finder.js';
import { hasMoved, hasOtherStrokes, hasPaled, looksAlike, smallChange } from './motion.js';
import { PerFrame } from './recent.js';
import { TextFinder } from './text/text-finder.js';
import type { ColorShare, Rgb, Vision } from './vision.js';

const REMEMBERED_ANSWERS = 1024;

export interface VisionOptions {
  /** The folder that holds languages other than English. */
  readonly tessdata?: string;
}

/** Costs nothing until the first search. */
export function createVision({ tessdata }: VisionOptions): Vision {
  const images = new ImageFinder();
  const text = new TextFinder(tessdata);
  const averages = new PerFrame<Rgb>(REMEMBERED_ANSWERS);
  const palettes = new PerFrame<readonly ColorShare[]>(REMEMBERED_ANSWERS);
  return {
    findImage: (frame, image, query) => images.find(frame, image, query),
    findText: (frame, phrase, query) => text.findText(frame, phrase, query),
    findPattern: (frame, matcher, query) => text.findPattern(frame, matcher, query),
    readText: (frame, query) => text.readText(frame, query),
    readLabels: (frame, query) => text.readLabels(frame, query),
    colorAt,
    averageColor: (frame, region) =>
      averages.of(frame).obtain(JSON.stringify(region), () => averageColor(frame, region)),
    dominantColors: (frame, region, clusters) =>
      palettes
        .of(frame)
        .obtain(JSON.stringify([region, clusters]), () => dominantColors(frame, region, clusters)),
    hasMoved,
    smallChange,
    looksAlike,
    hasOtherStrokes,
    hasPaled,
    close: () => text.close(),
  };
}
