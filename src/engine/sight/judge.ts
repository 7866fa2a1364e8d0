// How each condition is judged. language/conditions.ts says how it is written.
import type { Check, CheckOf, Condition, Searchable } from '../../language/model.js';
import { parseTime, quote } from '../../language/values.js';
import { definitionOf } from '../../language/walk.js';
import { compilePattern, spansOf } from '../../system/pattern.js';
import { judgeClipboard, judgeNotification, judgeOpened, judgeTray } from '../desk/conditions.js';
import { judgeWindow } from '../desk/window-states.js';
import { inSeconds, Miss } from '../halt.js';
import { judgeColor } from './color.js';
import { judgeFile } from './file.js';
import { listed, notThere, search, type Judgement, type Viewpoint } from './search.js';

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
  file: judgeFile,
  triggerId({ id, region }, viewpoint) {
    viewpoint.look.countTrigger();
    const trigger = definitionOf(viewpoint.look.run.sequence.triggers, id);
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
  elapsedMs({ ms }, { look: { run } }) {
    const holds = run.clock.now() - run.startedAt >= ms;
    return plainly(holds, `${inSeconds(ms)} ${holds ? 'had already passed' : 'did not pass'}`);
  },
  after(check, { look, variables }) {
    const time = variables.fill(check.time);
    const holds = look.run.clock.wallTime() >= parseTime(time);
    return plainly(holds, `${time} ${holds ? 'had already passed' : 'did not come'}`);
  },
  all: judgeGroup,
  any: judgeGroup,
};

/** The one evaluator: steps, gates, blocks and rules all ask it. */
export async function judge(condition: Condition, viewpoint: Viewpoint): Promise<Judgement> {
  if (condition.absent) viewpoint.look.isQuick = false;
  const judgement = await (JUDGES[condition.kind] as Judge<Check>)(condition, viewpoint);
  return condition.absent && !judgement.miss.isInconclusive
    ? { ...judgement, holds: !judgement.holds, stored: undefined }
    : judgement;
}

function plainly(holds: boolean, complaint: string): Judgement {
  return { holds, miss: new Miss(complaint) };
}

async function judgeSearch(check: Searchable, viewpoint: Viewpoint): Promise<Judgement> {
  const found = await search(check, viewpoint);
  if (found instanceof Miss) return notThere(found);
  const { subject, matches, stored, evidence } = found;
  const miss = new Miss(`${subject} did not go away`, {
    detail: `it is at ${listed(matches)}`,
    evidence: () => Promise.resolve({ ...evidence, candidates: matches }),
  });
  return { holds: true, stored, miss };
}

/** Stops at the first condition that decides the group. Later ones see what earlier ones stored. */
async function judgeGroup(
  { kind, conditions, region }: CheckOf<'all' | 'any'>,
  viewpoint: Viewpoint,
): Promise<Judgement> {
  const decisive = kind === 'any';
  const misses: Miss[] = [];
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
    restsOnAbsence ||= judgement.restsOnAbsence ?? false;
    for (const [name, value] of judgement.stored ?? []) stored.set(name, value);
    variables = variables.with(judgement.stored);
  }
  if (open) return open;
  const complaints = misses.slice(0, 5).map(({ complaint }) => complaint);
  const evidence = misses.find((miss) => miss.evidence)?.evidence;
  return { holds: !decisive, stored, restsOnAbsence, miss: new Miss(complaints.join(' and '), { evidence }) };
}
