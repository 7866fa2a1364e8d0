import { escapeMarkdown } from '../../system/escape.js';
import { inheritableEnvironment, type Environment } from '../../system/environment.js';
import type { PullRequestLink } from '../github/forge.js';
import type { GitHub } from '../github/github.js';
import { ServiceError, type Connection } from '../service.js';
import type { PendingSession, Session } from '../state.js';
import { MINUTE } from '../time.js';
import type { Agent, Progress, SessionName } from './agent.js';
import { removeClones } from './clone.js';
import { runJob, subjectOf } from './command-job.js';
import { GitError, gitWith } from './git.js';
import { originOf, type Remote } from './origin.js';

/** The loop's credentials, the files through which a step steers its job, and pointers to the outer repository. */
const WITHHELD =
  /^(JULES_API_KEY|GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|GIT_(DIR|WORK_TREE|INDEX_FILE))$/i;
const WORKING: Progress = { kind: 'working', state: 'IN_PROGRESS' };
const completed = (link: PullRequestLink): Progress => ({ kind: 'pullRequest', state: 'COMPLETED', link });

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
  ) {
    const { redact } = connection.journal;
    const isHarmless = ([name, value = '']: [string, string | undefined]): boolean =>
      !WITHHELD.test(name) && redact(value) === value;
    this.env = Object.fromEntries(Object.entries(inheritableEnvironment(env)).filter(isHarmless));
  }

  async check(): Promise<void> {
    const { targetBranch } = this.connection.settings;
    if ((await this.lookAtOrigin(targetBranch)).hasBranch) return;
    throw new ServiceError('refused', `TARGET_BRANCH ${targetBranch} does not exist in origin`);
  }

  /** Has no effect: the work begins with the first poll, once the session is saved. */
  create({ marker }: PendingSession): Promise<SessionName> {
    return Promise.resolve({ id: marker, name: `command/${marker}` });
  }

  find(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  async poll(session: Session, deadline: number): Promise<Progress> {
    const { connection, github, env } = this;
    const branch = `sightloop/${session.id}`;
    const timeLeft = (): number => deadline - connection.clock.wallTime();
    if (!this.job) {
      const { remote, hasBranch } = await this.lookAtOrigin(branch);
      if (hasBranch) {
        await removeClones(session.id, connection.journal);
        const link = await github.findPullRequest(branch);
        return link ? completed(link) : this.open(session, branch);
      }
      if (timeLeft() <= 0) return WORKING;
      const stop = new AbortController();
      this.job = { stop, failure: runJob({ connection, session, branch, remote, env, signal: stop.signal }) };
    }
    const { failure } = this.job;
    if (!(await this.settlesWithin(failure, Math.min(MINUTE, timeLeft())))) return WORKING;
    this.job = undefined;
    const reason = await failure;
    return reason === undefined ? this.open(session, branch) : { kind: 'ended', state: 'FAILED', reason };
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

  private async open({ prompt, name }: Session, branch: string): Promise<Progress> {
    const body = `Session ${name} of the Sightloop loop was asked:\n\n> ${escapeMarkdown(prompt.slice(0, 4000))}`;
    return completed(await this.github.openPullRequest(branch, subjectOf(prompt), body));
  }

  private async lookAtOrigin(branch: string): Promise<{ remote: Remote; hasBranch: boolean }> {
    const { settings, signal } = this.connection;
    const stop = new AbortController();
    const look = async (): Promise<{ remote: Remote; hasBranch: boolean }> => {
      const remote = await originOf(this.root, gitWith(this.env, stop.signal), settings, this.env);
      const git = gitWith(remote.env, stop.signal);
      return {
        remote,
        hasBranch: (await git(['ls-remote', '--', remote.url, `refs/heads/${branch}`])) !== '',
      };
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
