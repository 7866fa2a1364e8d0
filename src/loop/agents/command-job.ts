import { codeOf, messageOf } from '../../system/errors.js';
import type { Environment } from '../../system/environment.js';
import { describeExit, tether, type ProcessOptions } from '../../system/process.js';
import { retryDelay, type Connection } from '../service.js';
import type { Session } from '../state.js';
import { Clone, removeClones } from './clone.js';
import { GitError } from './git.js';
import type { Remote } from './origin.js';
import { runToEnd } from './run-to-end.js';

const LONGEST_LINE = 64 * 1024;
const LONGEST_SUBJECT = 72;
// A restart must never find the command still at work. The tether takes up standard input, so the prompt is piped.
const TETHERED = `${tether('KILL')} printf %s "$LOOP_PROMPT" | /bin/sh -c "$1" 3<&-`;

export interface Job {
  readonly connection: Connection;
  readonly session: Session;
  readonly branch: string;
  readonly remote: Remote;
  /** Holds none of the loop's credentials. */
  readonly env: Environment;
  readonly signal: AbortSignal;
}

export function subjectOf(prompt: string): string {
  const line = Array.from(prompt.trim().replace(/\s+/g, ' '));
  return line.length > LONGEST_SUBJECT ? `${line.slice(0, LONGEST_SUBJECT - 1).join('')}…` : line.join('');
}

/** Clones, runs the command, commits and pushes. Gives why nothing was pushed, if so. */
export async function runJob(job: Job): Promise<string | undefined> {
  const { session, connection } = job;
  try {
    const clone = await retrying(job, () => Clone.create(session.id, connection.settings.targetBranch, job));
    const failure = await runCommand(job, clone.folder);
    if (failure !== undefined) return failure;
    const commit = await clone.commit(`${subjectOf(session.prompt)}\n\nSession: ${session.name}\n`);
    if (commit === undefined) return 'the agent made no change, so there is no pull request';
    const added = await clone.additions(commit);
    if (connection.journal.redact(added) !== added) {
      return "the change holds one of the loop's credentials, so it was not pushed";
    }
    await retrying(job, () => clone.push(commit, job.branch));
    return undefined;
  } catch (error) {
    if (error instanceof GitError || codeOf(error) !== undefined || job.signal.aborted)
      return messageOf(error);
    throw error;
  } finally {
    await removeClones(session.id, connection.journal);
  }
}

async function runCommand(
  { connection, session, env, signal }: Job,
  cwd: string,
): Promise<string | undefined> {
  const { settings, journal } = connection;
  // Shown a whole line at a time, so that a credential split between two chunks is still masked.
  const unfinished = { stdout: '', stderr: '' };
  let lastLine = '';
  const show = (line: string): void => {
    if (line.trim() === '') return;
    lastLine = line;
    journal.note(`| ${line}`);
  };
  const onOutput = (text: string, stream: 'stdout' | 'stderr'): void => {
    const lines = (unfinished[stream] + text).split('\n');
    unfinished[stream] = lines.pop()?.slice(0, LONGEST_LINE) ?? '';
    lines.forEach(show);
  };
  const { prompt } = session;
  const exit = await runToEnd(
    { ...invocationOf(settings.agentCommand, prompt), cwd, env: { ...env, LOOP_PROMPT: prompt }, onOutput },
    signal,
  );
  Object.values(unfinished).forEach(show);
  return exit.status === 0 ? undefined : `AGENT_COMMAND ${describeExit(exit)}${lastLine && `: ${lastLine}`}`;
}

function invocationOf(
  command: string,
  prompt: string,
): Pick<ProcessOptions, 'command' | 'input' | 'lifeline'> {
  if (process.platform === 'win32') return { command, input: prompt };
  return { command: ['/bin/sh', '-c', TETHERED, 'sh', command], lifeline: true };
}

/** Git does not tell a dropped connection from a refusal, so both are tried again. */
async function retrying<T>({ connection, signal }: Job, work: () => Promise<T>): Promise<T> {
  const { settings, clock, journal } = connection;
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof GitError) || attempt >= settings.retryMax) throw error;
      journal.log('warning', `${error.message}; trying again`);
      await clock.sleep(retryDelay(settings, attempt), signal);
    }
  }
}
