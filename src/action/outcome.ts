import { InvalidInput, type Validation } from '../language/problem.js';
import { filesOf } from '../report/evidence-paths.js';
import { FILES } from '../report/layout.js';
import type { RunResult, Status } from '../report/result.js';
import { renderSummary, type SummaryOptions } from '../report/summary.js';
import { exitStatusOf } from '../report/verdict.js';
import { describeMissingShards, describeTotals } from '../report/wording.js';
import type { Suite } from '../suite/load-suite.js';
import { counted } from '../system/counting.js';
import { explainError } from '../system/errors.js';
import { Interrupted } from '../system/signals.js';
import { annotationOfProblem, annotationsOfRun, type Annotation } from './annotations.js';
import { errorSummary, validationSummary } from './summaries.js';

/** What a step has to show, whichever its mode and however it ended. */
export interface ActionOutcome {
  readonly status: Status;
  readonly passed: number;
  readonly failed: number;
  readonly annotations: readonly Annotation[];
  readonly summary?: (options: SummaryOptions) => string;
  readonly results?: PublishedResults;
  /** Why the job fails, if it does. */
  readonly failure?: string;
}

export interface PublishedResults {
  readonly folder: string;
  /** The file that holds the verdict. */
  readonly main: string;
  /** All that the run may have written there. */
  readonly files: readonly string[];
  readonly shard?: RunResult['shard'];
}

export function outcomeOfRun(result: RunResult, folder: string): ActionOutcome {
  const count = (status: Status): number => result.sequences.filter((each) => each.status === status).length;
  const failure = describeMissingShards(result) ?? `Sightloop: ${describeTotals(result)}`;
  const evidence = result.sequences.flatMap((sequence) => [...filesOf(sequence).keys()]);
  return {
    status: result.status,
    passed: count('Succeeded'),
    failed: count('Failed'),
    annotations: annotationsOfRun(result),
    summary: (options) => renderSummary(result, options),
    results: {
      folder,
      main: FILES.result,
      files: [...Object.values(FILES), ...evidence],
      shard: result.shard,
    },
    failure: exitStatusOf(result) === 0 ? undefined : failure,
  };
}

export function outcomeOfValidFiles({ sequences, warnings }: Suite): ActionOutcome {
  const headline = counted(sequences.length, 'valid file');
  return {
    ...problemsOf({ valid: true, errors: [], warnings }, headline),
    status: 'Succeeded',
    passed: sequences.length,
    failed: 0,
  };
}

export function outcomeOfError(error: unknown): ActionOutcome {
  if (error instanceof InvalidInput) return outcomeOfInvalidFiles(error.validation);
  const failure = explainError(error);
  return {
    status: error instanceof Interrupted ? 'Canceled' : 'Failed',
    passed: 0,
    failed: 0,
    annotations: [],
    summary: () => errorSummary(failure),
    failure,
  };
}

function outcomeOfInvalidFiles(validation: Validation): ActionOutcome {
  const failed = new Set(validation.errors.map(({ file }) => file)).size;
  const headline = `${counted(validation.errors.length, 'error')} in ${counted(failed, 'file')}`;
  const failure = `Sightloop: ${headline}, so nothing was run`;
  return { ...problemsOf(validation, headline), status: 'Failed', passed: 0, failed, failure };
}

function problemsOf(
  validation: Validation,
  headline: string,
): Pick<ActionOutcome, 'annotations' | 'summary'> {
  return {
    annotations: [
      ...validation.errors.map((problem) => annotationOfProblem('error', problem)),
      ...validation.warnings.map((problem) => annotationOfProblem('warning', problem)),
    ],
    summary: () => validationSummary(validation, headline),
  };
}
