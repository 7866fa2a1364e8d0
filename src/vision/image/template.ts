import type { Picture } from '../formats/format.js';
import type { Size } from '../geometry.js';
import type { Arena } from '../kernels/arena.js';
import { resize } from '../resize.js';
import { type Landmark, landmarksOf } from './landmarks.js';
import { type Channel, Planes } from './planes.js';
import { rangesOf, type Ranges, spreadOf } from './ranges.js';
import { Strokes } from './strokes.js';

/** Fine enough to keep a digit's strokes apart, and coarse enough to hide text smoothing. */
const LUMA_RADIUS = 1;
/** JPEG and subpixel text both smear colour over several pixels. */
const BROAD_RADIUS = 3;
/** Little noise outlasts the broad blur, so a change of shade that does is held more strictly. */
const BROAD_SHARE = 0.7;
/** Times the scale. Any finer, and text that was drawn afresh at that scale no longer matches. */
const SCALED_RADIUS = 1.3;
/** Redrawn strokes differ in weight even where they line up, and a reduced image has few pixels to line up by. */
const LENIENCE = { enlarged: 1.6, reduced: 2.4, broad: 1.4 };
const CHROMA_UNIT = 128;
/** Without a floor, noise would be a large part of a plain image's contrast. */
const LEAST_CONTRAST = 48;
/** A cut-out's contrast is with whatever lies behind it. */
const CUT_OUT_CONTRAST = 128;
const FLAT_RANGE = 4;
const FAINT_RANGE = 32;

export interface Layer extends Ranges {
  /** A pixel this far outside its range scores 0. */
  readonly unit: number;
  /** Multiplies the unit for an image that was drawn afresh at another size. */
  readonly lenience?: number;
}

/** An image at one size, ready to be searched for. */
export interface Template extends Size {
  readonly scale: number;
  /** Luma comes first, since it rejects the most. */
  readonly layers: readonly Layer[];
  /** The layer that candidates are found in, and its most telling pixels. */
  readonly guide: Layer;
  readonly landmarks: readonly Landmark[];
  /** Further guides, for an image whose luma says little about where it is. */
  readonly hues: readonly { readonly layer: Layer; readonly landmarks: readonly Landmark[] }[];
  /** At any scale but 1. */
  readonly strokes: Strokes | undefined;
  readonly isFlat: boolean;
}

export function sizeAt({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export function prepareTemplate(arena: Arena, picture: Picture, scale: number): Template {
  return arena.borrow(() => templateOf(arena, picture, scale));
}

function templateOf(arena: Arena, picture: Picture, scale: number): Template {
  const size = sizeAt(picture, scale);
  const cutOut = hasTransparency(picture);
  const onBlack = cutOut ? premultiplied(picture) : picture.data;
  const planes = new Planes(arena, { ...size, data: scale === 1 ? onBlack : resize(onBlack, picture, size) });
  const ranges = (channel: Channel, radius: number): Ranges => rangesOf(planes, channel, radius, cutOut);

  const sharp = ranges('luma', 0);
  const luma = ranges('luma', scale === 1 ? LUMA_RADIUS : scaledRadius(scale));
  const broadRadius = Math.round(BROAD_RADIUS * Math.max(1, scale));
  const spread = spreadOf(luma);
  const floor = Math.min(cutOut ? CUT_OUT_CONTRAST : LEAST_CONTRAST, spread < FLAT_RANGE ? 255 : 3 * spread);
  const unit = Math.max(spreadOf(sharp), floor);
  const blurred = { ...luma, unit, lenience: scale > 1 ? LENIENCE.enlarged : LENIENCE.reduced };
  const broad = {
    ...ranges('luma', broadRadius),
    unit: Math.max(floor, BROAD_SHARE * unit),
    lenience: LENIENCE.broad,
  };
  const chroma = chromaLayers(ranges, broadRadius, CHROMA_UNIT);
  const layers: Layer[] = [blurred, broad, ...chroma];
  // A blur mixes thin strokes with the unknown background, so those are also held, loosely, pixel by pixel.
  const unblurred = { ...sharp, unit: 2 * unit, lenience: LENIENCE.enlarged };
  if (cutOut) layers.push(unblurred, ...chromaLayers(ranges, 0, 4 * CHROMA_UNIT));
  const original = (): Ranges =>
    rangesOf(new Planes(arena, { ...picture, data: onBlack }), 'luma', 0, cutOut);

  const guide = cutOut ? unblurred : blurred;
  return {
    ...size,
    scale,
    layers,
    guide,
    landmarks: landmarksOf(guide),
    hues: spread < FAINT_RANGE ? chroma.map((layer) => ({ layer, landmarks: landmarksOf(layer) })) : [],
    strokes: scale === 1 ? undefined : new Strokes(original(), scale, floor),
    isFlat: layers.every((layer) => spreadOf(layer) < FLAT_RANGE),
  };
}

function scaledRadius(scale: number): number {
  return Math.max(1, Math.round(SCALED_RADIUS * scale));
}

function chromaLayers(
  ranges: (channel: Channel, radius: number) => Ranges,
  radius: number,
  unit: number,
): Layer[] {
  return (['blue', 'red'] as const).map((channel) => ({ ...ranges(channel, radius), unit }));
}

function hasTransparency({ data }: Picture): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return true;
  return false;
}

function premultiplied({ data }: Picture): Uint8Array {
  return data.map((value, at) => (at % 4 === 3 ? value : Math.round((value * (data[at | 3] ?? 0)) / 255)));
}
