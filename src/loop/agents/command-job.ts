import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { codeOf, messageOf } from '../../system/errors.js';
import type { Environment } from '../../system/environment.js';
import { describeExit, runToEnd, tether, type ProcessOptions } from '../../system/process.js';
import { repairMessage, type Feedback } from '../feedback/message.js';
import { retryDelay, type Connection } from '../service.js';
import type { Session } from '../state.js';
import { Clone, removeClones } from './clone.js';
import { GitError } from './git.js';
import { tipOf, type Remote } from './origin.js';

const LONGEST_LINE = 64 * 1024;
const LONGEST_SUBJECT = 72;
const LFS_POINTER = /^\+oid sha256:[\da-f]{64}$/m;
// A restart must never find the command still at work. The tether takes up standard input, so the prompt is piped.
const TETHERED = `${tether('KILL')} printf %s "$LOOP_PROMPT" | /bin/sh -c "$1" 3<&-`;

type Variables = Environment & { readonly LOOP_PROMPT: string };

export interface Job {
  readonly connection: Connection;
  readonly session: Session;
  readonly branch: string;
  readonly remote: Remote;
  /** With this, the work starts from `head` on `branch`, and not from the target branch. */
  readonly repair?: { readonly number: number; readonly head: string; readonly feedback: Feedback };
  /** Of the session's finding. */
  readonly picture?: Buffer;
  /** Holds none of the loop's credentials. */
  readonly env: Environment;
  readonly signal: AbortSignal;
}

export function subjectOf({ prompt, finding }: Session, prefix = ''): string {
  const line = Array.from((prefix + (finding ? `Mend ${finding.id}` : prompt)).trim().replace(/\s+/g, ' '));
  return line.length > LONGEST_SUBJECT ? `${line.slice(0, LONGEST_SUBJECT - 1).join('')}…` : line.join('');
}

/** Clones, runs the command, commits and pushes. Gives why that failed, if it did. */
export async function runJob(job: Job): Promise<string | undefined> {
  const { session, connection, repair } = job;
  try {
    const from = repair ? job.branch : connection.settings.targetBranch;
    const clone = await retrying(job, () => Clone.create(session.id, from, job));
    if (repair && (await clone.startCommit()) !== repair.head) return undefined;
    const failure = await runCommand(job, clone.folder, await variablesFor(job, clone.feedbackFolder));
    if (failure !== undefined) return failure;
    const subject = subjectOf(session, repair && `Repair ${repair.number}: `);
    const commit = await clone.commit(`${subject}\n\nSession: ${session.name}\n`);
    if (commit === undefined)
      return `the agent made no change${repair ? '' : ', so there is no pull request'}`;
    const added = await clone.additions(commit);
    if (connection.journal.redact(added) !== added) {
      return "the change holds one of the loop's credentials or a key from its environment, so it was not pushed";
    }
    if (LFS_POINTER.test(added)) {
      return 'the change has a file in Git LFS, whose contents the loop cannot upload, so it was not pushed';
    }
    await retrying(job, () => push(job, clone, commit));
    return undefined;
  } catch (error) {
    if (error instanceof GitError || codeOf(error) !== undefined || job.signal.aborted)
      return messageOf(error);
    throw error;
  } finally {
    await removeClones(session.id, connection.journal);
  }
}

/** For a repair or a finding, this also fills the feedback folder. */
async function variablesFor(
  { session, repair, picture, connection }: Job,
  folder: string,
): Promise<Variables> {
  const { prompt, finding } = session;
  if (!repair) {
    if (!finding) return { LOOP_PROMPT: prompt };
    const [sequenceFile, pictureFile] = [
      path.join(folder, `${finding.id}.yml`),
      path.join(folder, `${finding.id}.png`),
    ];
    await mkdir(folder);
    await writeFile(sequenceFile, finding.sequence);
    if (picture) await writeFile(pictureFile, picture);
    const files = [
      `- The sequence, to copy: ${sequenceFile}`,
      ...(picture ? [`- The screen at the fault: ${pictureFile}`] : []),
    ];
    return { LOOP_PROMPT: `${prompt}\n\n## Files\n\n${files.join('\n')}\n`, LOOP_FEEDBACK_DIR: folder };
  }
  const message = repairMessage(repair.feedback, connection.journal.redact, folder);
  await mkdir(folder);
  await writeFile(path.join(folder, 'feedback.md'), message);
  for (const [name, picture] of repair.feedback.pictures) await writeFile(path.join(folder, name), picture);
  return { LOOP_PROMPT: message, LOOP_FEEDBACK_DIR: folder, LOOP_REPAIR: String(repair.number) };
}

async function push(
  { connection, remote, branch, repair, signal }: Job,
  clone: Clone,
  commit: string,
): Promise<void> {
  // Git would refuse to overwrite a person's commit, but not to undo their rewinding or deleting the branch.
  const tip = repair && (await tipOf(remote, branch, signal));
  if (repair && tip !== repair.head && tip !== commit) {
    connection.journal.log('warning', `${branch} was changed during the repair, so the repair is not pushed`);
    return;
  }
  try {
    await clone.push(commit, branch);
  } catch (error) {
    const isDenied = error instanceof GitError && error.message.includes('returned error: 403');
    throw isDenied ? new GitError(`${error.message}. GITHUB_TOKEN needs "contents: write"`) : error;
  }
}

async function runCommand(
  { connection, env, signal }: Job,
  cwd: string,
  variables: Variables,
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
  const exit = await runToEnd(
    {
      ...invocationOf(settings.agentCommand, variables.LOOP_PROMPT),
      cwd,
      env: { ...env, ...variables },
      onOutput,
    },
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
