import type { Written } from '../../language/write.js';
import { isInMenuBar } from '../../session/targets/labels.js';
import {
  bestTarget,
  isDocument,
  shortened,
  wordProposal,
  type Proposal,
} from '../../session/targets/propose.js';
import { controlAt, holds, popupAt, popupsOf, windowAt } from '../../session/targets/scene.js';
import { grown, type Point } from '../../vision/geometry.js';
import type { Vision } from '../../vision/vision.js';
import { doubted, type Writer } from '../writer.js';
import { effectOn, fieldOf, type Field } from './fields.js';
import type { Click, Drag, Wheel } from './gestures.js';
import { hoverThatReveals } from './hover.js';
import { entryAt, entryNamed, openInBar, optionAt, pathTo } from './menus.js';
import type { WrittenSteps } from './written-steps.js';

const CLICK_KEYS = { left: 'click', middle: 'middleClick', right: 'rightClick' };
/** A button that is down for longer repeats, or counts as a long press. */
const LONGEST_CLICK_MS = 500;

/** Writes the steps for clicks, drags and the wheel. */
export class PointerSteps {
  constructor(
    private readonly steps: WrittenSteps,
    private readonly writer: Writer,
    private readonly vision: Vision,
  ) {}

  async click(click: Click): Promise<void> {
    const { input, before: scene } = click;
    const [point, { vision }] = [{ x: input.x, y: input.y }, this];
    const hold = input.hold.join('+') || undefined;
    this.steps.arrival = hold ? undefined : input;
    if (input.clicks > 1 && input.button === 'left' && (await this.repeatClick(input.clicks, hold))) return;
    const isPlain = input.button === 'left' && !hold;
    const isInPopup = popupAt(scene, point) !== undefined;
    if (isPlain && isInPopup && (await this.chooseInPopup(click))) return;
    this.steps.focus(windowAt(scene, point), scene);

    const hover = await hoverThatReveals(scene, point, vision);
    if (hover) this.steps.last = { entry: this.writer.add({ hover }) };

    const { last } = this.steps;
    const control = isPlain ? controlAt(scene, point) : undefined;
    const holdMs = click.heldMs > LONGEST_CLICK_MS ? Math.ceil(click.heldMs / 100) * 100 : undefined;
    const stepWith = (target: unknown): Written => ({ [CLICK_KEYS[input.button]]: target, hold, holdMs });
    const proposal = await bestTarget(scene, point, vision);
    const aim = { scene, point, stepWith, target: await this.writer.target(proposal), exact: proposal.exact };
    const effect =
      control && (await effectOn(control, await click.after, scene, vision, holdMs !== undefined));
    if (effect) {
      this.steps.aim({ ...aim, stepWith: () => effect }, { click: input });
      return;
    }

    const mayBeMenu = control ? control.role === 'menuitem' : isPlain && isInMenuBar(scene, point);
    const name = mayBeMenu && !isInPopup ? await entryAt(scene, point, vision) : undefined;
    const field = isPlain && !isInPopup ? await fieldOf(scene, point, vision) : undefined;
    const menu = name !== undefined ? { bar: { name, point } } : input.button === 'right' ? {} : undefined;
    // With a menu open, a click in the bar only takes the place of the one that opened it.
    const turnsTo = name !== undefined && last?.aimed && last.menu?.bar && last.menu.bar.name !== name;
    const replaced = turnsTo && popupsOf(scene).length > 0 ? last.entry : undefined;
    const leadIn = field && isInText(field, point) ? [] : undefined;
    this.steps.aim(aim, { click: input, menu, field, leadIn }, replaced);
  }

  private async repeatClick(clicks: number, hold: string | undefined): Promise<boolean> {
    const { last } = this.steps;
    if (!last?.aimed || last.click?.button !== 'left' || clicks > 3) return false;
    const stepWith = (target: unknown): Written => ({ doubleClick: target, hold });
    const { scene, point } = last.aimed;
    const control = controlAt(scene, point);
    if (clicks === 2) {
      // An offset counts from the middle of the document, which moves with the size of its window.
      const word = control && isDocument(control) && (await wordProposal(scene, point, this.vision));
      const target = word ? { target: shortened(word), exact: undefined } : {};
      this.steps.aim({ ...last.aimed, ...target, stepWith }, last, last.entry);
    } else {
      const { role = 'textbox' } = control ?? {};
      if (role !== 'textbox') return false;
      const why = 'this was a triple click, for which there is no step';
      this.steps.aim(
        { ...last.aimed, stepWith: (target) => doubted(stepWith(target), why) },
        last,
        last.entry,
      );
    }
    return true;
  }

