// Makes moves in one visit, finds its way by the atlas, and keeps that up to date.
import type { Written } from '../language/write.js';
import { unlessAborted } from '../system/abort.js';
import { Effects } from './effects.js';
import type { Anchor, Atlas, Move, Place } from './map/atlas.js';
import { commitIn, type InView } from './map/forms.js';
import { HIGHEST_LINE, type Front, type Widget } from './map/front.js';
import { Eyes } from './map/look.js';
import { routesFrom, type Route } from './map/routes.js';
import type { Visit } from './visit.js';

/** A fresh start takes about as long as so many steps. */
const RESTART_LENGTH = 10;
const MOST_HOPS = 10;
export const MOST_WINDOWS = 12;

export class Walker {
  front?: Front;
  last?: Move;
  readonly effects = new Effects();
  inView: InView = new Map();
  /** What each window last showed, in the order in which they were first seen. */
  private readonly windows = new Map<number, { place: Place; anchors: ReadonlySet<Anchor> }>();

  private readonly eyes: Eyes;

  constructor(
    readonly visit: Visit,
    private readonly atlas: Atlas,
    avoid: readonly string[],
    private readonly signal: AbortSignal,
  ) {
    this.eyes = new Eyes(visit.session, avoid);
  }

  /** Nothing more can be done in this visit. */
  get isOver(): boolean {
    return this.visit.isOver || !this.front || this.isCrowded;
  }

  get isCrowded(): boolean {
    return (this.front?.windows.length ?? 0) > MOST_WINDOWS;
  }

  /** As a tip of the day hides the main window. */
  get hidesUnseenWindow(): boolean {
    return this.front?.windows.some(({ id }) => !this.windows.has(id)) ?? false;
  }

  get place(): Place | undefined {
    return this.front && this.windows.get(this.front.window.id)?.place;
  }

  async begin(): Promise<void> {
    await this.visit.begin();
    await this.look();
    if (this.front) this.atlas.start = new Set(this.inView.keys());
  }

  routes(takesUnsure = false): ReadonlyMap<Anchor, Route> {
    const { front, atlas } = this;
    // Closing a window to get at one that it has opened would close both.
    const ids = [...this.windows.keys()].filter((id) => front?.windows.some((window) => window.id === id));
    const behind = ids.slice(0, ids.indexOf(front?.window.id ?? 0) + (front?.entries ? 1 : 0)).reverse();
    return routesFrom(
      [
        { anchors: this.inView.keys(), length: 0 },
        ...behind.map((id, index) => ({
          anchors: this.windows.get(id)?.anchors ?? [],
          length: index + (front?.entries ? 0.1 : 1),
          first: 'leave' as const,
        })),
        { anchors: atlas.start, length: RESTART_LENGTH, first: 'restart' },
      ],
      takesUnsure,
    );
  }

  /** Gives whether it has come into view, with no fresh start. */
  async reach(anchor: Anchor): Promise<boolean> {
    for (let hops = 0; hops < MOST_HOPS && !this.isOver; hops++) {
      const route = this.routes(true).get(anchor);
      if (!route || route.first === 'restart') return false;
      if (!route.first) return true;
      await (route.first === 'leave' ? this.leave() : this.make(route.first));
    }
    return false;
  }

  /** The move that closes the window in front, and keeps what has been set in it. A popup has none. */
  wayOut(): Move | undefined {
    if (this.front?.entries) return undefined;
    const commit = this.effects.arePendingIn(this.place) ? commitIn(this.inView) : undefined;
    return commit ?? this.place?.anchors.get('window')?.moves.get('close');
  }

  async leave(): Promise<void> {
    const move = this.wayOut();
    if (move) await this.make(move);
    else await this.visit.do({ press: 'escape' }).then(() => this.look());
  }

