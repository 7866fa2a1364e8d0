import os from 'node:os';
import path from 'node:path';
import { messageOf } from '../../system/errors.js';
import type { Environment } from '../../system/environment.js';
import { describeExit, startProcess, type Exit, type ProcessOptions } from '../../system/process.js';
import { isGitHubHost } from '../github/client.js';
import type { Settings } from '../settings/settings.js';

export class GitError extends Error {}

export type Git = (args: readonly string[], options?: { cwd?: string; input?: string }) => Promise<string>;

export interface Remote {
  /** May hold credentials, so only the loop's own git sees it. */
  readonly url: string;
  readonly publicUrl: string;
  /** What git needs in its environment to be let in. */
  readonly env: Environment;
}

/** Nothing that the program started outlives the call. */
export async function runToEnd(options: ProcessOptions, signal: AbortSignal): Promise<Exit> {
  signal.throwIfAborted();
  const child = await startProcess(options);
  const stop = (): void => void child.stop();
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();
  const exit = await child.exited;
  signal.removeEventListener('abort', stop);
  await child.stop();
  signal.throwIfAborted();
  return exit;
}

/** Git with hooks and prompts off. Gives its output, trimmed. */
export function gitWith(env: Environment, signal: AbortSignal): Git {
  return async (args, { cwd, input } = {}) => {
    const output = { stdout: '', stderr: '' };
    const options: ProcessOptions = {
      command: ['git', '-c', `core.hooksPath=${os.devNull}`, '-c', 'core.fsmonitor=false', ...args],
      env: { ...env, GIT_TERMINAL_PROMPT: '0' },
      onOutput: (text, stream) => (output[stream] += text),
      cwd,
      input,
    };
    const exit = await runToEnd(options, signal).catch((error: unknown) => {
      signal.throwIfAborted();
      throw new GitError(`git cannot be started: ${messageOf(error)}`);
    });
    if (exit.status === 0) return output.stdout.trim();
    const said = output.stderr.trim().replace(/\/\/[^/@\s]+@/g, '//');
    throw new GitError(`git ${args[0] ?? ''} ${describeExit(exit)}: ${said}`);
  };
}

/** The token travels in the environment, where neither `ps` nor a config file shows it, and only to GitHub. */
export async function originOf(
  root: string,
  git: Git,
  settings: Settings,
  env: Environment,
): Promise<Remote> {
  const url = await git(['remote', 'get-url', 'origin'], { cwd: root });
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    const absolute = /^[^/\\]{2,}:/.test(url) ? url : path.resolve(root, url);
    return { url: absolute, publicUrl: absolute, env };
  }
  const { origin, pathname, hostname, username } = new URL(url);
  const publicUrl = origin + pathname;
  if (username !== '' || !isGitHubHost(settings, hostname)) return { url, publicUrl, env };
  const index = Number(env.GIT_CONFIG_COUNT ?? 0);
  const login = Buffer.from(`x-access-token:${settings.githubToken}`).toString('base64');
  const header = {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: `http.${origin}/.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `Authorization: Basic ${login}`,
  };
  return { url, publicUrl, env: { ...env, ...header } };
}
