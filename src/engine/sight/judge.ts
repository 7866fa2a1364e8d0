// How each condition is judged. language/conditions.ts says how it is written.
import { fillName } from '../../language/matcher.js';
import type { Check, CheckOf, Condition, Name, Searchable } from '../../language/model.js';
import { parseTime, quote } from '../../language/values.js';
import { definitionOf } from '../../language/walk.js';
import { compilePattern, spansOf } from '../../system/pattern.js';
import type { Box } from '../../vision/geometry.js';
import { judgeClipboard, judgeNotification, judgeOpened, judgeTray } from '../desk/conditions.js';
import { judgeExited, judgeOutput } from '../desk/program-checks.js';
import { judgeWindow } from '../desk/window-states.js';
import { Halt, inSeconds, Miss } from '../halt.js';
import { withinReach } from './aim.js';
import { isOutOfSight } from './choice.js';
import { judgeColor } from './color.js';
import { judgeAll } from './counts.js';
import { judgeFile } from './file.js';
import { notThere, plainly, type Judgement } from './judgement.js';
import { listed, search } from './search.js';
import { hasTitle, titled, windowMiss } from './titles.js';
import { doubtAboutContainer } from './scopes.js';
import type { View } from './view.js';
import type { Viewpoint } from './viewpoint.js';

const MAX_TRIGGERS = 100_000;
const triggersJudged = new WeakMap<View, number>();

type Judge<C> = (check: C, viewpoint: Viewpoint) => Promise<Judgement> | Judgement;

const JUDGES: { [Kind in Check['kind']]: Judge<CheckOf<Kind>> } = {
  role: judgeSearch,
  text: judgeSearch,
  pattern: judgeSearch,
  image: judgeSearch,
  color: judgeColor,
  window: judgeWindow,
  clipboard: judgeClipboard,
  notification: judgeNotification,
  tray: judgeTray,
  opened: judgeOpened,
  exited: judgeExited,
  output: judgeOutput,
  file: judgeFile,
  triggerId({ id, region }, viewpoint) {
    countTrigger(viewpoint.view);
    const trigger = definitionOf(viewpoint.run.sequence.triggers, id);
    return judge(trigger, { ...viewpoint, region: region ?? viewpoint.region });
  },
  var({ name, equals = '', matches }, { variables }) {
    const [value, wanted] = [variables.get(name), variables.fill(matches ?? equals)];
    const fact = `\${${name}} is ${quote(value)}`;
    if (matches === undefined)
      return plainly(
        value === wanted,
        `${fact}, ${value === wanted ? 'which it should not be' : `not ${quote(wanted)}`}`,
      );
    const holds = spansOf(compilePattern(wanted), value).length > 0;
    return plainly(holds, `${fact}, which ${holds ? 'matches' : 'does not match'} /${wanted}/`);
  },
  elapsedMs({ ms }, { run }) {
    const holds = run.clock.now() - run.startedAt >= ms;
    return plainly(holds, `${inSeconds(ms)} ${holds ? 'had already passed' : 'did not pass'}`);
  },
  after(check, { run, variables }) {
    const time = variables.fill(check.time);
    const holds = run.clock.wallTime() >= parseTime(time);
    return plainly(holds, `${time} ${holds ? 'had already passed' : 'did not come'}`);
  },
  all: judgeGroup,
  any: judgeGroup,
};

/** The one evaluator: steps, gates, blocks and rules all ask it. */
export async function judge(condition: Condition, given: Viewpoint): Promise<Judgement> {
  const viewpoint = condition.isAsserted ? { ...given, isAsserted: true } : given;
  if (!condition.absent) return judgeInEachWindow(condition, viewpoint);
  // A quick look cannot show that text is absent.
  const judgement = await judgeInEachWindow(condition, { ...viewpoint, isQuick: false, needsReach: false });
  if (judgement.miss.isInconclusive) return judgement;
  const title = viewpoint.isExpected && !judgement.holds ? titleOf(condition, viewpoint) : undefined;
  if (title !== undefined && ![...viewpoint.run.screen.titles].some((seen) => hasTitle(seen, title))) {
    const { complaint, detail } = await windowMiss(title, viewpoint);
    const why = `nothing can be shown to be absent from a window that has never been seen; ${detail ?? ''}`;
    return { holds: false, miss: new Miss(complaint, { detail: why, isInconclusive: true }) };
  }
  return { ...judgement, holds: !judgement.holds, stored: undefined };
}

