import type { Check, Condition, FileRef, Template } from '../../language/model.js';
import { resolvePath, spelledAsOnDisk } from '../../language/paths.js';
import { parseTime, quote } from '../../language/values.js';
import { definitionOf } from '../../language/walk.js';
import { decodeText } from '../../system/decode-text.js';
import { FileError } from '../../system/files.js';
import { compilePattern, spansOf } from '../../system/pattern.js';
import { Halt, inSeconds } from '../halt.js';
import { judgeColor } from './color.js';
import { isMiss } from './look.js';
import { listed, search, storedAs, type Viewpoint } from './search.js';
import type { Verdict } from './verdict.js';

const MAX_SEARCHED_FILE_BYTES = 256 * 2 ** 20;

/** The one evaluator: steps, gates, blocks and rules all ask it. */
export async function judge(condition: Condition, viewpoint: Viewpoint): Promise<Verdict> {
  const verdict = await judgePresence(condition, viewpoint);
  return condition.absent ? { holds: !verdict.holds, miss: verdict.miss } : verdict;
}

async function judgePresence(check: Check, viewpoint: Viewpoint): Promise<Verdict> {
  const { look, variables } = viewpoint;
  const { run } = look;
  switch (check.kind) {
    case 'text':
    case 'pattern':
    case 'image': {
      const found = await search(check, viewpoint);
      if (isMiss(found)) return { holds: false, miss: found };
      const { subject, matches, stored, evidence } = found;
      const miss = {
        complaint: `${subject} did not go away`,
        detail: `it is at ${listed(matches)}`,
        evidence: () => Promise.resolve({ ...evidence, candidates: matches }),
      };
      return { holds: true, stored, miss };
    }
    case 'color':
      return judgeColor(check, viewpoint);
    case 'window': {
      const title = variables.fill(check.title);
      const window = await look.window(title);
      if (!window) return { holds: false, miss: await look.windowMiss(title) };
      const miss = { complaint: `window ${quote(window.title)} did not go away` };
      return { holds: true, stored: storedAs(check.as, window.title, window.box), miss };
    }
    case 'file':
      return judgeFile(check.file, check.contains, viewpoint);
    case 'trigger': {
      look.countTrigger();
      const trigger = definitionOf(run.sequence.triggers, check.id);
      return judge(trigger, { ...viewpoint, region: check.region ?? viewpoint.region });
    }
    case 'equals': {
      const [value, wanted] = [variables.get(check.name), variables.fill(check.value)];
      const holds = value === wanted;
      return plainly(
        holds,
        `\${${check.name}} is ${quote(value)}, ${holds ? 'which it should not be' : `not ${quote(wanted)}`}`,
      );
    }
    case 'matches': {
      const [value, pattern] = [variables.get(check.name), variables.fill(check.pattern)];
      const holds = spansOf(compilePattern(pattern), value).length > 0;
      return plainly(
        holds,
        `\${${check.name}} is ${quote(value)}, which ${holds ? 'matches' : 'does not match'} /${pattern}/`,
      );
    }
    case 'elapsed': {
      const holds = run.clock.now() - run.startedAt >= check.ms;
      return plainly(holds, `${inSeconds(check.ms)} ${holds ? 'had already passed' : 'did not pass'}`);
    }
    case 'after': {
      const time = variables.fill(check.time);
      const holds = run.clock.wallTime() >= parseTime(time);
      return plainly(holds, `${time} ${holds ? 'had already passed' : 'did not come'}`);
    }
    case 'all':
    case 'any':
      return judgeGroup(check.conditions, check.kind === 'any', {
        ...viewpoint,
        region: check.region ?? viewpoint.region,
      });
  }
}

function plainly(holds: boolean, complaint: string): Verdict {
  return { holds, miss: { complaint } };
}

/** Stops at the first condition whose answer is `decisive`. Later ones see what earlier ones stored. */
async function judgeGroup(
  conditions: readonly Condition[],
  decisive: boolean,
  viewpoint: Viewpoint,
): Promise<Verdict> {
  const verdicts: Verdict[] = [];
  const stored = new Map<string, string>();
  let { variables } = viewpoint;
  for (const condition of conditions) {
    const verdict = await judge(condition, { ...viewpoint, variables });
    if (verdict.holds === decisive) return verdict;
    verdicts.push(verdict);
    for (const [name, value] of verdict.stored ?? []) stored.set(name, value);
    variables = variables.with(verdict.stored);
  }
  const complaint = verdicts
    .slice(0, 5)
    .map(({ miss }) => miss.complaint)
    .join(' and ');
  return {
    holds: !decisive,
    stored,
    miss: { complaint, evidence: verdicts.find(({ miss }) => miss.evidence)?.miss.evidence },
  };
}

async function judgeFile(
  file: FileRef,
  contains: Template | undefined,
  { look, variables }: Viewpoint,
): Promise<Verdict> {
  const name = variables.fill(file.path);
  const path = await spelledAsOnDisk(resolvePath(file.folder, name), look.run.files);
  const subject = `file ${quote(name)}`;
  try {
    if (!(await look.run.files.exists(path))) return plainly(false, `${subject} did not appear`);
    if (contains === undefined) return plainly(true, `${subject} did not go away`);
    const wanted = variables.fill(contains);
    const holds = textOf(await look.run.files.read(path, MAX_SEARCHED_FILE_BYTES)).includes(wanted);
    return plainly(holds, `${subject} did not ${holds ? 'stop holding' : 'come to hold'} ${quote(wanted)}`);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (error.kind === 'missing') return plainly(false, `${subject} did not appear`);
    throw new Halt(
      error.kind === 'tooLarge' ? 'LIMIT_EXCEEDED' : 'INVALID_VALUE',
      `${subject} ${error.message}`,
    );
  }
}

/** A file that is half written, or is not text, can still hold the text. */
function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    return new TextDecoder().decode(bytes);
  }
}
