// The conditions on the clipboard, notifications, the tray and what has been opened.
import { isNoAnswer, type NoAnswer } from '../../desktop/no-answer.js';
import type { Notification, ServiceName, TrayIcon } from '../../desktop/services/services.js';
import { describeMatcher, fillMatcher, fits } from '../../language/matcher.js';
import type { Matcher, TextCheck } from '../../language/model.js';
import { Miss } from '../halt.js';
import type { Run } from '../run.js';
import { notThere, type Judgement } from '../sight/judgement.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import { excerpt, excerpts } from './excerpts.js';

/** Something with several texts, such as a title and a body. A matcher may fit any one, or all of them as lines. */
export type Texts = readonly string[];

/** Words for the things of one service. */
interface Kind {
  readonly service: ServiceName;
  readonly noun: string;
  /** What they do to be there, after "was". */
  readonly verb: string;
}

export const NOTIFICATIONS: Kind = { service: 'notifications', noun: 'notification', verb: 'sent' };
export const TRAY_ICONS: Kind = { service: 'tray', noun: 'tray icon', verb: 'shown' };
const OPENED: Kind = { service: 'opener', noun: 'address or file', verb: 'opened' };

export async function judgeClipboard(check: TextCheck, { run, variables }: Viewpoint): Promise<Judgement> {
  const matcher = fillMatcher(check.matcher, variables);
  const text = await run.clipboard.read(run.times.silence);
  if (isNoAnswer(text)) return { holds: false, miss: unanswered('the clipboard', text) };
  const wanted = `text that ${describeMatcher(matcher)}`;
  const detail = text === '' ? 'it holds no text' : `it holds ${excerpt(text, run)}`;
  return fits(text, matcher)
    ? holding(check, text, new Miss(`the clipboard did not stop holding ${wanted}`, { detail }))
    : notThere(new Miss(`the clipboard did not come to hold ${wanted}`, { detail }));
}

export async function judgeNotification(check: TextCheck, viewpoint: Viewpoint): Promise<Judgement> {
  const notifications = await viewpoint.run.services.get('notifications');
  return judgeAmong((await notifications.sent()).map(textsOf), NOTIFICATIONS, check, viewpoint);
}

export async function judgeTray(check: TextCheck, viewpoint: Viewpoint): Promise<Judgement> {
  const icons = await trayIcons(viewpoint.run);
  if (icons instanceof Miss) return { holds: false, miss: icons };
  return judgeAmong(
    icons.map(({ texts }) => texts),
    TRAY_ICONS,
    check,
    viewpoint,
  );
}

export async function judgeOpened(check: TextCheck, viewpoint: Viewpoint): Promise<Judgement> {
  const opener = await viewpoint.run.services.get('opener');
  return judgeAmong(
    (await opener.opened()).map((asked) => [asked]),
    OPENED,
    check,
    viewpoint,
  );
}

export async function trayIcons(run: Run): Promise<readonly TrayIcon[] | Miss> {
  const icons = await (await run.services.get('tray')).icons(run.times.silence);
  return isNoAnswer(icons) ? unanswered('the tray', icons) : icons;
}

export function textsOf({ title, body }: Notification): Texts {
  return [title, body].filter((text) => text !== '');
}

export function anyFits(texts: Texts, matcher: Matcher): boolean {
  return [...texts, texts.join('\n')].some((text) => fits(text, matcher));
}

export function unanswered(subject: string, { why }: NoAnswer): Miss {
  return new Miss(`${subject} could not be read`, { detail: why, isInconclusive: true });
}

export function noneFits(all: readonly Texts[], kind: Kind, matcher: Matcher | undefined, run: Run): Miss {
  const { service, noun, verb } = kind;
  const doubt = run.services.doubtAbout(service);
  const others = all.length === 0 ? 'there was none at all' : `there was only ${listTexts(all, run)}`;
  return new Miss(`no ${noun}${matcher ? ` that ${describeMatcher(matcher)}` : ''} was ${verb}`, {
    detail: [matcher && others, doubt].filter(Boolean).join('; '),
    isInconclusive: doubt !== undefined,
  });
}

export function listTexts(all: readonly Texts[], run: Run): string {
  return excerpts(
    all.map((texts) => texts.join('\n')),
    run,
  );
}

/** Of several that fit, `as` stores the latest. */
function judgeAmong(all: readonly Texts[], kind: Kind, check: TextCheck, viewpoint: Viewpoint): Judgement {
  const { run } = viewpoint;
  const matcher = fillMatcher(check.matcher, viewpoint.variables);
  const text = all.findLast((texts) => anyFits(texts, matcher))?.join('\n');
  if (text === undefined) return notThere(noneFits(all, kind, matcher, run));
  return holding(check, text, new Miss(`the ${kind.noun} ${excerpt(text, run)} was ${kind.verb}`));
}

function holding({ as }: TextCheck, text: string, miss: Miss): Judgement {
  return { holds: true, miss, stored: as === undefined ? undefined : new Map([[as, text]]) };
}