/** Something is there if it is in one of the windows that the title means, and absent if it is in none that has it. */
async function judgeInEachWindow(condition: Condition, viewpoint: Viewpoint): Promise<Judgement> {
  const judgeIn = async (window?: number): Promise<Judgement> =>
    (JUDGES[condition.kind] as Judge<Check>)(condition, { ...viewpoint, window });
  const title = titleOf(condition, viewpoint);
  if (title === undefined) return judgeIn(viewpoint.window);
  const all = await viewpoint.view.windows();
  const windows = condition.absent
    ? all.filter((window) => hasTitle(window.title, title))
    : titled(title, all);
  let judgement = await judgeIn(windows[0]?.id);
  for (const { id } of windows.slice(1)) {
    if (judgement.holds) break;
    const other = await judgeIn(id);
    if (other.holds || other.miss.isInconclusive) judgement = other;
  }
  return judgement;
}

/** Of the window in which the condition itself looks. A group leaves that to its members. */
function titleOf(check: Check, { region, variables }: Viewpoint): Name | undefined {
  const template =
    'anchors' in check || check.kind === 'color' ? (check.region ?? region)?.window : undefined;
  const title = template === undefined ? undefined : fillName(template, variables);
  return title === 'active' ? undefined : title;
}

/** Triggers that each name two others double the work with every link, and no timer interrupts that. */
function countTrigger(view: View): void {
  const count = (triggersJudged.get(view) ?? 0) + 1;
  triggersJudged.set(view, count);
  if (count > MAX_TRIGGERS)
    throw new Halt(
      'LIMIT_EXCEEDED',
      `one condition comes to over ${MAX_TRIGGERS} triggers. Simplify "triggers"`,
    );
}

async function judgeSearch(
  check: Searchable & { readonly absent?: boolean },
  viewpoint: Viewpoint,
): Promise<Judgement> {
  if (check.count ?? (check.kind === 'role' && check.names)) return judgeAll(check, viewpoint);
  let found = await (viewpoint.needsReach ? withinReach : search)(check, viewpoint);
  // What shows is far quicker to read, and while it is there the rest does not matter.
  const mayBeScrolled = check.kind === 'role' && check.absent && viewpoint.isAsserted;
  if (mayBeScrolled && found instanceof Miss && !found.isInconclusive)
    found = await search(check, { ...viewpoint, offscreen: true });
  if (found instanceof Miss)
    return notThere(
      (check.absent && viewpoint.isExpected ? doubtAboutContainer(check, found, viewpoint) : undefined) ??
        found,
    );
  const { subject, matches, stored, evidence } = found;
  const miss = new Miss(`${subject} did not go away`, {
    detail: matches.every(isOutOfSight)
      ? 'it is only scrolled out of sight. If that will do, add "offscreen: false"'
      : `it is at ${listed(matches)}`,
    evidence: () => Promise.resolve({ ...evidence, candidates: matches }),
  });
  return { holds: true, stored, miss, places: [matches[0]] };
}

/** Stops at the first condition that decides the group. Later ones see what earlier ones stored. */
async function judgeGroup(
  { kind, conditions, region }: CheckOf<'all' | 'any'>,
  viewpoint: Viewpoint,
): Promise<Judgement> {
  const decisive = kind === 'any';
  const misses: Miss[] = [];
  const places: Box[] = [];
  let restsOnAbsence = false;
  const stored = new Map<string, string>();
  let { variables } = viewpoint;
  let open: Judgement | undefined;
  for (const condition of conditions) {
    const judgement = await judge(condition, { ...viewpoint, variables, region: region ?? viewpoint.region });
    // Another condition may still decide the group.
    if (judgement.miss.isInconclusive) open ??= judgement;
    else if (judgement.holds === decisive) return judgement;
    misses.push(judgement.miss);
    places.push(...(judgement.places ?? []));
    restsOnAbsence ||= judgement.restsOnAbsence ?? false;
    for (const [name, value] of judgement.stored ?? []) stored.set(name, value);
    variables = variables.with(judgement.stored);
  }
  if (open) return open;
  const complaints = misses.slice(0, 5).map(({ complaint }) => complaint);
  const evidence = misses.find((miss) => miss.evidence)?.evidence;
  const miss = new Miss(complaints.join(' and '), {
    evidence,
    mayBeHidden: misses.some((each) => each.mayBeHidden),
  });
  return { holds: !decisive, stored, restsOnAbsence, places, miss };
}
