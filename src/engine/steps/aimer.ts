import type { Target } from '../../language/model.js';
import { grown, type Box, type Point } from '../../vision/geometry.js';
import type { Context } from '../context.js';
import { isNear } from '../double-click.js';
import type { Input } from '../events.js';
import { Miss } from '../halt.js';
import { seeThrough } from '../observe.js';
import { aimAt, type Aim } from '../sight/aim.js';
import { isControl } from '../sight/controls.js';
import { describeTarget } from '../sight/search.js';
import type { View } from '../sight/view.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { approach, isUnderScrollBar, showsOtherwise } from './hover.js';

/** The box of a text wobbles this much between readings. */
const WOBBLE = 1;
/** A screen that never rests must not keep a step from acting. */
const MAX_RETAKES = 2;
const FRESH_MARGIN = 8;
/** A control that is animated in place never rests, and is believed after so many of its tree's lags. */
const MOST_LAGS = 3;

/** Follows a step's targets from look to look, until it is safe to act on them. */
export class Aimer {
  private readonly context: Context;
  private sighting?: { readonly aims: readonly Aim[]; readonly at: number };
  private lastView?: View;
  /** Where the pointer has brought something up, and the screen before that. */
  private hovered?: { readonly point: Point; readonly before: View };
  /** The screen before the pointer came to the target. */
  private unhovered?: View;
  private wasMoving = false;
  private retakes = 0;

  constructor(
    private readonly targets: readonly Target[],
    private readonly attempt: StepAttempt,
  ) {
    this.context = attempt.context;
  }

  async take(viewpoint: Viewpoint): Promise<readonly Aim[] | Miss> {
    const { run, deadline, home, rules } = this.context;
    const view = (this.lastView = viewpoint.view);
    const aims: Aim[] = [];
    for (const target of this.targets) {
      const aim = await aimAt(target, { ...viewpoint, avoid: run.input.recentPress }, home);
      if (aim instanceof Miss) {
        [this.sighting, this.wasMoving] = [undefined, false];
        return aim;
      }
      aims.push(aim);
    }
    if (run.isStill) return aims;
    // An input to a program that is busy would wait in line, and land on whatever is there by then.
    const isOutdated = await run.rest.untilReady(
      deadline,
      aims.map(({ point }) => point),
    );
    if (isOutdated instanceof Miss) return isOutdated;
    const waitMs = await this.untilSteadyMs(aims, view, isOutdated);
    if (this.attempt.isLastLook) return this.wasMoving && waitMs !== undefined ? this.moving(0) : aims;
    if (waitMs !== undefined) return this.moving(waitMs);
    // Reading takes time, in which a dialog may have opened that a rule should see first.
    const needsRetake = rules && this.retakes < MAX_RETAKES && (await run.screen.hasMovedSince(view));
    if (needsRetake) this.retakes++;
    return needsRetake ? this.moving(0) : aims;
  }

  /** The last thing before the input: checks in a new view that the targets are still there, or a window for the keys. */
  async confirm(aims: readonly Aim[], kind: Input['kind']): Promise<View | Miss> {
    const { run, deadline } = this.context;
    const [first] = aims;
    if (run.isStill) return run.screen.view();
    const isPress = first !== undefined && kind !== 'hover' && kind !== 'scroll';
    if (isPress) {
      const scale = isControl(first.match) ? this.lastView?.scaleOf(first.match.control) : undefined;
      const hasWaited = await run.input.untilSingleClick(first.point, scale ?? 1, deadline);
      const ready = hasWaited && (await run.rest.untilReady(deadline, [first.point]));
      if (ready instanceof Miss) return ready;
    }
    const view = run.screen.view({ windows: first ? undefined : run.screen.lastWindows });
    if (kind === 'type' || kind === 'press') return (await this.missOfKeyboard(view)) ?? view;
    for (const [index, target] of this.targets.entries()) {
      const aim = aims[index];
      if (aim && !(await seeThrough(view, this.context, (fresh) => this.isStillThere(target, aim, fresh)))) {
        [this.sighting, this.wasMoving] = [undefined, false];
        return this.moving(0, true);
      }
    }
    const [target] = this.targets;
    if (!isPress || !target) return view;
    this.unhovered ??= view;
    const miss = await this.missOfHover(target, first, view);
    return miss ?? (await this.missOfScrollBar(target, first, view, this.unhovered)) ?? view;
  }

  /** Words can be read through a scroll bar that would take the press. For a control, the hit test has told. */
  private async missOfScrollBar(
    target: Target,
    aim: Aim,
    view: View,
    unhovered: View,
  ): Promise<Miss | undefined> {
    const { run, variables } = this.context;
    if ((target.kind !== 'text' && target.kind !== 'pattern') || target.offset) return undefined;
    if (!(await isUnderScrollBar(aim, view, unhovered, run))) return undefined;
    return new Miss(`${describeTarget(target, variables)} did not become ready`, {
      detail: 'a scroll bar or the like lies over it. Scroll first, or name it by its role',
    });
  }

