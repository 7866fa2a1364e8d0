import path from 'node:path';
import { FILES } from '../../report/layout.js';
import { Terminal } from '../../report/terminal.js';
import { oneLine } from '../../report/wording.js';
import { systemClock } from '../../system/clock.js';
import { counted } from '../../system/counting.js';
import type { Progress } from '../progress.js';
import { isGrave, type Exploration } from '../result.js';
import { describeTotals, excuseOf, factsOf } from './wording.js';

/** A log has no line that is redrawn, so it gets one this often. */
const LOG_EVERY_MS = 30_000;

/** Shows the time left, the controls used and the findings. */
export function consoleProgress(stream: NodeJS.WriteStream): (progress: Progress) => void {
  let latest: Progress | undefined;
  let loggedAt = -Infinity;
  const terminal = new Terminal(stream, () => (latest && latest.phase !== 'done' ? [describe(latest)] : []));
  return (progress) => {
    const { phase, found } = progress;
    const isNewPhase = phase !== latest?.phase;
    latest = progress;
    if (found)
      terminal.print([[found.kind, isGrave(found.kind) ? 'red' : 'yellow'], [`  ${oneLine(found.title)}`]]);
    if (!isNewPhase && (stream.isTTY || systemClock.now() < loggedAt + LOG_EVERY_MS)) return;
    loggedAt = systemClock.now();
    terminal.print([[phase === 'done' ? '' : describe(progress), 'dim']]);
  };
}

export function formatOutcome(result: Exploration, out: string): string {
  const findings = result.findings.map((finding) => {
    const { id, title, file } = finding;
    const excuse = excuseOf(finding);
    return `${id}${excuse ? ` (${excuse})` : ''}  ${oneLine(title)}${file ? `\n  ${path.join(out, file)}` : ''}`;
  });
  return [
    ...findings,
    `${describeTotals(result)}: ${result.error ?? factsOf(result).join(', ')}`,
    `Report: ${path.join(out, FILES.report)}`,
  ].join('\n');
}

function describe({ phase, endsAt, used, controls, findings }: Progress): string {
  const left =
    endsAt === undefined ? '' : `, ${Math.max(0, Math.round((endsAt - systemClock.now()) / 1000))} s left`;
  return `${phase}${left}: ${used} of ${counted(controls, 'control')} used, ${counted(findings, 'finding')}`;
}
