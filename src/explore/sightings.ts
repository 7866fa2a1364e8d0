// The faults that the search has come upon, one for each cause.
import type { Written } from '../language/write.js';
import { clip } from '../report/wording.js';
import { counted } from '../system/counting.js';
import { grown, intersection, wholeOf } from '../vision/geometry.js';
import { encodePng } from '../vision/image-file.js';
import type { Fault, Picture } from './fault-log.js';
import type { Move, Place } from './map/atlas.js';
import { generalised, type Front } from './map/front.js';
import { idOf, isGrave } from './result.js';

/** How the search came to a fault. */
export interface Way {
  readonly last: Move;
  /** The moves whose effects may have lasted until then, oldest first. */
  readonly earlier: readonly Move[];
  /** Those of them that `last` had not followed before. */
  readonly suspects: readonly Move[];
}

export interface Sighting extends Omit<Fault, 'picture'> {
  readonly way?: Way;
  readonly png?: Uint8Array;
  readonly isConfirmed: boolean;
}

/** Of each kind. */
const MOST_SIGHTINGS = 40;
const LONGEST_TITLE = 160;
/** Around the windows, for their frames. */
const MARGIN = 28;

export class Sightings {
  private readonly byId = new Map<string, Sighting>();

  constructor(
    private readonly keepsPictures: boolean,
    private readonly onNew: (sighting: Sighting) => void,
  ) {}

  get all(): Sighting[] {
    return [...this.byId.values()];
  }

  async addFault({ picture, ...fault }: Fault, way?: Way): Promise<void> {
    await this.add({ ...fault, way, isConfirmed: !isGrave(fault.kind) }, picture);
  }

  /** One for each role in each window. */
  async addUnnamed(
    { widgets, frame, window }: Front,
    place: Place,
    steps: readonly Written[],
  ): Promise<void> {
    const unnamed = place.isPassedOver ? [] : widgets.filter(({ isUnnamed }) => isUnnamed);
    for (const role of new Set(unnamed.map((widget) => widget.role))) {
      const boxes = unnamed.filter((widget) => widget.role === role).map(({ box }) => box);
      const places = boxes.map(({ x, y }) => `${x - window.box.x},${y - window.box.y}`);
      const sighting: Sighting = {
        kind: 'unnamed',
        cause: `${generalised(place.title)} ${role}`,
        headline: `${counted(boxes.length, 'control')} of role ${role} in ${place.title || 'a window with no title'}`,
        output: `At ${places.join(' and ')} in the window`,
        steps: [...steps],
        isConfirmed: true,
      };
      await this.add(sighting, { frame, area: window.box });
    }
  }

  /** Shrinking may show that two have one cause. Then the better stays. */
  replace(old: Sighting, next: Sighting): void {
    if (this.byId.get(idFor(old)) === old) this.byId.delete(idFor(old));
    const twin = this.byId.get(idFor(next));
    if (!twin?.isConfirmed) this.byId.set(idFor(next), next);
  }

  private async add(sighting: Sighting, picture?: Picture): Promise<void> {
    const id = idFor(sighting);
    if (this.byId.has(id) || this.all.filter(({ kind }) => kind === sighting.kind).length >= MOST_SIGHTINGS)
      return;
    this.byId.set(id, sighting);
    this.onNew(sighting);
    if (this.keepsPictures && picture) this.byId.set(id, { ...sighting, png: await pngOf(picture) });
  }
}

export function pngOf({ frame, area }: Picture): Promise<Uint8Array> {
  return encodePng(frame, area && intersection(grown(area, MARGIN), wholeOf(frame)));
}

export function idFor({ kind, cause, isBare, way }: Sighting): string {
  return idOf(kind, isBare && way ? `${cause} ${causeIn(way.last)}` : cause);
}

export function titleOf({ kind, headline, isBare, way, steps }: Sighting): string {
  const isAtStart = steps.length === 0 && kind !== 'unnamed';
  const when = isAtStart ? ' as it started' : isBare && way ? ` after ${describeMove(way.last)}` : '';
  return clip(`${isBare ? 'The program ' : ''}${headline}${when}`, LONGEST_TITLE);
}

/** A command is the same in a menu and on a toolbar, but each dialog has its own OK. */
function causeIn({ name, variant, anchor: { place, widget } }: Move): string {
  const what = widget.role === 'window' && name === widget.name ? variant : name.toLowerCase();
  return `${place.isDialog ? generalised(place.title) : ''} ${what}`;
}

function describeMove({ control, variant, depth, anchor: { place, widget } }: Move): string {
  const what = widget.role === 'window' && depth === 0 ? `${variant} on its window` : control.label;
  return place.isDialog && place.title ? `${what} in ${place.title}` : what;
}
