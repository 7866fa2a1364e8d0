import * as v from 'valibot';
import type { GitHubClient } from './client.js';
import type { Check } from './forge.js';

const id = v.optional(v.number(), 0);
const time = v.pipe(v.nullish(v.string(), ''), v.transform(Date.parse));

const CheckRun = v.object({
  id,
  name: v.string(),
  status: v.string(),
  conclusion: v.nullish(v.string(), 'pending'),
  started_at: time,
  completed_at: time,
});
type CheckRun = v.InferOutput<typeof CheckRun>;

const CheckRuns = v.pipe(
  v.object({ total_count: v.number(), check_runs: v.array(CheckRun) }),
  v.transform(({ total_count, check_runs }) => ({ total: total_count, items: check_runs })),
);

// The combined `state` is left unread: with no statuses it says `pending` for ever.
const Statuses = v.pipe(
  v.object({
    total_count: v.number(),
    statuses: v.array(v.object({ id, context: v.string(), state: v.string() })),
  }),
  v.transform(({ total_count, statuses }) => ({ total: total_count, items: statuses })),
);

/** GitHub keeps two lists for a commit: check runs and statuses. */
export async function listChecks(client: GitHubClient, commit: string): Promise<Check[]> {
  const runs = await client.list('GET /commits/{commit}/check-runs', { commit }, CheckRuns);
  const statuses = await client.list('GET /commits/{commit}/status', { commit }, Statuses);
  return [
    ...runs
      .filter((run) => !runs.some((other) => replaces(other, run)))
      .map(({ id, name, status, conclusion }) => ({
        id: `run ${id}`,
        name,
        result: status === 'completed' ? conclusion : 'pending',
      })),
    ...statuses.map(({ id, context, state }) => ({ id: `status ${id}`, name: context, result: state })),
  ];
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
    later.started_at >= run.completed_at
  );
}
