import { formatProblem } from '../language/problem.js';
import { consoleProgress, formatOutcome } from '../report/console.js';
import { DEFAULT_OUT } from '../report/layout.js';
import type { RunResult } from '../report/result.js';
import { exitStatusOf } from '../report/verdict.js';
import { createHost } from '../session/host.js';
import { parseSettings, type RawSettings, type Settings } from '../suite/settings.js';
import type { Caller } from '../suite/caller.js';
import { Interrupted } from '../system/signals.js';
import { print, printError, printJson } from './output.js';

/** Shows a run's progress and outcome, and gives its exit status. */
export async function showRun(
  start: (settings: Settings, caller: Caller) => Promise<RunResult>,
  raw: RawSettings,
  { json = false, signal, remote }: { json?: boolean } & Pick<Caller, 'signal' | 'remote'>,
): Promise<number> {
  const { out = DEFAULT_OUT } = raw;
  const result = await start(parseSettings(raw), {
    host: createHost(process.env),
    signal,
    remote,
    onRecord: consoleProgress(json ? process.stderr : process.stdout),
    onWarning: (warning) => printError(`warning: ${formatProblem(warning)}`),
  });
  (json ? printError : print)(`\n${formatOutcome(result, out)}`);
  if (json) printJson(result);
  return signal.reason instanceof Interrupted ? signal.reason.exitStatus : exitStatusOf(result);
}
