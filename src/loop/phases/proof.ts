// A pull request for a finding is merged only with its proof: it adds the finding's sequence, and the checks run that.
import { posix } from 'node:path';
import { passesInArtifact, UnusableArtifact } from '../feedback/artifact.js';
import { differenceFrom, includesOf, isSequenceFile, SEQUENCES } from '../findings/sequence.js';
import type { CommitCheck, PullRequest } from '../github/forge.js';
import { serviceError } from '../service.js';
import type { FindingRecord } from '../state.js';
import type { PhaseContext } from './phase.js';

const MOST_FILES = 20;
const MOST_ARTIFACTS = 30;

/**
 * Why the pull request does not prove its mend.
 * @param havePassed The checks have ended, so it can be told what they ran.
 */
export async function objectionToProof(
  context: PhaseContext,
  pull: PullRequest,
  finding: FindingRecord,
  havePassed: boolean,
): Promise<string | undefined> {
  if (context.settings.dryRun) return undefined;
  const added = await findSequence(context, pull, finding);
  if ('objection' in added) return added.objection;
  return havePassed ? objectionToChecks(context, pull, added.file) : undefined;
}

async function findSequence(
  { forge }: PhaseContext,
  pull: PullRequest,
  { id, sequence }: FindingRecord,
): Promise<{ file: string } | { objection: string }> {
  const changes = await forge.changedPaths(pull);
  if (!changes)
    return { objection: `it changes more files than GitHub lists, so the sequence of ${id} cannot be found` };
  const included = includesOf(sequence).find((file) => changes.some(({ path }) => path === file));
  if (included) return { objection: `it changes ${included}, which is a part of the sequence of ${id}` };
  const files = changes
    .flatMap(({ path, isNew }) => (isNew && isSequenceFile(path) ? path : []))
    .toSorted((a, b) => Number(b.includes(id)) - Number(a.includes(id)))
    .slice(0, MOST_FILES);
  let nearest: string | undefined;
  for (const file of files) {
    const text = (await forge.readFile(pull.head, file)) ?? '';
    const difference = differenceFrom(sequence, { text, folder: posix.dirname(file) });
    if (difference === undefined) return { file };
    nearest ??= `${file} is not the sequence of ${id}: ${difference}`;
  }
  return { objection: nearest ?? `it does not add the sequence of ${id} under ${SEQUENCES}/` };
}

/** A workflow that picks sequences by tag or by name passes without the new one. */
async function objectionToChecks(
  context: PhaseContext,
  pull: PullRequest,
  file: string,
): Promise<string | undefined> {
  const { settings, forge, journal } = context;
  if (settings.requireChecks === false) return undefined;
  const checks = (await forge.checks(pull.head)).filter(({ result }) => result === 'success');
  if (checks.length === 0) return `no check has run ${file}`;
  const passed = await sequencesPassedBy(context, checks).catch((error: unknown) => {
    if (!(error instanceof UnusableArtifact) && serviceError(error).fault !== 'refused') throw error;
    return undefined;
  });
  if (!passed) {
    journal.log(
      'warning',
      `The checks of PR #${pull.number} left no results to read, so it is taken on trust that they ran ${file}`,
    );
    return undefined;
  }
  // A result names its files from the working folder of the check, which may be any.
  const isIt = (name: string): boolean => `/${file}`.endsWith(`/${name}`) || name.endsWith(`/${file}`);
  return passed.some(isIt) ? undefined : `its checks have passed without running ${file}`;
}

/** Their files, from the artifacts of the Action. Nothing if there is no result among those. */
async function sequencesPassedBy(
  { checkDetails, pace }: PhaseContext,
  checks: readonly CommitCheck[],
): Promise<string[] | undefined> {
  let passed: string[] | undefined;
  for (const suite of new Set(checks.flatMap(({ run }) => run?.workflowSuite ?? []))) {
    const workflow = await checkDetails.workflowRunOf(suite);
    const all = workflow === undefined ? [] : await checkDetails.artifacts(workflow);
    const artifacts = all.filter(({ name }) => /sightloop/i.test(name));
    if (artifacts.length > MOST_ARTIFACTS) return undefined;
    for (const artifact of artifacts) {
      await pace.heartbeat();
      const files = await passesInArtifact(checkDetails, artifact);
      if (files) passed = [...(passed ?? []), ...files];
    }
  }
  return passed;
}
