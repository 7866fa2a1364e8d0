import type { Picture } from '../formats/format.js';
import { type Box, grown, type Size, wholeOf } from '../geometry.js';
import type { Arena } from '../kernels/arena.js';
import { resize } from '../resize.js';
import { type Landmark, landmarksOf } from './landmarks.js';
import { type Channel, Planes } from './planes.js';

/** Fine enough to keep a digit's strokes apart, and coarse enough to hide text smoothing. */
const LUMA_RADIUS = 1;
/** JPEG and subpixel text both smear colour over several pixels. */
const BROAD_RADIUS = 3;
/** Little noise outlasts the broad blur, so a change of shade that does is held more strictly. */
const BROAD_SHARE = 0.7;
/** Times the scale. Any finer, and text that was drawn afresh at that scale no longer matches. */
const SCALED_RADIUS = 1.3;
const CHROMA_UNIT = 128;
/** Without a floor, noise would be a large part of a plain image's contrast. */
const LEAST_CONTRAST = 48;
/** A cut-out's contrast is with whatever lies behind it. */
const CUT_OUT_CONTRAST = 128;
/** A wider blur would overflow the kernel's 16-bit sums. */
const WIDEST_RADIUS = 60;
const FLAT_RANGE = 4;
const FAINT_RANGE = 32;

/** What one channel of the screen may hold, at one blur, under each pixel of the image. */
export interface Ranges {
  readonly channel: Channel;
  readonly radius: number;
  /** The part of the image whose blur owes nothing to its surroundings. */
  readonly area: Box;
  readonly stride: number;
  readonly low: Uint8Array;
  readonly high: Uint8Array;
}

export interface Layer extends Ranges {
  /** A pixel this far outside its range scores 0. */
  readonly unit: number;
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
  readonly isFlat: boolean;
}

export function sizeAt({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export function prepareTemplate(arena: Arena, picture: Picture, scale: number): Template {
  const size = sizeAt(picture, scale);
  const cutOut = hasTransparency(picture);
  const onBlack = cutOut ? premultiplied(picture) : picture.data;
  const mark = arena.used;
  const planes = new Planes(arena, { ...size, data: scale === 1 ? onBlack : resize(onBlack, picture, size) });
  const ranges = (channel: Channel, radius: number): Ranges => rangesOf(planes, channel, radius, cutOut);

  const sharp = ranges('luma', 0);
  const luma = ranges('luma', scale === 1 ? LUMA_RADIUS : scaledRadius(scale));
  const broadRadius = Math.round(BROAD_RADIUS * Math.max(1, scale));
  const spread = spreadOf(luma);
  const floor = Math.min(cutOut ? CUT_OUT_CONTRAST : LEAST_CONTRAST, spread < FLAT_RANGE ? 255 : 3 * spread);
  const unit = Math.max(spreadOf(sharp), floor);
  const blurred = { ...luma, unit };
  const broad = { ...ranges('luma', broadRadius), unit: Math.max(floor, BROAD_SHARE * unit) };
  const chroma = chromaLayers(ranges, broadRadius, CHROMA_UNIT);
  const layers = [blurred, ...(scale === 1 ? [broad] : []), ...chroma];
  // A blur mixes thin strokes with the unknown background, so those are also held, loosely, pixel by pixel.
  const unblurred = { ...sharp, unit: 2 * unit };
  if (cutOut) layers.push(unblurred, ...chromaLayers(ranges, 0, 4 * CHROMA_UNIT));
  arena.used = mark;

  const guide = cutOut ? unblurred : blurred;
  return {
    ...size,
    scale,
    layers,
    guide,
    landmarks: landmarksOf(guide),
    hues: spread < FAINT_RANGE ? chroma.map((layer) => ({ layer, landmarks: landmarksOf(layer) })) : [],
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

function rangesOf(planes: Planes, channel: Channel, wantedRadius: number, cutOut: boolean): Ranges {
  const { arena, stride, width, height } = planes;
  const radius = Math.min(wantedRadius, WIDEST_RADIUS, Math.floor((Math.min(width, height) - 1) / 2));
  const copy = (address: number): Uint8Array => arena.bytes.slice(address, address + stride * height);
  const values = copy(planes.rows(channel, radius));
  const shape = { channel, radius, stride, area: grown(wholeOf(planes), -radius) };
  if (!cutOut) return { ...shape, low: values, high: values };

  // What shows through can only add to luma, but can move chroma either way.
  const slack = copy(planes.rows('transparency', radius));
  const below = channel === 'luma' ? 0 : 0.5;
  const moved = (share: number): Uint8Array =>
    values.map((value, at) => Math.max(0, Math.min(255, Math.round(value + (slack[at] ?? 0) * share))));
  return { ...shape, low: moved(-below), high: moved(1 - below) };
}

/** How far apart the lightest and darkest pixels are certain to be. */
function spreadOf({ area, stride, low, high }: Ranges): number {
  let lightest = 0;
  let darkest = 255;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let at = y * stride + area.x, end = at + area.width; at < end; at++) {
      lightest = Math.max(lightest, low[at] ?? 0);
      darkest = Math.min(darkest, high[at] ?? 0);
    }
  }
  return Math.max(0, lightest - darkest);
}

function hasTransparency({ data }: Picture): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return true;
  return false;
}

function premultiplied({ data }: Picture): Uint8Array {
  return data.map((value, at) => (at % 4 === 3 ? value : Math.round((value * (data[at | 3] ?? 0)) / 255)));
}
