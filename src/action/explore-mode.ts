import * as core from '@actions/core';
import path from 'node:path';
import { explore } from '../explore/explore.js';
import { consoleProgress, formatOutcome } from '../explore/report/console.js';
import { renderSummary } from '../explore/report/summary.js';
import { describeTotals, excuseOf } from '../explore/report/wording.js';
import { exitStatusOf, isGrave, isNew, type Exploration, type Finding } from '../explore/result.js';
import { parseExploreSettings, type RawExploreSettings } from '../explore/settings.js';
import { EXPLORATION_FILE, FILES } from '../report/layout.js';
import type { SummaryOptions } from '../report/summary.js';
import type { Caller } from '../suite/caller.js';
import { UsageError } from '../system/errors.js';
import { escapeLog } from '../system/escape.js';
import type { Annotation } from './annotations.js';
import type { Inputs } from './inputs.js';
import { installMissing } from './install.js';
import type { ActionOutcome } from './outcome.js';

/** The default of `path` in action.yml. */
const DEFAULT_PATH = 'sequences';
const QUOTED_OUTPUT_CHARS = 2000;

export async function runExploreMode(
  inputs: Inputs,
  caller: Pick<Caller, 'host' | 'signal' | 'onWarning'>,
): Promise<ActionOutcome> {
  const settings = parseExploreSettings(rawSettingsOf(inputs));
  const result = await explore(settings, {
    ...caller,
    onProgress: consoleProgress(process.stdout),
    beforeDisplay: inputs.install
      ? (needs) => installMissing({ display: settings.display, video: 'off' }, needs, caller.signal)
      : undefined,
  });
  core.info(escapeLog(`\n${formatOutcome(result, settings.out)}`));
  const { status, error, findings, screens } = result;
  const named = [
    ...findings.flatMap(({ file, picture }) => [file, picture]),
    ...screens.map(({ picture }) => picture),
  ];
  return {
    status,
    passed: 0,
    failed: findings.filter(isNew).length,
    annotations: findings.filter(({ kind }) => isGrave(kind)).map((each) => annotationOf(each, settings.out)),
    summary: (options) => summaryOf(result, options),
    results: {
      folder: settings.out,
      main: EXPLORATION_FILE,
      files: [EXPLORATION_FILE, FILES.report, FILES.summary, ...named.filter((file) => file !== undefined)],
    },
    failure:
      exitStatusOf(result) === 0
        ? undefined
        : `Sightloop: ${error ?? (status === 'Canceled' ? 'canceled' : describeTotals(result))}`,
  };
}

function rawSettingsOf({ settings, exploring }: Inputs): RawExploreSettings {
  const { paths = [], display, duration, seed, maxFailures, workers, out, size, vars } = settings;
  const [start, ...more] = paths.filter((each) => each !== DEFAULT_PATH);
  if (more.length > 0 || (start === undefined) === (exploring.command === undefined))
    throw new UsageError(
      'mode "explore" takes either "command", or in "path" one sequence that launches the program',
    );
  const isAuto = display?.toLowerCase() === 'auto';
  return {
    ...exploring,
    start,
    display: isAuto ? undefined : display,
    duration,
    seed,
    maxFailures,
    workers,
    out,
    size,
    vars,
  };
}

/** The results are in no commit, so there is no line to point at. */
function annotationOf(finding: Finding, out: string): Annotation {
  const { id, title, file, output } = finding;
  const lines = [title, file && `Sequence: ${path.join(out, file)}`, output.slice(-QUOTED_OUTPUT_CHARS)];
  return {
    level: isNew(finding) ? 'error' : 'warning',
    title: [id, excuseOf(finding)].filter(Boolean).join(', '),
    message: lines.filter(Boolean).join('\n'),
    file: '',
    line: 0,
  };
}

/** One that is too long for a comment is cut down to its headline and its link. */
function summaryOf(result: Exploration, { artifactUrl, maxBytes = Infinity }: SummaryOptions): string {
  const whole = renderSummary(result, { artifactUrl });
  if (Buffer.byteLength(whole) <= maxBytes) return whole;
  return `${whole.split('\n\n', 2).join('\n\n')}\n\nThe findings are in the job summary.\n`;
}
