// The conditions `exited` and `output`.
import { stripVTControlCharacters } from 'node:util';
import { describeMatcher, fillMatcher, fits } from '../../language/matcher.js';
import type { CheckOf, Matcher } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { compilePattern, spansOf } from '../../system/pattern.js';
import { describeExit } from '../../system/process.js';
import { Halt, Miss } from '../halt.js';
import { notThere, type Judgement } from '../sight/judgement.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import { excerpt } from './excerpts.js';
import { statusOf } from './named-program.js';

export async function judgeExited(
  { launched, status }: CheckOf<'exited'>,
  { run }: Viewpoint,
): Promise<Judgement> {
  const program = run.programs.named.get(launched);
  if (!program) return notLaunched(launched);
  const subject = `program ${quote(launched)}`;
  const goal = `${subject} did not exit${status === undefined ? '' : ` with status ${status}`}`;
  await run.programs.untilExitsTold();
  const hasEnded = await program.hasEnded();
  // The last of it may have ended just now.
  await run.programs.untilExitsTold();
  const { exit } = program;
  if (!exit) return notThere(new Miss(goal, { detail: 'it is still running' }));
  const detail = `it ${describeExit(exit)}`;
  if (!hasEnded)
    return notThere(new Miss(goal, { detail: `${detail}, but what it started is still running` }));
  const holds = status === undefined || status === statusOf(exit);
  return { holds, miss: new Miss(holds ? `${subject} did not keep running` : goal, { detail }) };
}

export function judgeOutput(check: CheckOf<'output'>, { run, variables }: Viewpoint): Judgement {
  const program = run.programs.named.get(check.launched);
  if (!program) return notLaunched(check.launched);
  const matcher = fillMatcher(check.matcher, variables);
  const [subject, wanted] = [`program ${quote(check.launched)}`, `text that ${describeMatcher(matcher)}`];
  const { output, isOutputCut } = program;
  // Colours may lie between any two words.
  if ([output, stripVTControlCharacters(output)].some((text) => hasPrinted(text, matcher)))
    return { holds: true, miss: new Miss(`${subject} printed ${wanted}`) };
  if (isOutputCut)
    throw new Halt(
      'LIMIT_EXCEEDED',
      `${subject} has printed over 16 MiB, too much for "output". Write it to a file in \${tempDir}`,
    );
  const detail = output === '' ? 'it has printed nothing' : `it has printed ${excerpt(output, run, 'end')}`;
  return notThere(new Miss(`${subject} did not print ${wanted}`, { detail }));
}

/** Output is lines, so `^` and `$` go by those. */
function hasPrinted(output: string, matcher: Matcher): boolean {
  if (matcher.by === 'matches') return spansOf(compilePattern(matcher.text, 'm'), output).length > 0;
  return fits(output, matcher) || (matcher.by === 'equals' && fits(output.replace(/\r?\n$/, ''), matcher));
}

/** A rule may ask before the launch. */
function notLaunched(name: string): Judgement {
  return {
    holds: false,
    miss: new Miss(`no program was launched as ${quote(name)}`, { isInconclusive: true }),
  };
}