  /** Joins a click in an open list or menu to the step that opened it, if it can. */
  private async chooseInPopup({ before: scene, input, after, chosen }: Click): Promise<boolean> {
    const [{ last }, { writer, vision }] = [this.steps, this];
    if (last?.menu) {
      const path = await pathTo(scene, input, vision);
      if (!path) return false;
      const bar = last.menu.bar ? [await openInBar(scene, last.menu.bar, vision)] : [];
      const step = { menu: [...bar, ...path].map((name) => entryNamed(name, scene)) };
      const opensByItself = last.click?.button === 'right';
      this.steps.last = {
        entry: opensByItself ? writer.add(step) : writer.replace(last.entry, step),
        menu: last.menu,
      };
      return true;
    }
    if (last?.field?.written === undefined || (last.field.control?.role ?? 'combobox') !== 'combobox')
      return false;
    const option =
      (await after)?.value ?? (await optionAt(scene, input, last.field.box, await chosen, vision));
    if (!option) return false;
    this.steps.last = {
      entry: writer.replace(last.entry, { select: last.field.written, option: entryNamed(option, scene) }),
    };
    return true;
  }

  async drag({ down, up, isStraight }: Drag): Promise<void> {
    const scene = down.before;
    if (popupAt(up.before, up.input)) {
      if (!popupAt(scene, down.input)) await this.click({ ...down, heldMs: 0 });
      return this.click(up);
    }
    this.steps.focus(windowAt(scene, down.input), scene);
    this.steps.arrival = undefined;
    const { writer, vision } = this;
    const [from, to] = [
      await bestTarget(scene, down.input, vision),
      await bestTarget(scene, up.input, vision),
    ];
    // It is the very places that count: in a slider, in a text, or between two rows.
    const exactly = (proposal: Proposal): Promise<unknown> =>
      writer.target({ ...proposal, target: proposal.exact ?? proposal.target });
    const step = {
      drag: { from: await exactly(from), to: await exactly(to) },
      hold: down.input.hold.join('+') || undefined,
    };
    const why =
      down.input.button !== 'left'
        ? `this was dragged with the ${down.input.button} button, and is replayed with the left`
        : !isStraight && 'this was dragged along a curve, and is replayed in a straight line';
    const field = await fieldOf(scene, down.input, vision);
    const selects =
      field && isInText(field, down.input) && holds(grown(field.box, field.box.height), up.input);
    this.steps.last = {
      entry: writer.add(why && !selects ? doubted(step, why) : step),
      leadIn: selects ? [] : undefined,
    };
  }

  async wheel(wheel: Wheel): Promise<void> {
    const { last } = this.steps;
    const { before: scene, input } = wheel;
    // `select` scrolls its list by itself.
    if (last?.field?.written !== undefined && popupAt(scene, input)) return;
    this.steps.focus(windowAt(scene, input), scene);
    const joined = last?.wheel?.before === scene ? last : undefined;
    const amount = input.amount + (joined?.wheel?.input.amount ?? 0);
    const point = joined?.aimed?.point ?? { x: input.x, y: input.y };
    const target =
      joined?.aimed?.target ?? (await this.writer.target(await bestTarget(scene, point, this.vision)));
    const stepWith = (at: unknown): Written => ({ scroll: { direction: input.direction, amount, at } });
    this.steps.aim(
      { scene, point, target, stepWith },
      { wheel: { ...wheel, input: { ...input, amount } } },
      joined?.entry,
    );
  }
}

/** At its ends, a field may have buttons: an eye, a cross, a spin button's + and −. */
function isInText({ box, control }: Field, { x }: Point): boolean {
  const buttons = (control?.role === 'spinbutton' ? 2.2 : 1.2) * Math.min(box.height, 36);
  return x < box.x + box.width - buttons;
}
