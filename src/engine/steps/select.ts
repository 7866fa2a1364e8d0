import type { Control } from '../../desktop/controls/controls.js';
import { describeName, fillName } from '../../language/matcher.js';
import type { Name, StepOf } from '../../language/model.js';
import { bottomOf, centreOf, rightOf, type Box } from '../../vision/geometry.js';
import { Halt, Miss } from '../halt.js';
import { settle } from '../observe.js';
import { aimAt } from '../sight/aim.js';
import { asRead, isSameName } from '../sight/control-names.js';
import type { NarrowedSearch } from '../sight/named-controls.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { judgeContents, untilEffect } from './contents.js';
import { missAmong, spelledOut } from './entry-names.js';
import { findField, missAt, type Field } from './field.js';
import { reread } from './reread.js';
import { clicking, pressing, scrolling } from './gestures.js';
import {
  beforeOpening,
  hasOpened,
  inPopups,
  popupInPicture,
  popupInTree,
  type Before,
  type Entry,
  type Popup,
} from './popup.js';

const MOST_NOTCHES = 40;

interface Move {
  readonly direction: 'up' | 'down';
  readonly notches: number;
}

export async function select(step: StepOf<'select'>, attempt: StepAttempt): Promise<void> {
  const { run, variables, home } = attempt.context;
  const wanted = fillName(step.option, variables);
  let option = '';
  const field = await findField(step.field, { noun: 'list', roles: ['combobox'] }, attempt);
  const { control, target } = field;
  const { before, opener } = await attempt.until(async (viewpoint) => {
    const aim = field.box ? { box: field.box } : await aimAt(target, viewpoint, home);
    return aim instanceof Miss
      ? aim
      : { before: await beforeOpening(viewpoint.view, !!control), opener: aim.box };
  });
  await inPopups(before, attempt, async (opened) => {
    const arrow = { ...target, part: 'arrow' } as NarrowedSearch;
    await act(control ? clicking(arrow) : clicking(target, { opensList: true }), attempt);
    await run.rest.untilReady(attempt.context.deadline);
    const options = control && (await run.screen.trees.controls.options(control));
    if (control && options?.highlighted !== undefined) {
      option = await pickWithKeys(wanted, control, field, attempt);
    } else {
      const { name, target: row } = await new OptionSearch(wanted, field, before, opener, attempt).run(
        (box) => (opened[0] = box),
      );
      await act(clicking(row), attempt);
      option = name;
    }
  });
  const isHeldBy = (value: string): boolean => isSameName(value, option);
  await untilEffect(field, attempt, (viewpoint) =>
    judgeContents(field, { text: option, isHeldBy, shownEnd: 'start' }, viewpoint),
  );
}

/** Moves the highlight to the option, and presses Enter only once the tree says that it is there. Gives its name. */
async function pickWithKeys(
  option: Name,
  control: Control,
  { subject }: Field,
  attempt: StepAttempt,
): Promise<string> {
  let wasAway: number | undefined;
  for (;;) {
    const seen = await attempt.look(async ({ view, run }) => {
      if (!(await reread(control, view, run))?.expanded)
        return missAt(control.box, view, `${subject} did not open`);
      const {
        names = [],
        highlighted = -1,
        disabled,
      } = (await run.screen.trees.controls.options(control)) ?? {};
      const name = closestOf(names, option);
      if (name === undefined) return missAmong(names, option, 'option', subject, control.box, view);
      const complaint = `option ${describeName(option)} could not be reached in ${subject}`;
      // The keys would move on to another, and closing the list would take that.
      if (disabled?.includes(name)) return missAt(control.box, view, complaint, 'it is disabled');
      const miss = await missAt(control.box, view, complaint, 'it may be hidden');
      return { name, away: names.indexOf(name) - highlighted, blocked: miss };
    });
    const away = seen instanceof Miss ? undefined : seen.away;
    if (!(seen instanceof Miss) && away === 0) {
      await act(pressing(['enter']), attempt);
      return seen.name;
    }
    await attempt.again(seen instanceof Miss ? seen : seen.blocked);
    // The keys that were sent may still be arriving.
    const hasStopped = away === wasAway;
    wasAway = hasStopped ? undefined : away;
    if (away === undefined || !hasStopped) continue;
    await act(
      pressing(Array<string>(Math.abs(away)).fill(away < 0 ? 'up' : 'down'), { intervalMs: 0 }),
      attempt,
    );
    await settle(attempt.context);
  }
}

/** It begins at the field's lower edge, or ends at its upper one. */
function hangsFrom(list: Box, field: Box): boolean {
  const gaps = [list.y - bottomOf(field), field.y - bottomOf(list)];
  const isBeside = list.x >= rightOf(field) || field.x >= rightOf(list);
  return !isBeside && gaps.some((gap) => Math.abs(gap) < field.height * 0.75);
}

/** The very name wins over one in another letter case. */
function closestOf(names: readonly string[], option: Name): string | undefined {
  const closest =
    typeof option === 'string'
      ? (names.find((name) => name === option) ??
        names.find((name) => asRead(name) === asRead(option)) ??
        names.find((name) => isSameName(name, option)))
      : spelledOut(option, names);
  if (closest === undefined || names.indexOf(closest) === names.lastIndexOf(closest)) return closest;
  throw new Halt(
    'AMBIGUOUS_TARGET',
    `there is more than one option ${describeName(closest)}. Choose with "click" and "press"`,
  );
}

