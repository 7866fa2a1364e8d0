import type { Box, Point, Size } from './geometry.js';

/** One capture. It never changes, so what is derived from it can be cached by its identity. */
export interface Frame extends Size {
  /** Blue, green, red and one unused byte per pixel, row by row with no padding. */
  readonly data: Uint8Array;
}

/** A PNG or JPEG file. What is prepared from it is cached by the identity of this object. */
export interface ImageFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Rgb {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
}

export interface Match extends Box {
  readonly confidence: number;
  /** For an image's nearest miss: it has the image's shapes, whatever its colours. */
  readonly sameShapes?: true;
  /** What was read there, for text. */
  readonly text?: string;
  /** The text has a wide gap on each side. */
  readonly wholeLabel?: boolean;
  /** The text is in the letter case that was asked for. */
  readonly sameCase?: boolean;
}

export interface Finding {
  /** Best first, one per object. */
  readonly matches: readonly Match[];
  /** Why nothing could match, when that is known: the image is larger than the region, say. */
  readonly reason?: string;
  /** Nothing matched, but for that reason it may be there all the same. */
  readonly mayBeUnread?: boolean;
  /** An image search stopped at its cap of 2,000 matches, so there may be more. */
  readonly truncated?: boolean;
  /** The closest thing that is not a match. Costs extra, so it is worked out only on request. */
  nearest(): Promise<Match | undefined>;
}

export interface Query {
  /** Lies wholly inside the frame. Default: all of it. */
  readonly region?: Box;
  readonly confidence?: number;
}

export interface ImageQuery extends Query {
  readonly scales?: readonly number[];
  /** The nearest miss is then also sought in other colours, which takes several times as long. */
  readonly mayBeRecoloured?: boolean;
}

export interface ReadQuery extends Query {
  readonly language?: string;
  /** Abandons the look: it rejects with the signal's reason, and the lines that still wait are not read. */
  readonly signal?: AbortSignal;
  /**
   * For a poll that will be repeated: a search that finds nothing does not ask the slow second reader. What it
   * finds is as certain as ever, but it cannot show that text is absent.
   */
  readonly quick?: boolean;
  /** For a count: having found one, it looks as hard for more as it would for the first. */
  readonly all?: boolean;
}

export interface TextQuery extends ReadQuery {
  /** Whole words (the default), a whole label, or any part of the text. */
  readonly extent?: 'words' | 'label' | 'substring';
  readonly caseSensitive?: boolean;
}

export interface LabelQuery extends ReadQuery {
  /** The side of a tab or a field ends a label too, however narrow the gap. */
  readonly endsAtSides?: boolean;
}

/** The stretches of one line of text that count as matches. */
export type LineMatcher = (line: string) => readonly { readonly start: number; readonly end: number }[];

export interface ColorShare {
  readonly color: Rgb;
  /** From 0 to 1. */
  readonly share: number;
}

export interface SmallChange {
  readonly box: Box;
  readonly isBrighter: boolean;
}

/** Pixels in, boxes out. Every box is in the frame's pixels. Safe to call from several runs at once. */
export interface Vision {
  findImage(frame: Frame, image: ImageFile, query?: ImageQuery): Promise<Finding>;
  findText(frame: Frame, phrase: string, query?: TextQuery): Promise<Finding>;
  findPattern(frame: Frame, matcher: LineMatcher, query?: ReadQuery): Promise<Finding>;
  /** All the text in reading order: spaces between the labels of a row, line feeds between rows. */
  readText(frame: Frame, query?: ReadQuery): Promise<string>;
  /** Every label, in reading order, with its text. A label is words with a wide gap on each side. */
  readLabels(frame: Frame, query?: LabelQuery): Promise<readonly Match[]>;
  colorAt(frame: Frame, point: Point): Rgb;
  averageColor(frame: Frame, region: Box): Rgb;
  /** At most `clusters` colours, the largest share first; the same for the same pixels. */
  dominantColors(frame: Frame, region: Box, clusters: number): readonly ColorShare[];
  /** Whether two frames differ within the region by more than a caret would. */
  hasMoved(before: Frame, after: Frame, region: Box): boolean;
  /** Where two frames differ that have not moved, if they do. */
  smallChange(before: Frame, after: Frame, region: Box): SmallChange | undefined;
  /** Whether the box shows the same shapes in both frames, if a little lighter or darker. */
  looksAlike(before: Frame, after: Frame, box: Box): boolean;
  /** Whether upright strokes have come or gone in the box. Other colours and an underline make no difference. */
  hasOtherStrokes(before: Frame, after: Frame, box: Box): boolean;
  /** Whether the strokes in the box have lost most of their contrast. */
  hasPaled(before: Frame, after: Frame, box: Box): boolean;
  /** Ends the reader's threads at once; a read in progress rejects. */
  close(): Promise<void>;
}

/** The screen could not be read: the reader crashed, or its language data is missing. Never "absent". */
export class SightError extends Error {}

/** A file that cannot be searched for. The message names the file, the cause and the fix. */
export class ImageError extends Error {
  constructor(
    readonly code: 'BAD_IMAGE' | 'LIMIT_EXCEEDED',
    message: string,
  ) {
    super(message);
  }
}

/** One Tesseract code, or several joined with `+`. */
export const LANGUAGE_CODES = /^\w+(\+\w+)*$/;
