// The steps that use the clipboard, a notification and the tray.
import { isNoAnswer, type NoAnswer } from '../../desktop/no-answer.js';
import type { Notification, TrayEntry, TrayIcon } from '../../desktop/services/services.js';
import { describeMatcher, describeName, fillMatcher, fillName, fits } from '../../language/matcher.js';
import type { Matcher, Name, StepOf } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { Halt, Miss } from '../halt.js';
import type { Run } from '../run.js';
import { isSameName, listNames } from '../sight/control-names.js';
import type { StepAttempt } from '../step-attempt.js';
import { untilClipboardIsFree } from '../steps/paste.js';
import {
  anyFits,
  listTexts,
  noneFits,
  NOTIFICATIONS,
  textsOf,
  TRAY_ICONS,
  trayIcons,
  unanswered,
  type Texts,
} from './conditions.js';

/** The key of the action that stands for a click on the notification itself. */
const DEFAULT_ACTION = 'default';

type Choice = () => Promise<void>;

export async function copy({ text }: StepOf<'copy'>, attempt: StepAttempt): Promise<void> {
  const { run, variables } = attempt.context;
  await untilClipboardIsFree(attempt);
  await run.clipboard.write(variables.fill(text));
  run.rest.noteCause();
}

export function answerNotification(step: StepOf<'answerNotification'>, attempt: StepAttempt): Promise<void> {
  const { run, variables } = attempt.context;
  const [matcher, action] = [fillMatcher(step.notification, variables), fillName(step.action, variables)];
  return choose(attempt, async () => {
    const notifications = await run.services.get('notifications');
    const notification = openOne(await notifications.sent(), matcher, run);
    if (notification instanceof Miss) return notification;
    const { actions } = notification;
    const click = action === DEFAULT_ACTION ? actions.find(({ key }) => key === DEFAULT_ACTION) : undefined;
    const offered = actions.map(({ key, label }) => ({ key, label: label || key }));
    const button =
      click ??
      named(offered, action, 'action', `the notification ${listTexts([textsOf(notification)], run)}`);
    return button instanceof Miss ? button : () => notifications.answer(notification, button.key);
  });
}

export function tray(step: StepOf<'tray'>, attempt: StepAttempt): Promise<void> {
  const { run, variables } = attempt.context;
  const matcher = step.icon && fillMatcher(step.icon, variables);
  const path = step.entries.map((entry) => fillName(entry, variables));
  return choose(attempt, async () => {
    const icon = await theIcon(matcher, run);
    if (icon instanceof Miss) return icon;
    if (path.length > 0) return entryAt(path, icon);
    if (icon.click) return icon.click;
    throw new Halt(
      'INVALID_VALUE',
      'a click on this tray icon only opens its menu. Name an entry: tray: [Entry]',
    );
  });
}

/** Looks until there is one thing to choose, and chooses it as an input to its program. */
async function choose(attempt: StepAttempt, find: () => Promise<Choice | Miss>): Promise<void> {
  const choice = await attempt.until(find, { first: { state: 'ready' } });
  await choice();
  const { screen, rest } = attempt.context.run;
  screen.beforeInput = undefined;
  rest.noteInput();
}

/** Of several that read the same, the latest. */
function openOne(sent: readonly Notification[], matcher: Matcher, run: Run): Notification | Miss {
  const fitting = sent.filter((each) => anyFits(textsOf(each), matcher));
  if (fitting.length === 0) return noneFits(sent.map(textsOf), NOTIFICATIONS, matcher, run);
  const open = new Map(
    fitting.filter(({ isOpen }) => isOpen).map((each) => [textsOf(each).join('\n'), each]),
  );
  const [first, second] = open.values();
  const subject = `notification that ${describeMatcher(matcher)}`;
  if (!first)
    return new Miss(`no ${subject} was open`, { detail: 'it has been answered, replaced or withdrawn' });
  return second
    ? ambiguous(subject, `${listTexts([...open.values()].map(textsOf), run)}. Give more of its text`)
    : first;
}

async function theIcon(matcher: Matcher | undefined, run: Run): Promise<TrayIcon | Miss> {
  const icons = await trayIcons(run);
  if (icons instanceof Miss) return icons;
  const fitting = icons.filter(({ texts }) => !matcher || anyFits(texts, matcher));
  const [first, second] = fitting;
  const textsIn = (some: readonly TrayIcon[]): Texts[] => some.map(({ texts }) => texts);
  if (!first) return noneFits(textsIn(icons), TRAY_ICONS, matcher, run);
  return second ? ambiguous('tray icon', `${listTexts(textsIn(fitting), run)}. Choose with "icon"`) : first;
}

async function entryAt(path: readonly Name[], icon: TrayIcon): Promise<Choice | Miss> {
  let open: TrayEntry['open'] = () => icon.openMenu();
  let entry: TrayEntry | undefined;
  for (const name of path) {
    const owner = entry ? `the tray entry ${quote(entry.label)}` : "the tray icon's menu";
    const entries: readonly TrayEntry[] | NoAnswer = (await open?.()) ?? [];
    if (isNoAnswer(entries)) return unanswered(owner, entries);
    const next: TrayEntry | Miss = named(entries, name, 'entry', owner);
    if (next instanceof Miss) return next;
    if (!next.isEnabled) return new Miss(`the tray entry ${quote(next.label)} did not become enabled`);
    [entry, open] = [next, next.open];
  }
  if (entry && !open) return entry.choose;
  throw new Halt(
    'INVALID_VALUE',
    `the tray entry ${quote(entry?.label ?? '')} only opens a submenu. Name one of its entries after it`,
  );
}

/** Plain text is the whole of a label, so that Lock never picks Unlock. */
function named<T extends { readonly label: string }>(
  all: readonly T[],
  name: Name,
  noun: string,
  owner: string,
): T | Miss {
  const fitting = all.filter(({ label }) =>
    typeof name === 'string' ? isSameName(label, name) : fits(label, name),
  );
  const [first, second] = fitting;
  const subject = `${noun} ${describeName(name)}`;
  if (second) return ambiguous(subject, fitting.map(({ label }) => quote(label)).join(', '));
  const detail = `it has ${listNames(all.map(({ label }) => label)) || 'none'}`;
  return first ?? new Miss(`${owner} did not come to have an ${subject}`, { detail });
}

function ambiguous(subject: string, matches: string): Miss {
  return new Miss(`the ${subject} did not come down to one match`, {
    code: 'AMBIGUOUS_TARGET',
    detail: `there are ${matches}`,
  });
}
