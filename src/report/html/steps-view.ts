import { counted, formatCount } from '../../system/counting.js';
import { type Content, type Markup, markup } from '../markup.js';
import type { Attempt, BlockResult, PlaceResult, StepResult } from '../result.js';
import { type Verdict, verdictOf } from '../verdict.js';
import { clip, describeBranches, describeIteration, formatDuration } from '../wording.js';
import { verdictIcon } from './icon.js';
import { placeKey, stepTree, type TreeRow } from './step-tree.js';

const MOST_ROWS = 2000;
const LONGEST_TEXT = 400;
const CHART_HEIGHT = 20;
const MOST_LISTED_ITERATIONS = 30;

const STOPS: Readonly<Record<string, string>> = {
  condition: 'ended by its condition',
  break: 'ended by a break',
  maxIterations: 'ran out of iterations',
  timeout: 'timed out',
};

export function stepsView(attempt: Attempt): Content {
  const rows = stepTree(attempt);
  if (rows.length === 0) return undefined;
  const shown = rows.filter(({ place }, index) => index < MOST_ROWS || place.status === 'Failed');
  const more = rows.length - shown.length;
  return markup`<section class="steps"><h3>Steps ${more > 0 && markup`<small>${formatCount(more)} more are in result.json</small>`}</h3>
<table><thead><tr><th>Step</th><th>Line</th><th>Time</th></tr></thead><tbody>
${shown.map((row) => rowView(row, attempt))}</tbody></table></section>`;
}

function rowView({ place, depth, heading }: TreeRow, attempt: Attempt): Markup {
  const share = Math.min(100, Math.round((100 * place.durationMs) / Math.max(1, attempt.durationMs)));
  const facts = factsOf(place);
  const letPass = letPassOf(place, attempt);
  // The failure of the attempt has its own panel, and would be repeated here by every block around it.
  const isTold = [attempt.error, letPass].some((each) => each?.message === place.error?.message);
  const error = isTold ? undefined : place.error;
  const [verdict, key, setbacks] = [verdictOfPlace(place, attempt), placeKey(place), setbacksOf(place)];
  const spans = attempt.video === undefined ? undefined : place.spansMs;
  const canShow = spans !== undefined || attempt.film?.some((frame) => placeKey(frame) === key);
  const tag = canShow ? 'button' : 'span';
  const cell = [
    verdictIcon(verdict),
    markup`<${tag} class="${'blockType' in place ? 'name block' : 'name'}">${clip(place.name, LONGEST_TEXT)}</${tag}>`,
    facts !== '' && markup` <small>${facts}</small>`,
    setbacks !== '' && markup` <small class="setbacks">${setbacks}</small>`,
    'blockType' in place && iterationChart(place),
    letPass && letPassView(letPass),
    error && markup`<p class="error">${error.code} ${clip(error.message, LONGEST_TEXT)}</p>`,
  ];
  const headingRow =
    heading &&
    markup`<tr class="heading" style="--depth:${depth}"><td colspan="3">${depth > 0 ? heading : listName(heading, place, attempt)}</td></tr>`;
  return markup`${headingRow}<tr class="${verdict}" data-place="${key}"${spans && markup` data-spans="${JSON.stringify(spans)}" data-runs="${place.runs}"`} style="--depth:${depth};--share:${share}%"><td>${cell}</td><td>${place.line}</td><td>${place.runs > 0 && formatDuration(place.durationMs)}</td></tr>\n`;
}

type LetPass = NonNullable<PlaceResult['letPass']>;

function letPassOf({ letPass, error, runs }: PlaceResult, attempt: Attempt): LetPass | undefined {
  // Some failures end the run whatever `onFail` says.
  if (letPass) return runs === 1 && letPass.message === attempt.error?.message ? undefined : letPass;
  return error && attempt.status === 'Succeeded' ? { ...error, by: 'onFail' } : undefined;
}

