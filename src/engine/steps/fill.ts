import type { StepOf } from '../../language/model.js';
import { showsCaret } from '../../vision/fields.js';
import { centreOf, contains, dotAt, grown, intersection, wholeOf } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { Miss } from '../halt.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { judgeContents, untilEffect, type Wanted } from './contents.js';
import { findField, missAt, type Field, type FieldKind } from './field.js';
import { reread } from './reread.js';
import { clicking, hovering, pressing, typing } from './gestures.js';
import { guardKeyboard, holdsSecret, ownerOf, type KeyboardGuard, type Owner } from './keyboard-guard.js';
import { readToStart, refuseAfterLeaving } from './long-value.js';
import { paste } from './paste.js';
import { requireNumber, slide } from './slider.js';
import { confirmByLeaving, isSameNumber, mayBeCorrected, refuseOutOfRange } from './spin-button.js';
import { noteSuggestions } from './suggestions.js';

const TEXT_FIELDS: FieldKind = {
  noun: 'field',
  roles: ['textbox', 'spinbutton', 'combobox', 'slider'],
  isTypedIn: true,
};
const FOCUS_RING = 4;
/** In Tk, ctrl+a goes to the start of the line, so the second half clears what the first has left. */
const CLEAR_ANY_FIELD = ['mod+a', 'backspace', 'end', 'shift+home', 'backspace'];
const CLEAR_ANY_LINES = ['mod+a', 'backspace', 'mod+end', 'mod+shift+home', 'backspace'];

export async function fill(step: StepOf<'fill'>, attempt: StepAttempt): Promise<void> {
  const { run, variables } = attempt.context;
  const text = variables.fill(step.value);
  const field = await findField(step.field, TEXT_FIELDS, attempt);
  const { control } = field;
  const isSecret = field.isSecret || holdsSecret(text, attempt.context);
  refuseOutOfRange(text, field, isSecret);
  if (control?.role === 'slider') requireNumber(text, field);
  if (control && isSecret) run.secretFields.add(control.key);

  if (field.mayBePanel || field.hasButtons) await untilPointerTakesText(field, attempt);
  await act(clicking(field.target), attempt);
  const before = run.screen.beforeInput?.frame;
  const meant = await attempt.until((viewpoint) => withKeyboard(field, before, viewpoint), {
    first: { state: 'ready' },
  });
  if (control?.role === 'slider') return slide(text, { ...field, control }, meant, attempt);
  const guard = guardKeyboard({ isSecret, meant });
  const editing = (): KeyboardGuard => guardKeyboard({ isSecret: false, meant });
  for (const { clearing, part } of partsOf(text, field)) {
    await act(pressing(clearing, { guard: editing() }), attempt);
    const keys = { guard, isHidden: field.isSecret };
    if (step.isPasted) await paste(part, { ...keys, isSecret }, attempt);
    else if (part !== '') await act(typing(part, keys), attempt);
  }

  // A Tab or an Enter may have moved the rest to another field.
  const [first = ''] = step.isPasted ? [text] : text.split(/[\t\r\n]/);
  const isHeldBy: Wanted['isHeldBy'] = (value, { role }) =>
    value === text || value === first || (role === 'spinbutton' && isSameNumber(value, first));
  const wanted: Wanted = {
    text: control || !text.includes('\t') ? text : first,
    isHeldBy,
    isShownBy: (shown) => field.hasButtons === true && isSameNumber(shown, first),
    shownEnd: 'end',
    isSecret,
  };
  let hasDeleted = false;
  let excerpt: string | undefined;
  await untilEffect(field, attempt, async (viewpoint) => {
    const seen = await judgeContents(field, wanted, viewpoint);
    excerpt = typeof seen === 'object' && 'excerpt' in seen ? seen.excerpt : undefined;
    if (!(seen instanceof Miss) || hasDeleted || !(await hasCompleted(text, field, viewpoint))) return seen;
    hasDeleted = true;
    await run.input.press([['delete']], {}, attempt.context.deadline);
    run.rest.noteInput();
    return seen;
  });
  if (field.box && excerpt !== undefined && !run.isStill) {
    if (!step.isPasted) refuseAfterLeaving(text, field);
    await readToStart({ ...field, box: field.box }, wanted, excerpt, editing(), attempt);
  } else if (mayBeCorrected(text, field) && !run.isStill) {
    await confirmByLeaving(field, wanted, editing(), attempt);
  }
  if (field.box && before) await noteSuggestions(run, field.target, field.box, before);
}

/** What to type, and the keys that come before it. Only a date may have more than one part. */
function partsOf(text: string, { control, hasLines }: Field): { clearing: string[]; part: string }[] {
  if (!control) return [{ clearing: hasLines ? CLEAR_ANY_LINES : CLEAR_ANY_FIELD, part: text }];
  const { sections } = control;
  if (!sections) return [{ clearing: ['mod+a', ...(text === '' ? ['backspace'] : [])], part: text }];
  return (text.match(/[\p{L}\p{N}]+[\t\r\n]*/gu) ?? []).map((part, index) => ({
    clearing: [...sections.first, ...Array<string>(index).fill(sections.next)],
    part,
  }));
}

/** The pointer's shape is a second witness that a box is a text field. */
async function untilPointerTakesText({ target, box, subject }: Field, attempt: StepAttempt): Promise<void> {
  const { desktop, isStill } = attempt.context.run;
  if (!box || isStill || !desktop.isPointerArrow) return;
  await act(hovering(target), attempt);
  const why =
    'the pointer stays an arrow over the box, which may be a panel or a button. Name the field itself, with a point or an image';
  const see = async ({ view }: Viewpoint): Promise<true | Miss> =>
    !(await desktop.isPointerArrow?.()) || missAt(box, view, `${subject} did not appear`, why);
  await attempt.until(see, { first: { state: 'ready' } });
}

/** Keys that went to another field would do harm there. */
async function withKeyboard(
  { control, box, subject }: Field,
  before: Frame | undefined,
  { view, run }: Viewpoint,
): Promise<Owner | Miss> {
  const now = control && (await reread(control, view, run));
  const owner = await ownerOf(view, now);
  if (!box || run.isStill) return owner;
  const isInWindow = !owner.window || contains(owner.window.box, dotAt(centreOf(box)));
  // With no tree, it shows by a caret, or by anything else that the click has brought.
  const showsIt = (frame: Frame): boolean => {
    const around = intersection(grown(box, FOCUS_RING), wholeOf(frame)) ?? box;
    return !before || showsCaret(frame, box) || run.vision.smallChange(before, frame, around) !== undefined;
  };
  return (control ? now?.focused : isInWindow && showsIt(await view.frame()))
    ? owner
    : missAt(box, view, `${subject} did not get the keyboard`);
}

/** The program has completed the text, and selected what it added. */
async function hasCompleted(text: string, { control }: Field, { view, run }: Viewpoint): Promise<boolean> {
  const { focused, value = '' } = (control && (await reread(control, view, run))) ?? {};
  const isLonger = text !== '' && value.length > text.length;
  return focused === true && isLonger && value.toLowerCase().startsWith(text.toLowerCase());
}
