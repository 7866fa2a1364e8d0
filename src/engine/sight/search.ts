import type { PointTarget, Searchable, Side, Target } from '../../language/model.js';
import { counted } from '../../system/counting.js';
import type { Span } from '../../system/pattern.js';
import { centreOf, dotAt, type Box } from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import type { Evidence } from '../events.js';
import { Miss } from '../halt.js';
import type { Values, Variables } from '../variables.js';
import { areaOf, onOwnWindow, pointIn } from './area.js';
import {
  beside,
  inReadingOrder,
  isOutOfSight,
  merged,
  nearestBeside,
  preferred,
  type Anchor,
} from './choice.js';
import type { Alternative } from './finder.js';
import { finderOf, readRegion } from './finders.js';
import type { Found } from './found.js';
import { adviseOnScrolled, containersOf, having, lyingIn, partOf } from './scopes.js';
import type { Viewpoint } from './viewpoint.js';

const LISTED_MATCHES = 10;
const SIDE_WORDS: Record<Side, string> = {
  below: 'below',
  above: 'above',
  leftOf: 'left of',
  rightOf: 'right of',
};

export async function search(target: Searchable, viewpoint: Viewpoint): Promise<Found | Miss> {
  const { view, variables } = viewpoint;
  const area = await areaOf(target.region ?? viewpoint.region, viewpoint);
  if (area instanceof Miss) return area;
  const anchors = await anchorsOf(target, viewpoint);
  if (anchors instanceof Miss) return anchors;

  const containers = await containersOf(target, viewpoint, search);
  if (containers instanceof Miss) return containers;

  const where = partOf(
    { region: area.visible, window: area.window },
    target,
    containers?.matches.map(({ control }) => control) ?? viewpoint.holders,
  );
  const alternatives = await finderOf(target).find(target, where, viewpoint);
  const own = await onOwnWindow(merged(alternatives.map(({ finding }) => finding.matches)), area, viewpoint);
  const inside = await lyingIn(own.matches, containers, viewpoint);
  const { matches: everywhere, partsOf, ...held } = await having(inside, target, where, viewpoint, search);
  const doubt =
    alternatives.find((each) => each.doubt)?.doubt ?? held.doubt ?? containers?.doubt ?? own.doubt;
  const between = target.adjacent && everywhere.length > 0 ? await wordsOn(viewpoint) : [];
  // An anchor's likeliest matches come first, but the target counts beside any.
  const readings = (['matches', 'all'] as const).map((which) =>
    anchors.map(({ side, found }): Anchor => ({ side, boxes: found[which], between })),
  );
  const reading = readings.find((each) => choose(everywhere, each, target.index).length > 0);
  const [first, ...equals] = reading ? choose(everywhere, reading, target.index) : [];
  const subject = describeTarget(target, variables);
  const seen = { frame: await view.frame(), region: where.region };
  if (!first) {
    const advice = (): Promise<string | undefined> => adviseOnScrolled(target, viewpoint, search);
    const more = {
      lacks: target,
      mayBeHidden: target.kind !== 'role',
      advice,
      ...(held.detail && { detail: held.detail }),
    };
    return missOf(subject, alternatives, everywhere, seen, more, doubt);
  }
  const storesRegion = target.kind === 'text' && target.storesRegion && target.as !== undefined;
  const text = storesRegion ? await readRegion(area.visible, viewpoint, target.language) : (first.text ?? '');
  return {
    subject,
    matches: [first, ...equals],
    stored: storedAs(target.as, text, first),
    evidence: { ...seen, wanted: alternatives[0]?.wanted },
    all: anchors.length > 0 || target.index !== undefined ? [first, ...equals] : everywhere,
    every: beside(everywhere, readings[1] ?? []),
    doubt,
    partsOf,
    landmarks: [
      ...anchors.flatMap(({ side, found }) =>
        found.isPoint ? [] : found.all.filter((box) => beside([first], [{ side, boxes: [box] }]).length > 0),
      ),
      ...partsOf(first),
      ...(containers?.landmarksOf(first) ?? []),
    ].filter((box) => !isOutOfSight(box)),
  };
}

export function storedAs(name: string | undefined, text: string, box: Box): Values | undefined {
  if (name === undefined) return undefined;
  const parts = (['x', 'y', 'width', 'height'] as const).map(
    (part) => [`${name}.${part}`, String(box[part])] as const,
  );
  return new Map([[name, text], ...parts]);
}