  /** For a move whose anchor is in view. Gives whether its steps did what they say. */
  async make(move: Move): Promise<boolean> {
    const { visit, front, atlas, place } = this;
    const widget = this.inView.get(move.anchor);
    if (!widget || !front) return false;
    const [commit, stepCount, moveCount] = [commitIn(this.inView), visit.steps.length, atlas.moves.length];
    const before = new Map(this.windows);
    const inPopup = new Set(front.entries && this.inView.keys());
    // At once, so that no other worker takes it too.
    move.uses++;
    let hasWorked = true;
    for (const step of this.stepsOf(move, widget, front))
      hasWorked &&= !visit.isOver && (await visit.do(step));
    await this.lookAfter(move);

    // A field may refuse a value, which is a way of using it.
    const isMade = hasWorked || (visit.steps.length > stepCount && (move.kind === 'value' || visit.isOver));
    move.control.failures = hasWorked ? 0 : move.control.failures + 1;
    move.control.isRefused = visit.steps.length === stepCount;
    if (!isMade) {
      move.uses--;
      return false;
    }
    this.last = move;
    move.control.isUsed = true;
    if (visit.faults.hasEnding) move.faults++;
    else move.hasQuit ||= visit.isOver;
    const entries = this.front && !isSameMenu(front, this.front) ? this.front.entries : undefined;
    if (entries && move.kind === 'value' && !hasWorked) atlas.noteList(move, entries);
    else if (entries) atlas.noteEntries(move, entries);
    if (this.front)
      this.noteView(move, this.front.entries ? inPopup : before.get(this.front.window.id)?.anchors);
    const newest = new Set(atlas.moves.slice(moveCount).map(({ anchor }) => anchor));
    move.discoveries.push(...[...move.reveals].filter((anchor) => newest.has(anchor)));
    // One alone may be a control that has changed its name.
    if (atlas.moves.length - moveCount < 2) move.group.dull++;
    const hasClosed = !this.front?.windows.some(({ id }) => id === front.window.id);
    move.closesWindow ||= hasClosed && !visit.faults.hasEnding;
    this.effects.add(move);
    if (hasClosed && commit && move !== commit) this.effects.cancel(place);
    else if (hasClosed || move === commit) this.effects.commit(place);
    return hasWorked;
  }

  private async look(expectsMenu = false): Promise<void> {
    const front = this.visit.isOver
      ? undefined
      : await unlessAborted(this.signal, this.eyes.look(expectsMenu));
    const known = front && this.windows.get(front.window.id);
    const place = known?.place ?? (front && this.atlas.placeOf(front));
    this.front = place && front;
    this.inView = place && front ? await this.atlas.enter(place, front) : new Map<Anchor, Widget>();
    if (place && front && !(front.entries && known))
      this.windows.set(front.window.id, { place, anchors: new Set(this.inView.keys()) });
  }

  /** Waiting for what else may come takes longer than most moves, so it is left out where the outcome is as before. */
  private async lookAfter(move: Move): Promise<void> {
    const expectsMenu = move.kind === 'menu' || move.kind === 'context' || move.entries.length > 0;
    if (move.uses > 1 || move.slot !== undefined) {
      await this.look(expectsMenu);
      const isAsBefore =
        this.front?.entries === undefined &&
        move.entries.length === 0 &&
        [...move.reveals].every((anchor) => this.inView.has(anchor));
      if (this.front && isAsBefore && this.visit.session.crash === undefined) return;
    }
    await this.visit.settle();
    await this.look(expectsMenu);
  }

  /** @param before What the window or popup that is now in front showed before the move. */
  private noteView(move: Move, before?: ReadonlySet<Anchor>): void {
    const isRevealed = (anchor: Anchor): boolean =>
      move.kind === 'tab' || move.reveals.has(anchor) || !before?.has(anchor);
    move.reveals = new Set([...this.inView.keys()].filter(isRevealed));
  }

  private stepsOf(move: Move, widget: Widget, { hasAvoided }: Front): Written[] {
    const steps = move.steps(widget);
    // Enter takes the default button, which may be one to avoid.
    const needsEnter =
      move.kind === 'value' && widget.box.height <= HIGHEST_LINE && !hasAvoided && !commitIn(this.inView);
    return needsEnter ? [...steps, { press: 'enter' }] : steps;
  }
}

/** A menu stays open after a click on a button in it. */
function isSameMenu(before: Front, after: Front): boolean {
  const [first, second] = [before, after].map(({ entries }) => entries?.map(({ name }) => name).join());
  return first === second;
}
