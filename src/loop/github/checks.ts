import * as s from '../../system/schema.js';
import { ServiceError } from '../service.js';
import type { GitHubClient } from './client.js';
import type { CommitCheck } from './forge.js';

const id = s.withDefault(s.number, 0);
const text = s.nullable(s.string);
const app = s.nullable(s.object({}, { slug: s.string }));
const ACTIONS = 'github-actions';
const PASSED = ['success', 'neutral', 'skipped'];

const CheckRun = s.object(
  { id, name: s.string, status: s.string },
  {
    conclusion: text,
    started_at: text,
    completed_at: text,
    html_url: text,
    output: s.object({}, { title: text, summary: text, annotations_count: s.number }),
    check_suite: s.nullable(s.object({ id })),
    app,
  },
);
type CheckRun = s.Infer<typeof CheckRun>;

const CheckSuite = s.object(
  { id },
  { status: text, conclusion: text, latest_check_runs_count: s.number, app },
);
type CheckSuite = s.Infer<typeof CheckSuite>;

const CheckRuns = s.object({ total_count: s.number, check_runs: s.list(CheckRun) });
const CheckSuites = s.object({ total_count: s.number, check_suites: s.list(CheckSuite) });

// The combined `state` is left unread: with no statuses it says `pending` for ever.
const Statuses = s.object({
  total_count: s.number,
  statuses: s.list(
    s.object({ id, context: s.string, state: s.string }, { description: text, target_url: text }),
  ),
});

/** GitHub keeps three lists for a commit: check suites, their runs, and statuses. */
export async function listChecks(client: GitHubClient, commit: string): Promise<CommitCheck[]> {
  // Suites come first: one that finished between two reads would otherwise hide the runs that it gained.
  const suites = await listWhole(client, commit, 'check-suites', CheckSuites, (page) => page.check_suites);
  const runs = await listWhole(client, commit, 'check-runs', CheckRuns, (page) => page.check_runs);
  const statuses = await listWhole(client, commit, 'status', Statuses, (page) => page.statuses);
  return [
    ...runs.filter((run) => !runs.some((other) => replaces(other, run))).map(checkOfRun),
    ...statuses.map(({ id, context, state, description, target_url }) => ({
      id: `status ${id}`,
      name: context,
      result: state,
      summary: description,
      url: target_url,
    })),
    ...suites.flatMap((suite) => checkOfSuite(suite, suites, runs) ?? []),
  ];
}

/** A list that is cut short, or that shifts between two pages, may lack the very check that failed. */
async function listWhole<Page extends { total_count: number }, T>(
  client: GitHubClient,
  commit: string,
  list: string,
  shape: s.Schema<Page>,
  itemsOf: (page: Page) => T[],
): Promise<T[]> {
  const totals = new Set<number>();
  const all = await client.list(`GET /commits/{commit}/${list}`, { commit }, shape, (page) => {
    totals.add(page.total_count);
    return itemsOf(page);
  });
  if (totals.size === 1 && all.length >= Math.max(...totals)) return all;
  throw new ServiceError('transient', `GitHub listed only part of the checks of ${commit} (${list})`);
}

function checkOfRun({ id, name, status, conclusion, output, ...run }: CheckRun): CommitCheck {
  return {
    id: `run ${id}`,
    name,
    result: status === 'completed' ? (conclusion ?? 'pending') : 'pending',
    url: run.html_url,
    title: output?.title,
    summary: output?.summary,
    run: {
      id,
      annotations: output?.annotations_count ?? 0,
      startedAt: Date.parse(run.started_at ?? ''),
      workflowSuite: run.app?.slug === ACTIONS ? run.check_suite?.id : undefined,
    },
  };
}

/** A workflow that awaits approval, cannot start, is between two jobs or ends outside one shows only in its suite. */
function checkOfSuite(
  suite: CheckSuite,
  suites: readonly CheckSuite[],
  runs: readonly CheckRun[],
): CommitCheck | undefined {
  const { status, conclusion } = suite;
  const isWorkflow = suite.app?.slug === ACTIONS;
  const check = {
    id: `suite ${suite.id}`,
    name: isWorkflow ? 'a workflow' : `the checks of ${suite.app?.slug ?? 'an app'}`,
  };
  if (conclusion === 'action_required') return { ...check, result: 'pending', awaitsApproval: true };
  // A workflow file that is not valid gives a failed suite with no runs.
  const isInvalid = isWorkflow && conclusion === 'failure' && suite.latest_check_runs_count === 0;
  if (conclusion === 'startup_failure' || isInvalid) return { ...check, result: 'startup_failure' };
  const own = runs.filter((run) => run.check_suite?.id === suite.id);
  const hasFailed = conclusion === 'failure' || conclusion === 'timed_out';
  // A concurrency group cancels a waiting workflow in favour of a later one.
  const isCancelled =
    isWorkflow &&
    conclusion === 'cancelled' &&
    !suites.some((other) => other.app?.slug === ACTIONS && other.id > suite.id);
  if ((hasFailed || isCancelled) && own.every((run) => PASSED.includes(run.conclusion ?? ''))) {
    return { ...check, result: conclusion };
  }
  // Other apps leave empty suites queued for ever.
  if (!isWorkflow || status === 'completed') return undefined;
  return own.some((run) => run.status !== 'completed') ? undefined : { ...check, result: 'pending' };
}

/**
 * A run that `cancel-in-progress` ended stays listed beside its successor. The name alone cannot tell that from
 * a job of another workflow that timed out, but a successor starts only once the other has ended.
 */
function replaces(later: CheckRun, run: CheckRun): boolean {
  return (
    run.conclusion === 'cancelled' &&
    later.conclusion !== 'skipped' &&
    later.name === run.name &&
    later.id > run.id &&
    Date.parse(later.started_at ?? '') >= Date.parse(run.completed_at ?? '')
  );
}
