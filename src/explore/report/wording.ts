import type { Verdict } from '../../report/verdict.js';
import { formatDuration } from '../../report/wording.js';
import { counted, formatCount } from '../../system/counting.js';
import { isGrave, isNew, type Exploration, type Finding } from '../result.js';

export function describeTotals({ findings, error, reached }: Exploration): string {
  if (error !== undefined && reached.used === 0) return 'The program could not be explored';
  const failing = findings.filter(isNew).length;
  const others = findings.length - failing;
  const none = findings.every(({ confirmed }) => confirmed) ? 'No new fault' : 'No confirmed fault';
  const faults = failing > 0 ? counted(failing, 'new fault') : none;
  return others > 0 ? `${faults}, ${counted(others, 'other finding')}` : faults;
}

export function factsOf({ reached, durationMs, seed, status }: Exploration): string[] {
  return [
    ...(status === 'Canceled' ? ['canceled'] : []),
    `${formatCount(reached.used)} of ${counted(reached.controls, 'control')} used`,
    counted(reached.windows, 'window'),
    counted(reached.actions, 'action'),
    formatDuration(durationMs),
    `seed ${seed}`,
  ];
}

/** Why a crash, hang or error fails nothing. */
export function excuseOf({ known, confirmed }: Finding): 'known' | 'unconfirmed' | undefined {
  return known ? 'known' : confirmed ? undefined : 'unconfirmed';
}

/** The look that the reports of runs have for something as grave. */
export function toneOf(finding: Finding): Verdict {
  return isNew(finding) ? 'failed' : isGrave(finding.kind) ? 'flaky' : 'skipped';
}