  private async missOfHover(target: Target, aim: Aim, view: View): Promise<Miss | undefined> {
    if (await this.showsHover(aim, view)) return undefined;
    const miss = await approach(target, aim, view, this.context);
    if (miss)
      [this.sighting, this.wasMoving, this.hovered] = [undefined, false, { point: aim.point, before: view }];
    return miss;
  }

  /** The target has been found beside what the pointer brings. What has faded under the pointer may still take a press. */
  private async showsHover(aim: Aim, view: View): Promise<boolean> {
    const {
      hovered,
      context: { run },
    } = this;
    if (!hovered || !isNear(hovered.point, aim.point, 0) || !run.input.hasApproached(hovered.point))
      return false;
    return showsOtherwise(aim, await hovered.before.frame(), await view.frame(), run);
  }

  private async missOfKeyboard(view: View): Promise<Miss | undefined> {
    const { screen, programs } = this.context.run;
    const windows = await view.windows();
    if (!screen.driver || windows.some(({ active }) => active) || (await view.popups()).length > 0)
      return undefined;
    const why = windows.length > 0 ? 'none has the keyboard. Give it to one with "focus"' : 'none is open';
    return new Miss('a window to take the keys did not appear', {
      detail: [why, ...programs.ended].join('; '),
    });
  }

  private async isStillThere(target: Target, aim: Aim, fresh: Viewpoint): Promise<boolean> {
    const { vision, clock, times } = this.context.run;
    const isFoundAgain = async (again: Target): Promise<boolean> => {
      const now = await aimAt(again, fresh);
      return !(now instanceof Miss) && isSamePlace(aim.box, now.box);
    };
    if (target.kind === 'point') return isFoundAgain(target);
    const isFresh = (): boolean => clock.now() - fresh.view.takenAt <= times.fresh;
    const [before, now] = [await (this.lastView ?? fresh.view).frame(), await fresh.view.frame()];
    const looksAlike = (box: Box): boolean => vision.looksAlike(before, now, box);
    if (!(aim.landmarks ?? []).every(looksAlike)) return (await isFoundAgain(target)) && isFresh();
    const alone = { ...target, anchors: [], index: undefined, region: grown(aim.box, FRESH_MARGIN) };
    return looksAlike(aim.box) || ((await isFoundAgain(alone)) && isFresh());
  }

  /** When to look again, unless the targets are known to stay where they are. */
  private async untilSteadyMs(
    aims: readonly Aim[],
    view: View,
    isOutdated: boolean,
  ): Promise<number | undefined> {
    const { run, deadline } = this.context;
    const { clock, times } = run;
    if (!this.targets.some((target) => target.kind !== 'point' || target.region?.window !== undefined))
      return undefined;
    let { sighting } = this;
    if (!sighting || !aims.every(({ box }, index) => isSamePlace(box, sighting?.aims[index]?.box))) {
      this.wasMoving = sighting !== undefined;
      // Until the program is ready it may show an old picture, so that time does not count.
      sighting = this.sighting = { aims, at: isOutdated ? clock.now() : view.takenAt };
    }
    if (!(await this.outlastsLag(aims, view, sighting.at))) return times.steady;
    if (view.takenAt >= sighting.at + times.steady) return undefined;
    if (!(await run.rest.isCalm(deadline))) {
      const leftMs = Math.max(1, sighting.at + times.steady - clock.now());
      return run.rest.seesReadiness ? Math.min(leftMs, times.frame) : leftMs;
    }
    return isOutdated || (await run.screen.hasMovedSince(view)) ? 0 : undefined;
  }

  /** A tree that lags may give a control's old place. It is right once the picture there has been the same for as long. */
  private async outlastsLag(aims: readonly Aim[], view: View, sightedAt: number): Promise<boolean> {
    const { screen, vision } = this.context.run;
    const controls = aims.flatMap(({ match, landmarks = [] }) => [match, ...landmarks]).filter(isControl);
    const lagMs = Math.max(0, ...controls.map(({ control }) => control.lagMs ?? 0));
    if (lagMs === 0 || view.takenAt >= sightedAt + MOST_LAGS * lagMs) return true;
    const now = await view.frame();
    const frames = screen.framesSince(view.takenAt - lagMs);
    const isAlike = (box: Box): boolean =>
      frames?.every((old) => !screen.hasMoved(old, now, box) || vision.looksAlike(old, now, box)) ?? false;
    return controls.every(isAlike);
  }

  private moving(lookAgainMs: number, isOutdated = false): Miss {
    const subjects = this.targets.map((target) => describeTarget(target, this.context.variables));
    return new Miss(`${subjects.join(' or ') || 'the screen'} did not stop moving`, {
      lookAgainMs,
      isOutdated,
    });
  }
}

function isSamePlace(a: Box, b: Box | undefined): boolean {
  return b !== undefined && Math.abs(a.x - b.x) <= WOBBLE && Math.abs(a.y - b.y) <= WOBBLE;
}
