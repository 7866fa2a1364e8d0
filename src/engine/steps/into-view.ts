// A step whose control is only scrolled out of sight turns the wheel until it shows.
import type { Control, Role, Way } from '../../desktop/controls/controls.js';
import type { Direction } from '../../desktop/desktop.js';
import type { Searchable } from '../../language/model.js';
import {
  centreOf,
  contains,
  dotAt,
  intersection,
  rightOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import { Miss } from '../halt.js';
import { settle } from '../observe.js';
import { ambiguity } from '../sight/aim.js';
import { isControl } from '../sight/controls.js';
import type { NarrowedSearch } from '../sight/named-controls.js';
import { pointOn } from '../sight/reach.js';
import { search } from '../sight/search.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import type { Plan } from './plan.js';
import { scrolling } from './gestures.js';

type Act = (plan: Plan<[]>, attempt: StepAttempt) => Promise<unknown>;

/** The wheel changes the value of these. */
const TURNED: readonly Role[] = ['spinbutton', 'combobox', 'slider', 'tab'];
/** These would scroll themselves. */
const SCROLLED: readonly Role[] = ['table', 'list', 'tree', 'textbox'];
const MOST_NOTCHES = 200;
/** A toolkit may ignore the first turn after the pointer has come. */
const MOST_STALLS = 2;
const EDGE = 3;

/** Looks until there is no miss. What is only scrolled away is brought in, once the program has had its moment to show it. */
export async function untilInView<T>(
  attempt: StepAttempt,
  act: Act,
  look: () => Promise<T | Miss>,
): Promise<T> {
  const { run, deadline } = attempt.context;
  const { clock, times, rest, screen } = run;
  const start = clock.now();
  let dueAt: number | undefined;
  let searchedAt = -Infinity;
  let twins: Miss | undefined;
  for (;;) {
    const seen = await look();
    if (!(seen instanceof Miss)) return seen;
    const target = screen.isLive ? toBringIn(seen.lacks) : undefined;
    dueAt = target && (dueAt ?? clock.now() + times.moment);
    const isDue =
      dueAt !== undefined && clock.now() >= dueAt && screen.changedAt >= searchedAt && !attempt.isLastLook;
    const isLate = clock.now() >= start + times.scrolling;
    if (target && isDue && (isLate || (await rest.idleMs(deadline)) >= times.moment)) {
      searchedAt = clock.now() + 1;
      const control = await attempt.lookAside((viewpoint) => outOfSight(target, viewpoint));
      twins = control instanceof Miss && control.code === 'AMBIGUOUS_TARGET' ? control : undefined;
      if (control && !(control instanceof Miss) && (await scrollTo(control, seen, attempt, act))) continue;
      // A long table is slow to read, and must not keep the step from seeing what it waits for.
      dueAt = clock.now() + times.repeat + (clock.now() - searchedAt);
    }
    await attempt.again((target && twins) ?? seen);
  }
}

/** Anchors and an index go by what shows, and the steps that open a list scroll it themselves. */
function toBringIn(target: Searchable | undefined): NarrowedSearch | undefined {
  if (target?.kind !== 'role') return undefined;
  const { offscreen, anchors, index, among, key }: NarrowedSearch = target;
  return (offscreen ?? (anchors.length === 0 && (index ?? among ?? key) === undefined)) ? target : undefined;
}

async function outOfSight(target: NarrowedSearch, given: Viewpoint): Promise<Control | Miss | undefined> {
  const viewpoint = { ...given, offscreen: true };
  let found = await search(target, viewpoint);
  // A list that does not tell all its items still tells one of which an edge shows.
  if (found instanceof Miss && found.isPartial) found = await search(target, given);
  // GTK 3 does not tell where a field is that does not show, so nothing ties it to the label beside it.
  if (found instanceof Miss && target.noun && target.name !== undefined)
    found = await search({ ...target, roles: ['label'] }, viewpoint);
  if (found instanceof Miss) return undefined;
  const [first, second] = found.matches.filter((match) => !isControl(match) || !match.control.blocked);
  if (second) return ambiguity(found, viewpoint);
  for (const { control } of first ? [first, ...found.partsOf(first)].filter(isControl) : []) {
    const reach = await pointOn(control, viewpoint);
    // The wheel would bring another tab to the front.
    if ('detail' in reach && reach.needsScrolling) return control.role === 'tab' ? undefined : control;
  }
  return undefined;
}

/** Learns from each turn how far a notch goes. Gives whether anything has moved. */
async function scrollTo(control: Control, miss: Miss, attempt: StepAttempt, act: Act): Promise<boolean> {
  const { context } = attempt;
  const { screen } = context.run;
  let last: { readonly distance: number; readonly notches: number } | undefined;
  let [sign, stalls, hasMoved] = [1, 0, false];
  let perNotch: number | undefined;
  const isDelicate = await attempt.lookAside((viewpoint) => hasTurnedAround(control, viewpoint));
  for (;;) {
    const turn = await attempt.look((viewpoint) => nextTurn(control, isDelicate !== false, viewpoint));
    if (!turn || turn instanceof Miss) return hasMoved;
    const {
      distance: { x, y },
      area,
      isGuess,
      notch,
      needsShift,
    } = turn.way;
    const distance = x || y;
    // One notch has taken it past the middle of a small view, so no more of it will ever show.
    if (last?.notches === 1 && last.distance * distance < 0 && !isGuess) return hasMoved;
    // It shows, and the view is at its end. GTK then draws a glow, so the picture would not tell.
    if (last?.distance === distance && !isGuess && x === 0 && Math.abs(y) < area.height / 2 && hasMoved)
      return true;
    if (last && last.distance !== distance) perNotch = Math.abs(last.distance - distance) / last.notches;
    const pixels = notch ?? perNotch ?? Infinity;
    // Some toolkits go further for each notch as the wheel spins, so it stops short.
    const notches = Math.min(
      MOST_NOTCHES,
      1 + Math.floor(Math.min(0.8 * Math.abs(distance), turn.room) / pixels),
    );
    const [back, on]: [Direction, Direction] = x === 0 || needsShift ? ['up', 'down'] : ['left', 'right'];
    const before = await screen.frame();
    await act(
      scrolling(turn.point, sign * distance < 0 ? back : on, notches, needsShift && 'shift'),
      attempt,
    );
    await settle(context);
    stalls = screen.hasMoved(before, await screen.frame(), area) ? 0 : stalls + 1;
    hasMoved ||= stalls === 0;
    if (stalls === MOST_STALLS && (!isGuess || sign < 0)) return hasMoved;
    if (stalls === MOST_STALLS) [sign, stalls] = [-1, 0];
    last = { distance, notches };
    await attempt.again(miss, 0);
  }
}

/** Whether something that the wheel would change could come under the pointer between two notches. */
async function hasTurnedAround(control: Control, { run, view }: Viewpoint): Promise<boolean> {
  const { controls, unanswered } = await view.controls({
    roles: TURNED,
    offscreen: true,
    window: control.window,
  });
  // One that is out of sight is known to lie in the view that hides it.
  const placeOf = async (each: Control): Promise<Box> =>
    (await run.screen.trees.controls.wayTo?.(each))?.area ?? each.box;
  const [own, others] = await Promise.all([placeOf(control), Promise.all(controls.map(placeOf))]);
  return unanswered.has(control.window) || others.some((box) => intersection(box, own));
}

/** Where the wheel would move the view and do nothing else, and for how many pixels that is sure to last. */
async function nextTurn(
  control: Control,
  isDelicate: boolean,
  { run, view }: Viewpoint,
): Promise<{ way: Way; point: Point; room: number } | undefined> {
  // A tree that lags has caught up once it has given a list.
  const { controls } = await view.controls({ roles: [...TURNED, ...SCROLLED], window: control.window });
  const way = await run.screen.trees.controls.wayTo?.(control);
  if (!way) return undefined;
  const { area, distance } = way;
  const others = controls.filter(({ key }) => !control.ancestors.includes(key));
  const isFree = (part: Box, roles = TURNED): boolean =>
    !others.some(({ role, box }) => roles.includes(role) && intersection(box, part));
  const layers = await view.layers();
  const isOnTop = (point: Point): boolean =>
    layers.find(({ box }) => contains(box, dotAt(point)))?.window ===
    (control.inPopup ? undefined : control.window);
  const { x, y } = centreOf(area);
  const edges = [area.x + EDGE, rightOf(area) - EDGE];
  const points = (isDelicate ? [...edges, x] : [x, ...edges])
    .flatMap((across) =>
      [0, -0.3, 0.3].map((share) => ({ x: across, y: Math.round(y + share * area.height) })),
    )
    .filter((each) => isOnTop(each) && isFree(dotAt(each)));
  // In a page, a table claims its whole box though a pane cuts it off.
  const point = points.find((each) => isFree(dotAt(each), SCROLLED)) ?? points[0];
  if (!point) return undefined;
  const isLaneFree = distance.x === 0 && point.y === y && isFree({ ...area, x: point.x, width: 1 });
  return { way, point, room: !isDelicate ? Infinity : isLaneFree ? area.height / 2 : 0 };
}
