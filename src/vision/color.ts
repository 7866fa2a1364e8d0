import type { Box, Point } from './geometry.js';
import type { ColorShare, Frame, Rgb } from './vision.js';

/** Colours that agree in the top four bits of each channel start in one bin. */
const BINS = 1 << 12;
/** Shades nearer than this are one colour to the eye, so they do not get a cluster each. */
const SAME_COLOR_DISTANCE = 24;
const MOST_ROUNDS = 16;

/** The sums of each channel over `count` pixels. */
interface Tally {
  red: number;
  green: number;
  blue: number;
  count: number;
}

export function colorAt({ data, width }: Frame, { x, y }: Point): Rgb {
  const at = (y * width + x) * 4;
  return { red: data[at + 2] ?? 0, green: data[at + 1] ?? 0, blue: data[at] ?? 0 };
}

export function averageColor(frame: Frame, region: Box): Rgb {
  return meanOf(total(histogram(frame, region)));
}

/** k-means over a histogram. Its seeds are chosen without chance, so the same pixels give the same answer. */
export function dominantColors(frame: Frame, region: Box, clusters: number): ColorShare[] {
  const bins = histogram(frame, region).sort((a, b) => b.count - a.count);
  let groups = seeds(bins, clusters);
  for (let round = 0; round < MOST_ROUNDS; round++) groups = regroup(bins, groups.map(meanOf));
  return groups
    .map((group) => ({ color: meanOf(group), share: group.count / (region.width * region.height) }))
    .sort((a, b) => b.share - a.share);
}

function histogram({ data, width }: Frame, region: Box): Tally[] {
  const bins = new Array<Tally | undefined>(BINS).fill(undefined);
  for (let y = region.y; y < region.y + region.height; y++) {
    const start = (y * width + region.x) * 4;
    for (let at = start; at < start + region.width * 4; at += 4) {
      const blue = data[at] ?? 0;
      const green = data[at + 1] ?? 0;
      const red = data[at + 2] ?? 0;
      const index = ((red >> 4) << 8) | (green & 0xf0) | (blue >> 4);
      const bin = (bins[index] ??= { red: 0, green: 0, blue: 0, count: 0 });
      bin.red += red;
      bin.green += green;
      bin.blue += blue;
      bin.count++;
    }
  }
  return bins.filter((bin) => bin !== undefined);
}

/** The fullest bin, then each time the bin that the seeds so far explain worst. */
function seeds(bins: readonly Tally[], clusters: number): Tally[] {
  const chosen = bins.slice(0, 1);
  while (chosen.length < clusters) {
    const centres = chosen.map(meanOf);
    const errors = bins.map((bin) => {
      const gap = Math.min(...centres.map((centre) => distance(centre, meanOf(bin))));
      return gap < SAME_COLOR_DISTANCE ? 0 : gap * bin.count;
    });
    const worst = Math.max(...errors);
    const next = bins[errors.indexOf(worst)];
    if (worst === 0 || !next) break;
    chosen.push(next);
  }
  return chosen;
}

function regroup(bins: readonly Tally[], centres: readonly Rgb[]): Tally[] {
  const members = centres.map((): Tally[] => []);
  for (const bin of bins) {
    const color = meanOf(bin);
    const distances = centres.map((centre) => distance(centre, color));
    members[distances.indexOf(Math.min(...distances))]?.push(bin);
  }
  return members.filter((group) => group.length > 0).map(total);
}

function total(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((all, tally) => all + tally[key], 0);
  return { red: sum('red'), green: sum('green'), blue: sum('blue'), count: sum('count') };
}

function meanOf({ red, green, blue, count }: Tally): Rgb {
  return { red: Math.round(red / count), green: Math.round(green / count), blue: Math.round(blue / count) };
}

function distance(a: Rgb, b: Rgb): number {
  return Math.sqrt((a.red - b.red) ** 2 + (a.green - b.green) ** 2 + (a.blue - b.blue) ** 2);
}
