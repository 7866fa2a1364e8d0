import { averageColor, colorAt, dominantColors } from './color.js';
import { hasMoved } from './motion.js';
import { SightError, type Vision } from './vision.js';

export interface VisionOptions {
  /** The folder that holds languages other than English. */
  readonly tessdata?: string;
}

export function createVision(options: VisionOptions): Vision {
  const unbuilt = (): Promise<never> =>
    Promise.reject(new SightError(`searching is not built yet (${options.tessdata ?? 'eng'})`));
  return {
    findImage: unbuilt,
    findText: unbuilt,
    findPattern: unbuilt,
    readText: unbuilt,
    colorAt,
    averageColor,
    dominantColors,
    hasMoved,
    close: () => Promise.resolve(),
  };
}