function letPassView({ code, message, by, iterationIndexes }: LetPass): Markup {
  const when = iterationIndexes ? ` in ${describeIteration(iterationIndexes)}` : '';
  const then = by === 'retry' ? 'was tried again' : 'was let pass by onFail';
  return markup`<p class="let-pass">Failed${when}, and ${then}: ${code} ${clip(message, LONGEST_TEXT)}</p>`;
}

function verdictOfPlace(place: PlaceResult, attempt: Attempt): Verdict {
  const { status, failed, retries, error } = place;
  if (status === 'Succeeded') return failed || retries ? 'flaky' : 'passed';
  const wasLetPass =
    error && error.message === letPassOf(place, attempt)?.message && error.message !== attempt.error?.message;
  return wasLetPass ? 'flaky' : verdictOf({ status });
}

/** What the status of the last run leaves unsaid. */
function setbacksOf({ status, runs, failed, retries }: PlaceResult): string {
  const onRetry = status === 'Succeeded' && runs === 1;
  return [
    failed && runs > 1 && `failed ${formatCount(failed)} of ${formatCount(runs)} times`,
    retries &&
      (onRetry ? `passed on try ${formatCount(retries + 1)}` : `retried ${counted(retries, 'time')}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A file's own rules are listed first, so their paths index the result's `rules`. */
function listName(list: string, { file }: PlaceResult, { rules }: Attempt): string {
  if (file !== undefined) return `${list} in ${file}`;
  const rule = rules[Number(/^rules\[(\d+)\]\.then$/.exec(list)?.[1])];
  return rule ? `rule: ${rule.name}` : list;
}

function factsOf(place: StepResult | BlockResult): string {
  if (place.runs === 0) return '';
  return [
    place.runs > 1 && `×${formatCount(place.runs)}`,
    ...('blockType' in place ? blockFacts(place) : []),
    place.appliedDelayMs > 0 && `${formatDuration(place.appliedDelayMs)} of delay`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function blockFacts(block: BlockResult): (string | false | undefined)[] {
  const {
    blockType,
    runs,
    branchTaken,
    iterations,
    evaluations,
    stopReason,
    iterationSummaries = [],
  } = block;
  if (blockType === 'ifElse')
    return [runs > 1 ? describeBranches(block) : branchTaken && `took ${branchTaken}`];
  const continued = iterationSummaries.some(({ decision }) => decision === 'continue');
  return [
    counted(iterations, 'iteration'),
    evaluations > 0 && counted(evaluations, 'evaluation'),
    continued && 'some cut short',
    stopReason && STOPS[stopReason],
  ];
}

/** A bar for each iteration, as tall as it was slow and coloured by its decision. */
function iterationChart({ iterationSummaries: all = [] }: BlockResult): Content {
  if (all.length < 2) return undefined;
  const slowest = all.reduce((most, { durationMs }) => Math.max(most, durationMs), 1);
  const bars = ['normal', 'continue', 'break'].map((kind) => {
    const path = all.map(({ decision, durationMs }, index) =>
      decision === kind
        ? `M${index}.5 ${CHART_HEIGHT}v-${Math.max(2, Math.round((CHART_HEIGHT * durationMs) / slowest))}`
        : '',
    );
    return path.some(Boolean) && markup`<path class="${kind}" d="${path.join('')}"/>`;
  });
  const listed = all
    .slice(0, MOST_LISTED_ITERATIONS)
    .map(
      ({ iterationIndex, decision, durationMs }) =>
        `${iterationIndex}: ${formatDuration(durationMs)}, ${decision}\n`,
    );
  return markup`<svg class="iterations" role="img" style="--bars:${all.length}" viewBox="0 0 ${all.length} ${CHART_HEIGHT}" preserveAspectRatio="none"><title>Iterations, the slowest ${formatDuration(slowest)}\n${listed}</title>${bars}</svg>`;
}
