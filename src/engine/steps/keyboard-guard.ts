// What a `fill` types, and any secret, goes only to the field that it was meant for.
import type { Control, Role } from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import { quote } from '../../language/values.js';
import type { Context } from '../context.js';
import { Halt, haltAfter, Miss } from '../halt.js';
import { describeControl } from '../sight/control-names.js';
import type { View } from '../sight/view.js';
import { reread } from './reread.js';

const FIELDS: readonly Role[] = ['textbox', 'spinbutton', 'combobox'];

/** Called before the first key. Gives what is called before each further one, told if that came after a Tab or an Enter. */
export type KeyboardGuard = (context: Context) => Promise<(hasMoved: boolean) => Promise<void>>;

export interface Owner {
  readonly window?: DesktopWindow;
  readonly control?: Control;
  /** How many were open. One more is the field's own list of completions. */
  readonly popups: number;
}

export function holdsSecret(text: string, { run, variables }: Context): boolean {
  return run.sequence.secrets.some((name) => text.includes(variables.get(name)));
}

/** @param meant Who must have the keyboard. By default, whoever has it at the first key. */
export function guardKeyboard({ isSecret, meant }: { isSecret: boolean; meant?: Owner }): KeyboardGuard {
  return async (context) => {
    const { run } = context;
    const hasLeft = async (owner: Owner): Promise<void> => {
      const where = await whereElse(owner, run.screen.view(), context);
      if (where) throw new Halt('STEP_TIMEOUT', `the keyboard ${where}, so the typing was stopped`);
    };
    let owner = meant ?? (await ownerNow(context));
    if (meant) await hasLeft(meant);
    return async (hasMoved) => {
      await untilAnswered(isSecret || hasMoved, context);
      if (hasMoved) owner = await ownerNow(context);
      await hasLeft(owner);
    };
  };
}

export async function ownerOf(view: View, control?: Control): Promise<Owner> {
  const isOwner = ({ id, active }: DesktopWindow): boolean =>
    active && (control?.inPopup !== false || id === control.window);
  const windows = await view.windows();
  const window = windows.find(isOwner) ?? windows.find(({ id }) => id === control?.window);
  return { window, control, popups: (await view.popups()).length };
}

async function ownerNow({ run }: Context): Promise<Owner> {
  const view = run.screen.view();
  run.screen.forget();
  const { controls } = run.screen.hasControls ? await view.controls({ roles: FIELDS }) : { controls: [] };
  const active = (await view.windows()).find((window) => window.active);
  return ownerOf(
    view,
    controls.findLast(({ focused, window }) => focused && window === active?.id),
  );
}

/** Nothing, if the keyboard is where it was meant to be. */
async function whereElse(
  { window, control, popups }: Owner,
  view: View,
  { run }: Context,
): Promise<string | undefined> {
  const [windows, now] = await Promise.all([view.windows(), control && reread(control, view, run)]);
  const active = windows.find((each) => each.active);
  if (window && active && active.id !== window.id) return `moved to window ${quote(active.title)}`;
  if ((active || !window) && (!control || now?.focused || now?.expanded)) return undefined;
  if ((await view.popups()).length > popups) return undefined;
  return `left ${control ? describeControl(control) : `window ${quote(window?.title ?? '')}`}`;
}

/** A key that is still in line could move the keyboard after it has been checked. */
async function untilAnswered(mustBeReady: boolean, { run, deadline }: Context): Promise<void> {
  const { rest, clock, times } = run;
  if (!mustBeReady && (await rest.untilTaken(times.drawing, deadline)) === true) return;
  const giveUpAt = clock.now() + run.sequence.defaults.timeoutMs * run.timeoutScale;
  rest.noteInput();
  for (let ready; (ready = await rest.untilReady(deadline)) instanceof Miss;)
    if (clock.now() >= giveUpAt) throw await haltAfter('STEP_TIMEOUT', 'the typing was stopped', ready);
}