export function describeTarget(target: Target, variables: Variables): string {
  if (target.kind === 'point') return target.at ? 'the point' : 'the region';
  const sides = target.anchors.map(
    (anchor) => `${SIDE_WORDS[anchor.side]} ${describeTarget(anchor.target, variables)}`,
  );
  const index = target.index === undefined ? '' : `(index ${target.index})`;
  if (target.adjacent) sides[0] = `directly ${sides[0] ?? ''}`;
  const has = target.kind === 'role' && target.has && `that has ${describeTarget(target.has, variables)}`;
  const within = target.within && `in ${describeTarget(target.within, variables)}`;
  return [finderOf(target).describe(target, variables), has, within, sides.join(' and '), index]
    .filter(Boolean)
    .join(' ');
}

function choose(
  matches: readonly Match[],
  anchors: readonly Anchor[],
  index: number | undefined,
): readonly Match[] {
  if (index !== undefined) return inReadingOrder(beside(matches, anchors)).slice(index, index + 1);
  return anchors.length > 0 ? nearestBeside(matches, anchors) : preferred(matches);
}

interface FoundAnchor {
  readonly side: Side;
  readonly found: { readonly matches: readonly Box[]; readonly all: readonly Box[]; readonly isPoint?: true };
}

async function anchorsOf({ anchors }: Searchable, viewpoint: Viewpoint): Promise<FoundAnchor[] | Miss> {
  const resolved: FoundAnchor[] = [];
  for (const { side, target } of anchors) {
    const found =
      target.kind === 'point'
        ? await boxOfPoint(target, viewpoint)
        : await search(target, { ...viewpoint, offscreen: undefined, holders: undefined });
    if (found instanceof Miss) return found;
    resolved.push({
      side,
      found: 'matches' in found ? found : { matches: [found], all: [found], isPoint: true },
    });
  }
  return resolved;
}

/** Every word, but for a lone letter or a run of signs, which is how an icon or a hidden password reads. */
async function wordsOn({ run, view, signal }: Viewpoint): Promise<readonly Match[]> {
  const { vision, sequence } = run;
  const spansIn = (line: string): Span[] =>
    Array.from(line.matchAll(/\S+/g), ({ 0: word, index }) =>
      /\p{N}|\p{L}.*\p{L}|\p{Ideographic}/u.test(word) ? [{ start: index, end: index + word.length }] : [],
    ).flat();
  const query = { language: sequence.defaults.language, signal };
  return (await vision.findPattern(await view.frame(), spansIn, query)).matches;
}

export async function boxOfPoint({ at, region }: PointTarget, viewpoint: Viewpoint): Promise<Box | Miss> {
  const area = await areaOf(region, viewpoint);
  if (area instanceof Miss) return area;
  return at ? dotAt(await pointIn(area, at, viewpoint)) : area.visible;
}

function missOf(
  subject: string,
  alternatives: readonly Alternative[],
  elsewhere: readonly Match[],
  seen: Evidence,
  more: Omit<Miss, 'complaint'>,
  doubt?: Miss,
): Miss {
  if (doubt) {
    const evidence = async (): Promise<Evidence> => ({
      ...seen,
      wanted: alternatives[0]?.wanted,
      ...(await doubt.evidence?.()),
    });
    return new Miss(doubt.complaint, {
      code: doubt.code,
      detail: doubt.detail,
      isInconclusive: true,
      isPartial: doubt.isPartial,
      mayBeHidden: doubt.mayBeHidden,
      evidence,
    });
  }
  const reason = alternatives.find(({ finding }) => finding.reason)?.finding.reason;
  return new Miss(`${subject} did not appear`, {
    detail: elsewhere.length > 0 ? `it is only at ${listed(elsewhere)}` : reason,
    ...more,
    evidence: async () => {
      const misses = await Promise.all(
        alternatives.map(async ({ wanted, finding }) => ({
          wanted,
          nearest: finding.matches[0] ?? (await finding.nearest()),
        })),
      );
      const [closest] = misses.sort((a, b) => (b.nearest?.confidence ?? -1) - (a.nearest?.confidence ?? -1));
      return { ...seen, ...closest };
    },
  });
}

export function listed(matches: readonly Match[]): string {
  const showing = matches.filter((match) => !isOutOfSight(match));
  const away = matches.length - showing.length;
  if (away > 0)
    return [listed(showing), `${counted(away, 'place')} scrolled out of sight`].filter(Boolean).join(' and ');
  const places = inReadingOrder(matches)
    .slice(0, LISTED_MATCHES)
    .map(centreOf)
    .map(({ x, y }) => `${x},${y}`);
  return (
    places.join(' and ') +
    (matches.length > places.length ? ` and ${matches.length - places.length} more places` : '')
  );
}
