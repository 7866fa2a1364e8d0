// A sequence that opens and closes each dialog and page that was reached, and has been seen to pass.
import type { DesktopWindow } from '../desktop/desktop.js';
import { hasTitle } from '../engine/sight/titles.js';
import { literal } from '../language/template.js';
import type { Written } from '../language/write.js';
import type { Anchor, Place } from './map/atlas.js';
import type { Front } from './map/front.js';
import type { Replaying } from './replay.js';
import { isGrave } from './result.js';
import { Visit } from './visit.js';
import { Walker } from './walker.js';

/** A window, or a tab of one. */
type Stop = Anchor;

const MOST_ROUNDS = 8;
const PASSES_NEEDED = 2;
const MOST_OPEN = 6;

/** Each round leaves out the stops that went wrong in the one before. Gives nothing if no tour passes. */
export async function makeTour(around: Replaying): Promise<readonly Written[] | undefined> {
  let stops = around.atlas.places.flatMap(stopsIn);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { steps, owners, bad } = await walk(stops, around);
    for (let passes = 0; bad.size === 0; passes++) {
      if (steps.length === 0) return undefined;
      if (passes === PASSES_NEEDED) return steps;
      const index = await Visit.during(around, (visit) => visit.indexOfFailure(steps));
      if (index === undefined) continue;
      const stop = owners[index] ?? owners.at(-1);
      if (!stop || index < 0) return undefined;
      bad.add(stop);
    }
    stops = stops.filter((stop) => !bad.has(stop));
  }
  return undefined;
}

function stopsIn({ anchors }: Place): Stop[] {
  const tabs = [...anchors.values()].filter(
    ({ widget, moves }) => widget.role === 'tab' && moves.get('click')?.uses,
  );
  return [anchors.get('window') ?? [], tabs].flat();
}

interface Walk {
  readonly steps: Written[];
  /** For each step, the stop that it belongs to. */
  readonly owners: Stop[];
  readonly bad: Set<Stop>;
}

/** After a stop that goes wrong, it goes on in a fresh visit, to find the other bad ones in the same round. */
async function walk(stops: readonly Stop[], around: Replaying): Promise<Walk> {
  const done: Walk = { steps: [], owners: [], bad: new Set() };
  const left = [...stops];
  while (left.length > 0) {
    await Visit.during(around, async (visit) => {
      const walker = new Walker(visit, around.atlas, around.avoid, around.signal);
      await walker.begin();
      const atStart = walker.front?.windows ?? [];
      for (let stop = left.shift(); stop; stop = left.shift()) {
        const [from, known] = [visit.steps.length, visit.faults.all.length];
        const route = walker.routes().get(stop);
        // One that has no way to it leaves no step behind, and so spoils nothing.
        if (!route || route.first === 'restart') continue;
        const isShown = await show(stop, walker);
        const isClosed = isShown && (left[0]?.place === stop.place || (await closeDialogs(walker, atStart)));
        const added = visit.steps.slice(from);
        const hasFault = visit.faults.all.slice(known).some(({ kind }) => isGrave(kind));
        if (!isClosed || hasFault || added.some((step) => 'onFail' in step)) {
          done.bad.add(stop);
          return;
        }
        done.steps.push(...added);
        done.owners.push(...added.map(() => stop));
      }
    });
  }
  return done;
}

async function show(stop: Stop, walker: Walker): Promise<boolean> {
  if (!(await walker.reach(stop))) return false;
  const click = stop.moves.get('click');
  if (click && !(await walker.make(click))) return false;
  const { role, target, isOn } = walker.inView.get(stop) ?? {};
  if (role === 'window') return walker.visit.do({ expect: { window: target } });
  // Some tabs do not say which is selected.
  return typeof target === 'object' && (!isOn || walker.visit.do({ expect: { ...target, selected: true } }));
}

/** Until one of the windows of the start is in front. */
async function closeDialogs(walker: Walker, atStart: readonly DesktopWindow[]): Promise<boolean> {
  for (let closed = 0; closed < MOST_OPEN && walker.front && !walker.isOver; closed++) {
    const { window, windows, entries, title } = walker.front;
    // The main window may have come after those.
    if (!entries && (windows.length === 1 || atStart.some(({ id }) => id === window.id))) return true;
    await walker.leave();
    const left = walker.front as Front | undefined;
    const hasGone = title !== '' && left?.windows.every((other) => !hasTitle(other.title, title));
    if (hasGone && !(await walker.visit.do({ expect: { window: literal(title), mode: 'absent' } })))
      return false;
  }
  return false;
}
