import { unlessAborted } from '../../system/abort.js';
import { systemClock, type Clock } from '../../system/clock.js';
import { centreOf, contains, dotAt, type Box, type Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import {
  ITEM_ROLES,
  type Control,
  type ControlList,
  type Controls,
  type ControlScope,
  type ControlWithValue,
  type Hit,
  type NoAnswer,
  type OnScreen,
  type Options,
  type ProgramWindow,
  type Way,
} from './controls.js';
import { hitAt } from './hit-test.js';
import { place, topLevelsOf } from './placement.js';
import { Spot } from './spot.js';
import { bearsMark, tickOf } from './ticks.js';
import { mayGetTree, remedyFor } from './toolkits.js';
import { Transparency } from './transparency.js';
import { Gone, Unanswered, type Program, type TreeNode, type Trees } from './tree.js';
import { hasFocusInside, isSecret, optionsOf, valueOf } from './values.js';
import { holdsBarAt } from './view-edges.js';
import { wayTo } from './way.js';
import { controlsIn } from './walk.js';

interface Remembered {
  readonly versions: readonly object[];
  readonly list: Promise<ControlList>;
}

/** A change that neither shows nor is reported is seen after this long. */
const LONGEST_MEMORY_MS = 5000;
/** A tree is often a little later than its window, and may arrive unannounced. */
const LONGEST_WITHOUT_TREE_MS = 500;

const LONGEST_READING_MS = 10_000;
const LONGEST_HIT_TEST_MS = 2000;
/** Only a move to a section selects it. */
const SECTION_KEYS = { first: ['home', 'ctrl+right', 'ctrl+left'], next: 'ctrl+right' };

/** Controls from the trees of either source. */
export class TreeControls implements Controls {
  private readonly remembered = new Map<string, Remembered>();
  private readonly spots = new WeakMap<Control, Spot>();
  private readonly transparency: Transparency;
  /** Chromium keeps only the answer to its last hit test, so they take turns. */
  private lastInPage: Promise<unknown> = Promise.resolve();
  private windowsSeen = '';
  private forgetAt = 0;

  constructor(
    private readonly trees: Trees,
    private readonly capture: () => Promise<Frame>,
    private readonly clock: Clock = systemClock,
  ) {
    this.transparency = new Transparency(capture, clock);
  }

  async list(screen: OnScreen, scope: ControlScope): Promise<ControlList> {
    const windowsNow = JSON.stringify(screen);
    if (windowsNow !== this.windowsSeen || this.clock.now() >= this.forgetAt) this.forget();
    this.windowsSeen = windowsNow;
    const programs = await this.trees.programs();
    const versions = programs.map(({ version }) => version);
    const question = JSON.stringify(scope);
    const before = this.remembered.get(question);
    if (
      before?.versions.length === versions.length &&
      before.versions.every((each) => versions.includes(each))
    ) {
      return before.list;
    }
    const list = this.survey(programs, screen, scope);
    this.remembered.set(question, { versions, list });
    return list;
  }

  read(control: Control): Promise<ControlWithValue | undefined> {
    return this.askAgain(control, async (node, spot) => {
      const { habits } = spot;
      const [{ showing, modal, mixed, ...states }, secret, transparent] = await Promise.all([
        node.states(),
        isSecret(control, node, habits),
        !control.offscreen && this.transparency.hides(control, spot),
      ]);
      if (!showing && !control.offscreen) return undefined;
      const value = secret ? undefined : await valueOf(control, node, habits);
      const focused = states.focused || (await hasFocusInside(control, node));
      const range =
        control.role === 'spinbutton' || control.role === 'slider' ? await node.range() : undefined;
      const isDate =
        habits.sectionedDates && control.role === 'spinbutton' && !range && /\d\D+\d/.test(value ?? '');
      const isUntold = control.isTick && habits.leadingTicks && !states.checked;
      const isMixed = mixed || (isUntold && bearsMark(await this.capture(), control.box, spot));
      const now = {
        ...control,
        ...states,
        enabled: states.enabled && !(await spot.isDisabledFromOutside()),
        focused,
        secret,
        value,
        mixed: isMixed ? (true as const) : undefined,
        transparent: transparent || undefined,
        sections: isDate ? SECTION_KEYS : undefined,
        range,
      };
      this.spots.set(now, spot);
      return now;
    });
  }

  async tickOf(item: Control): Promise<Control | undefined> {
    const spot = ITEM_ROLES.includes(item.role) ? this.spots.get(item) : undefined;
    const tick = spot && (await this.unlessLost(() => tickOf(spot, item.box)));
    if (!tick) return undefined;
    const control = {
      ...item,
      key: tick.spot.node.key,
      box: tick.box,
      isTick: true as const,
      isPainted: undefined,
      mayBeDisabled: undefined,
    };
    this.spots.set(control, tick.spot);
    return control;
  }

  options(control: Control): Promise<Options | undefined> {
    return this.askAgain(control, (node, { habits }) => optionsOf(node, habits));
  }

  async hitTest(control: Control, point: Point): Promise<Hit> {
    const spot = this.spots.get(control);
    const test = async (): Promise<Hit> =>
      (spot && (await this.unlessLost(() => hitAt(spot, point), LONGEST_HIT_TEST_MS))) ?? { on: 'unknown' };
    return spot?.inPage ? (this.lastInPage = this.lastInPage.then(test, test)) : test();
  }

  async hasScrollBarAt({ windows, popups }: OnScreen, point: Point): Promise<boolean> {
    const window = windows.find(({ box }) => contains(box, dotAt(point)));
    if (!window || popups.some((popup) => contains(popup, dotAt(point)))) return false;
    const ask = async (): Promise<boolean> => {
      const program = (await this.trees.programs()).find(({ pid }) => pid === window.pid);
      if (!program || !(await program.habits()).overlaidBars) return false;
      const placed = place(await topLevelsOf(program), windows, []).find((each) => each.window === window);
      const screen = { windows, popups, picture: this.capture };
      return placed !== undefined && holdsBarAt(await Spot.top(placed, screen), point);
    };
    this.forget();
    return (await this.unlessLost(ask, LONGEST_HIT_TEST_MS)) === true;
  }

  async wayTo(control: Control): Promise<Way | undefined> {
    const spot = this.spots.get(control);
    const way = spot && (await this.unlessLost(() => wayTo(spot)));
    return way && way.distance.x !== 0 && spot.habits.shiftsWheel ? { ...way, needsShift: true } : way;
  }

  forget(): void {
    this.remembered.clear();
    this.trees.forget();
    this.forgetAt = this.clock.now() + LONGEST_MEMORY_MS;
  }

  mayGetTree({ pid }: ProgramWindow): Promise<boolean> {
    return mayGetTree(pid);
  }

  remedy({ pid }: ProgramWindow): Promise<string> {
    return remedyFor(pid);
  }

  close(): Promise<void> {
    return this.trees.close();
  }

  private async askAgain<T>(
    control: Control,
    ask: (node: TreeNode, spot: Spot) => Promise<T>,
  ): Promise<T | undefined> {
    const spot = this.spots.get(control);
    return spot && this.unlessLost(async () => ask(await spot.node.fresh(), spot));
  }

  private async unlessLost<T>(reading: () => Promise<T>, limitMs?: number): Promise<T | undefined> {
    try {
      return await this.inTime(reading, limitMs);
    } catch (error) {
      if (error instanceof Gone || error instanceof Unanswered) return undefined;
      throw error;
    }
  }

  /** A program that answers slowly, or whose tree has no end, is given up on. */
  private inTime<T>(reading: (signal: AbortSignal) => Promise<T>, limitMs = LONGEST_READING_MS): Promise<T> {
    const late = new AbortController();
    const cancel = this.clock.after(limitMs, () => late.abort(new Unanswered('too-large')));
    return unlessAborted(late.signal, reading(late.signal)).finally(cancel);
  }

  private async survey(
    programs: readonly Program[],
    { windows, popups }: OnScreen,
    scope: ControlScope,
  ): Promise<ControlList> {
    const unanswered = new Map<number, NoAnswer>(windows.map(({ id }) => [id, 'no-tree']));
    const giveUp = (ids: readonly number[], error: unknown): [] => {
      if (!(error instanceof Unanswered || error instanceof Gone)) throw error;
      for (const id of ids) unanswered.set(id, error instanceof Unanswered ? error.why : 'not-answering');
      return [];
    };
    const windowsOf = ({ pid }: Program): number[] =>
      windows.filter((window) => window.pid !== undefined && window.pid === pid).map(({ id }) => id);
    const topLevels = await Promise.all(
      programs.map((program) =>
        this.inTime(() => topLevelsOf(program)).catch((error: unknown) => giveUp(windowsOf(program), error)),
      ),
    );
    const placed = place(topLevels.flat(), windows, popups);
    const unplaced = topLevels.flat().filter(({ node }) => !placed.some((each) => each.node === node));
    for (const { id, pid, title } of windows) {
      const own = unplaced.filter(({ program }) => pid !== undefined && program.pid === pid);
      const hasNone = own.length > 0 && !placed.some(({ program }) => program.pid === pid);
      if (hasNone || own.some(({ name }) => name === title)) unanswered.set(id, 'disagrees');
    }
    for (const { window } of placed) unanswered.delete(window.id);

    const controls: Control[] = [];
    const keys = new Set<string>();
    const hidingPages: number[] = [];
    const explained: Box[] = [];
    const views: Box[] = [];
    let frame: Promise<Frame> | undefined;
    const screen = { windows, popups, picture: () => (frame ??= this.capture()) };
    let lagMs = 0;
    let hasPaintedItems = false;
    const walks = placed
      .filter(({ window }) => (scope.window ?? window.id) === window.id)
      .map((each) =>
        this.inTime((signal) => controlsIn(each, screen, scope, signal)).then(
          (walked) => {
            lagMs = Math.max(lagMs, walked.lagMs);
            hasPaintedItems ||= walked.hasPaintedItems;
            if (walked.hidesPage) hidingPages.push(each.window.id);
            explained.push(...walked.popups);
            views.push(...walked.unexplained);
            return walked.found;
          },
          (error: unknown) => giveUp([each.window.id], error),
        ),
      );
    // An open menu is both a part of its window, which comes first and knows what it belongs to, and a top level.
    for (const { control, spot } of (await Promise.all(walks)).flat()) {
      // xa11y gives the two different keys.
      const isByPlace = control.inPopup && !control.offscreen;
      const key = isByPlace
        ? JSON.stringify([control.role === 'row', control.name, control.box])
        : control.key;
      if (keys.has(control.key) || keys.has(key) || unanswered.has(control.window)) continue;
      keys.add(control.key).add(key);
      controls.push(control);
      this.spots.set(control, spot);
    }
    for (const id of hidingPages) if (!unanswered.has(id)) unanswered.set(id, 'no-page');
    if (unanswered.size > 0)
      this.forgetAt = Math.min(this.forgetAt, this.clock.now() + LONGEST_WITHOUT_TREE_MS);
    const scales = new Map(placed.map(({ window, mapping }) => [window.id, mapping.scale]));
    const popupAt = (box: Box): Box | undefined =>
      popups.find((popup) => contains(popup, { ...centreOf(box), width: 1, height: 1 }));
    const unexplained = popups.filter((popup) => !explained.some((box) => popupAt(box) === popup));
    return { controls, unanswered, lagMs, scales, hasPaintedItems, unexplained: [...unexplained, ...views] };
  }
}
