import type { Annotation, Artifact } from '../github/check-details.js';
import type { CheckRunRef, CommitCheck } from '../github/forge.js';
import { RunOver } from '../pace.js';
import { failedAmong } from '../phases/gate.js';
import type { PhaseContext } from '../phases/phase.js';
import { serviceError } from '../service.js';
import type { Repair, Session } from '../state.js';
import { MINUTE } from '../time.js';
import { failuresInArtifact, UnusableArtifact, type SequenceFailure } from './artifact.js';
import type { Excerpt, Feedback } from './message.js';

const LONGEST_TREE = 6000;
const MOST_CHECKS = 10;
const MOST_SEQUENCES = 10;
const MOST_ARTIFACTS = 30;

/** Collects what GitHub knows of a commit's failed checks. A part that cannot be had is named, and is no error. */
export function gatherFeedback(context: PhaseContext, session: Session, repair: Repair): Promise<Feedback> {
  return new FeedbackCollector(context).collect(session.prompt, repair);
}

class FeedbackCollector {
  private readonly checks: Excerpt[] = [];
  /** By their text, since a job that merges shards repeats their failures. */
  private readonly sequences = new Map<string, SequenceFailure>();
  private readonly missing: string[] = [];
  private readonly seenArtifacts = new Set<number>();

  constructor(private readonly context: PhaseContext) {}

  async collect(task: string, { head, checks: names }: Repair): Promise<Feedback> {
    const { forge, settings } = this.context;
    const all = await this.optional('The details of the checks', () => forge.checks(head));
    const failed = failedAmong(all ?? [], settings);
    for (const [index, check] of failed.slice(0, MOST_CHECKS).entries())
      await this.addCheck(check, `Check ${index + 1}`);
    if (failed.length > MOST_CHECKS)
      this.noteMissing('The details of further checks', `only ${MOST_CHECKS} are read`);

    const excerpts: Excerpt[] = [{ heading: 'The checks that failed', text: names }];
    const pictures = new Map<string, Buffer>();
    for (const [index, [text, failure]] of [...this.sequences].entries()) {
      excerpts.push({ heading: `Failure ${index + 1} on screen`, text });
      for (const [role, picture] of failure.pictures) {
        if (picture) pictures.set(`failure-${index + 1}-${role}.png`, picture);
        else
          this.noteMissing(
            `The ${role} picture of failure ${index + 1}`,
            'it is absent, too large or no PNG file',
          );
      }
    }
    excerpts.push(...this.checks);
    if (this.missing.length > 0)
      excerpts.push({ heading: 'Missing from this report', text: this.missing.join('\n') });
    return { task, excerpts, pictures };
  }

  private async addCheck(
    { name, result, url, title, summary, run }: CommitCheck,
    heading: string,
  ): Promise<void> {
    const { checkDetails } = this.context;
    this.checks.push({
      heading,
      text: [`${name} (${result})`, url, title, summary].filter(Boolean).join('\n'),
    });
    if (run && run.annotations > 0) {
      const annotations = await this.optional(`The annotations of ${name}`, () =>
        checkDetails.annotations(run.id),
      );
      if (annotations)
        this.checks.push({ heading: `${heading}: annotations`, text: describeAnnotations(annotations) });
    }
    if (run?.workflowSuite === undefined) return;
    const { workflowSuite } = run;
    const workflow = await this.optional(`The log and artifacts of ${name}`, () =>
      checkDetails.workflowRunOf(workflowSuite),
    );
    if (workflow === undefined) return;
    const log = await this.optional(`The log of ${name}`, async () => {
      const job = await checkDetails.jobOf(workflow, run.id);
      return job === undefined ? undefined : checkDetails.endOfLog(job);
    });
    if (log)
      this.checks.push({ heading: `${heading}: the end of its log`, text: upToLastError(log), keep: 'end' });
    const artifacts = await this.optional(`The artifacts of ${name}`, () => checkDetails.artifacts(workflow));
    for (const artifact of likelyResults(artifacts ?? [], run)) await this.addArtifact(artifact);
  }

  private async addArtifact(artifact: Artifact): Promise<void> {
    const room = MOST_SEQUENCES - this.sequences.size;
    if (this.seenArtifacts.has(artifact.id) || room === 0) return;
    const what = `The artifact ${artifact.name}`;
    if (this.seenArtifacts.add(artifact.id).size > MOST_ARTIFACTS) {
      this.noteMissing(what, `only ${MOST_ARTIFACTS} are read`);
      return;
    }
    const failures = await this.optional(what, () =>
      failuresInArtifact(this.context.checkDetails, artifact, room),
    );
    for (const failure of failures ?? []) this.sequences.set(describeFailure(failure), failure);
  }

  private async optional<T>(what: string, fetch: () => Promise<T | undefined>): Promise<T | undefined> {
    await this.context.pace.heartbeat();
    try {
      const part = await fetch();
      if (part === undefined) this.noteMissing(what, 'GitHub does not list it');
      return part;
    } catch (error) {
      // If the run's end were let through, a download that always outlasts the budget would block every run.
      const isExpected = error instanceof UnusableArtifact || error instanceof RunOver;
      this.noteMissing(what, (isExpected ? error : serviceError(error)).message);
      return undefined;
    }
  }

  private noteMissing(what: string, why: string): void {
    this.missing.push(`${what}: ${why}`);
    this.context.journal.log('warning', `Left out of the repair's feedback. ${what}: ${why}`);
  }
}

/** The Action's own names say `sightloop`. With none such, `artifact-name` may have been set, and any may be it. */
function likelyResults(artifacts: readonly Artifact[], { startedAt }: CheckRunRef): Artifact[] {
  // One from before the job began tells of an earlier attempt.
  const isStale = ({ created_at }: Artifact): boolean => Date.parse(created_at ?? '') < startedAt - MINUTE;
  const fresh = artifacts.filter((artifact) => !isStale(artifact));
  const named = fresh.filter(({ name }) => /sightloop/i.test(name));
  return named.length > 0 ? named : fresh;
}

function describeAnnotations(annotations: readonly Annotation[]): string {
  const rank = ({ annotation_level }: Annotation): number => (annotation_level === 'failure' ? 0 : 1);
  return annotations
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ path, start_line, annotation_level, title, message }) =>
      [`${path}:${start_line}`, annotation_level, title, message].filter(Boolean).join(': '),
    )
    .join('\n');
}

/** The runner puts a time before each line, and after the last error comes only the job's clean-up. */
function upToLastError(log: string): string {
  const lines = log.split(/\r?\n/).map((line) => line.replace(/^\ufeff?\d{4}-\S{10,30}Z /, ''));
  const cleanUp = lines.indexOf(
    'Post job cleanup.',
    lines.findLastIndex((line) => line.startsWith('##[error]')) + 1,
  );
  return (cleanUp > 0 ? lines.slice(0, cleanUp) : lines).join('\n');
}

function describeFailure({ name, file, error, tree }: SequenceFailure): string {
  const { code, message, line, source, wanted, nearest } = error;
  const fields = (value: object): string => JSON.stringify({ ...value, image: undefined });
  return [
    `Sequence: ${name}`,
    `At: ${[error.file ?? file, line].filter(Boolean).join(':')}`,
    `Error: ${[code, message].filter(Boolean).join(': ')}`,
    wanted && `Wanted: ${fields(wanted)}`,
    nearest && `Nearest miss: ${fields(nearest)}`,
    source?.lines.map((text, index) => `${source.firstLine + index} | ${text}`).join('\n'),
    tree && `Controls:\n${tree.slice(0, LONGEST_TREE)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
