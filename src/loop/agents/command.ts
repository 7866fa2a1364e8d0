import { escapeMarkdown } from '../../system/escape.js';
import { inheritableEnvironment, type Environment } from '../../system/environment.js';
import type { Redact } from '../../system/redact.js';
import type { FindingsFolder } from '../findings/folder.js';
import type { PullRequestLink } from '../github/forge.js';
import type { GitHub } from '../github/github.js';
import { ServiceError, type Connection } from '../service.js';
import type { PendingSession, Session } from '../state.js';
import { MINUTE } from '../time.js';
import {
  done,
  ended,
  working,
  type Agent,
  type Progress,
  type RepairTask,
  type SessionName,
} from './agent.js';
import { removeClones } from './clone.js';
import { runJob, subjectOf, type Job } from './command-job.js';
import { GitError, gitWith } from './git.js';
import { originOf, tipOf, type Remote } from './origin.js';

/** The loop's credentials, the files through which a step steers its job, and pointers to an outer repository or repair. */
const WITHHELD =
  /^(JULES_API_KEY|GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|GIT_(DIR|WORK_TREE|INDEX_FILE)|LOOP_(REPAIR|FEEDBACK_DIR))$/i;

/** Any coding agent with a command line. A session's lasting trace is its branch, which is named after it. */
export class CommandAgent implements Agent {
  readonly kind = 'command';
  readonly isLocal = true;
  private readonly env: Environment;
  private job: { readonly failure: Promise<string | undefined>; readonly stop: AbortController } | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly github: GitHub,
    private readonly root: string,
    env: Environment,
    redactOwn: Redact,
    private readonly findings: FindingsFolder | undefined,
  ) {
    const isHarmless = ([name, value = '']: [string, string | undefined]): boolean =>
      !WITHHELD.test(name) && redactOwn(value) === value;
    this.env = Object.fromEntries(Object.entries(inheritableEnvironment(env)).filter(isHarmless));
  }

  async check(): Promise<void> {
    const { targetBranch } = this.connection.settings;
    if ((await this.lookAtOrigin(targetBranch)).tip !== undefined) return;
    throw new ServiceError('refused', `TARGET_BRANCH ${targetBranch} does not exist in origin`);
  }

  /** Has no effect: the work begins with the first poll, once the session is saved. */
  create({ marker }: PendingSession): Promise<SessionName> {
    return Promise.resolve({ id: marker, name: `command/${marker}` });
  }

  find(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  async poll(session: Session, deadline: number): Promise<Progress<PullRequestLink>> {
    const branch = `sightloop/${session.id}`;
    if (!this.job) {
      const { remote, tip } = await this.lookAtOrigin(branch);
      if (tip !== undefined) {
        await removeClones(session.id, this.connection.journal);
        return done(
          'COMPLETED',
          (await this.github.findPullRequest(branch)) ?? (await this.open(session, branch)),
        );
      }
      const file = session.finding?.picture;
      const picture = file === undefined ? undefined : await this.findings?.picture(file);
      this.startJob({ session, branch, remote, picture }, deadline);
    }
    const progress = await this.followJob(deadline);
    return progress.kind === 'done' ? done(progress.state, await this.open(session, branch)) : progress;
  }

  /** Like `create`, this has no effect. */
  requestRepair(_: Session, { marker }: RepairTask): Promise<string> {
    return Promise.resolve(marker);
  }

  findRepair(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  async pollRepair(session: Session, task: RepairTask, deadline: number): Promise<Progress<undefined>> {
    if (!this.job) {
      const { branch, head, number } = task;
      const { remote, tip } = await this.lookAtOrigin(branch);
      if (tip !== head) {
        await removeClones(session.id, this.connection.journal);
        return done('COMPLETED', undefined);
      }
      this.startJob(
        { session, branch, remote, repair: { head, number, feedback: await task.feedback() } },
        deadline,
      );
    }
    return this.followJob(deadline);
  }

  async abandon({ id }: Session): Promise<void> {
    await this.close();
    await removeClones(id, this.connection.journal);
  }

  lacksCapacity(): boolean {
    return false;
  }

  explainRefusal(cause: string): string {
    return `The command agent cannot work: ${cause}`;
  }

  async close(): Promise<void> {
    this.job?.stop.abort();
    await this.job?.failure;
    this.job = undefined;
  }

  private startJob(job: Omit<Job, 'connection' | 'env' | 'signal'>, deadline: number): void {
    const { connection, env } = this;
    if (connection.clock.wallTime() >= deadline) return;
    const stop = new AbortController();
    this.job = { stop, failure: runJob({ ...job, connection, env, signal: stop.signal }) };
  }

  private async followJob(deadline: number): Promise<Progress<undefined>> {
    const failure = this.job?.failure;
    const timeLeft = deadline - this.connection.clock.wallTime();
    if (!failure || !(await this.settlesWithin(failure, Math.min(MINUTE, timeLeft))))
      return working('IN_PROGRESS');
    this.job = undefined;
    const reason = await failure;
    return reason === undefined ? done('COMPLETED', undefined) : ended('FAILED', reason);
  }

  private open(session: Session, branch: string): Promise<PullRequestLink> {
    const { prompt, name } = session;
    const body = `Session ${name} of the Sightloop loop was asked:\n\n> ${escapeMarkdown(prompt.slice(0, 4000))}`;
    return this.github.openPullRequest(branch, subjectOf(session), body);
  }

  private async lookAtOrigin(branch: string): Promise<{ remote: Remote; tip: string | undefined }> {
    const { settings, signal } = this.connection;
    const stop = new AbortController();
    const look = async (): Promise<{ remote: Remote; tip: string | undefined }> => {
      const remote = await originOf(this.root, gitWith(this.env, stop.signal), settings, this.env);
      return { remote, tip: await tipOf(remote, branch, stop.signal) };
    };
    const looking = look();
    try {
      if (await this.settlesWithin(looking, MINUTE)) return await looking;
      throw new GitError('git did not answer within a minute');
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof GitError)) throw error;
      const need = `AGENT=command needs a git repository in ${this.root} whose origin can be read`;
      throw new ServiceError('transient', `${need}: ${error.message}`);
    } finally {
      stop.abort();
    }
  }

  private async settlesWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
    const { clock, signal } = this.connection;
    const settled = new AbortController();
    void Promise.allSettled([work]).then(() => settled.abort());
    await clock.sleep(ms, AbortSignal.any([signal, settled.signal])).catch(() => undefined);
    signal.throwIfAborted();
    return settled.signal.aborted;
  }
}