/** Scrolls an open list until the option shows: straight to it if the tree names every option, else down, then up. */
class OptionSearch {
  private options?: readonly string[];
  private readonly seen = new Set<string>();
  private last?: Move & { readonly popup: Popup };
  private readonly ends = new Set<Move['direction']>();
  private rowsPerNotch?: number;
  private hasUsedKeys = false;
  private hasGoneBack = false;
  /** One in another letter case is taken only once it is known that the very name is not further on. Likewise what fits a matcher, once it is known to be the only one. */
  private takesNearName = false;

  constructor(
    /** It becomes the name as the list spells it. */
    private option: Name,
    private readonly field: Field,
    private readonly before: Before,
    private readonly opener: Box,
    private readonly attempt: StepAttempt,
  ) {}

  async run(onOpen: (box: Box) => unknown): Promise<Entry> {
    const { attempt, field } = this;
    const { clock, times } = attempt.context.run;
    let keyboardAt = field.control ? Infinity : clock.now() + times.opening;
    for (;;) {
      await settle(attempt.context);
      const seen = await attempt.look((viewpoint) => this.see(viewpoint));
      const { popup, absence } = seen instanceof Miss ? { popup: undefined, absence: seen } : seen;
      if (popup) onOpen(popup.box);
      const move = popup && this.nextMove(popup);
      const entry = popup && this.entryIn(popup);
      if (entry && (!move || attempt.isLastLook)) return entry;
      if (!popup && clock.now() >= keyboardAt) {
        [keyboardAt, this.hasUsedKeys] = [Infinity, true];
        await act(pressing(['alt+down']), attempt);
      }
      await attempt.again(absence, move ? 0 : undefined);
      this.last = move && { popup, ...move };
      if (move) await act(scrolling(centreOf(popup.box), move.direction, move.notches), attempt);
    }
  }

  private entryIn({ entry }: Popup): Entry | undefined {
    return entry && (entry.isExact || this.takesNearName) ? entry : undefined;
  }

  private async see(viewpoint: Viewpoint): Promise<{ popup: Popup; absence: Miss } | Miss> {
    const { before, opener } = this;
    const { control, subject } = this.field;
    const { view, run } = viewpoint;
    if (control && !this.options?.some((name) => name === this.option)) {
      const { names, mayBeMore } = (await run.screen.trees.controls.options(control)) ?? {};
      const isTooEarly = mayBeMore && typeof this.option !== 'string';
      const name = names && !isTooEarly ? closestOf(names, this.option) : undefined;
      this.options = mayBeMore && name === undefined ? undefined : names;
      this.option = name ?? this.option;
    }
    const { option } = this;
    const inTree = control && (await popupInTree(before, option, 'option', view));
    const mayRead = !control || (await hasOpened(before, view));
    const popup =
      inTree ??
      (mayRead ? await popupInPicture(before, { box: opener, isMenu: false }, option, viewpoint) : undefined);
    // The keys go to whichever list has the keyboard.
    if (!popup || (this.hasUsedKeys && !hangsFrom(popup.box, opener)))
      return missAt(opener, view, `${subject} did not open`);
    if (!inTree) this.options = undefined;
    for (const name of popup.names) this.seen.add(name);
    const names = [...(this.options ?? this.seen)];
    return {
      popup,
      absence: await missAmong(names, option, 'option', subject, popup.box, view),
    };
  }

  private nextMove(popup: Popup): Move | undefined {
    const { last, options, ends } = this;
    const { names, entry } = popup;
    if (last) {
      const rows = this.rowsMoved(last.popup.names, names);
      if (rows === 0) ends.add(last.direction);
      else this.rowsPerNotch = Math.max(rows / last.notches, (this.rowsPerNotch ?? 0) / 2);
    }
    const isWhole = options !== undefined && options.length <= names.length;
    // A turn of the wheel that is lost or drawn late passes for an end, so the list is gone through a second time.
    if (ends.size === 2 && this.takesNearName && !entry && !this.hasGoneBack) {
      this.hasGoneBack = true;
      ends.clear();
    }
    if (!this.takesNearName && (isWhole || ends.size === 2)) {
      this.takesNearName = true;
      const passed = closestOf([...this.seen], this.option);
      if (!entry && passed !== undefined) ends.clear();
    }
    if (isWhole) return undefined;
    if (this.entryIn(popup))
      return entry?.edge && !ends.has(entry.edge) ? { direction: entry.edge, notches: 1 } : undefined;

    const notchesFor = (rows: number): number =>
      this.rowsPerNotch ? Math.min(Math.max(Math.floor(rows / this.rowsPerNotch), 1), MOST_NOTCHES) : 1;
    if (!options) {
      // For a matcher all of the list is read, and it has most likely opened near its top.
      const order = typeof this.option === 'string' ? (['down', 'up'] as const) : (['up', 'down'] as const);
      const direction = order.find((each) => !ends.has(each));
      return direction && { direction, notches: notchesFor(names.length - 2) };
    }
    const goal = options.findIndex((name) => name === this.option);
    const away = goal - options.indexOf(names[Math.floor(names.length / 2)] ?? '');
    return goal < 0
      ? undefined
      : { direction: away < 0 ? 'up' : 'down', notches: notchesFor(Math.abs(away)) };
  }

  private rowsMoved(from: readonly string[], to: readonly string[]): number {
    const added = to.filter((name) => !from.includes(name)).length;
    const [before = -1, after = -1] = [from, to].map(([first = '']) => this.options?.indexOf(first));
    return before < 0 || after < 0 ? added : Math.max(added, Math.abs(after - before));
  }
}
