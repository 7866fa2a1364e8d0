import * as core from '@actions/core';
import { existsSync } from 'node:fs';
import { PASSWORD_VARIABLE } from '../desktop/vnc/address.js';
import type { RawExploreSettings } from '../explore/settings.js';
import { BadValue, boolean, oneOf } from '../loop/settings/values.js';
import { DEFAULT_OUT } from '../report/layout.js';
import { isToBeMerged } from '../report/merge/read-results.js';
import type { Remote } from '../suite/remote/agent-client.js';
import type { RawSettings } from '../suite/settings.js';
import { UsageError } from '../system/errors.js';

const MODES = ['run', 'validate', 'watch', 'explore', 'merge', 'loop'] as const;

export interface Inputs {
  readonly mode: (typeof MODES)[number];
  readonly settings: RawSettings;
  /** What only `explore` takes. */
  readonly exploring: Pick<RawExploreSettings, 'command' | 'avoid' | 'known' | 'tour'>;
  readonly remote?: Remote;
  readonly install: boolean;
  readonly allowForks: boolean;
  readonly upload: boolean;
  readonly artifactName?: string;
  readonly comment: boolean;
  readonly commentKey?: string;
  readonly githubToken?: string;
}

/** An empty input means its default, so the defaults in action.yml are repeated here and in `parseSettings`. */
export function readInputs(): Inputs {
  const password = process.env[PASSWORD_VARIABLE];
  if (password?.trim()) core.setSecret(password);
  const remote = readRemote();
  const mode = parsed('mode', oneOf(...MODES)) ?? 'run';
  if (remote && (mode === 'watch' || mode === 'explore'))
    throw new UsageError(`remote is for mode "run": an agent does not ${mode}`);
  const exploring = {
    command: text('command'),
    avoid: lines('avoid'),
    known: text('known'),
    tour: text('tour'),
  };
  if (exploring.command !== undefined && mode !== 'explore')
    throw new UsageError(
      'command is for mode "explore". Add "mode: explore", or launch the program in a sequence',
    );
  return {
    mode,
    settings: readSettings(),
    exploring,
    remote,
    install: parsed('install', boolean) ?? true,
    allowForks: parsed('allow-forks', boolean) ?? false,
    upload: !/^(none|false)$/i.test(text('artifact-name') ?? ''),
    artifactName: text('artifact-name'),
    comment: parsed('comment', boolean) ?? false,
    commentKey: text('comment-key'),
    githubToken: text('github-token'),
  };
}

/** The results folder whose verdict this step replaces. It can be read even if another input is refused. */
export function verdictFolder(): string | undefined {
  const [mode, out = DEFAULT_OUT] = [text('mode')?.toLowerCase(), text('out')];
  if (mode === 'validate' || mode === 'loop') return undefined;
  return mode === 'merge' && isToBeMerged(out, lines('path')) ? undefined : out;
}

function readSettings(): RawSettings {
  return {
    paths: lines('path').map(checkPath),
    vars: lines('vars'),
    tags: lines('tags')
      .flatMap((line) => line.split(',').map((tag) => tag.trim()))
      .filter(Boolean),
    display: text('display'),
    size: text('size'),
    retries: text('retries'),
    repeat: text('repeat'),
    lastFailed: parsed('last-failed', boolean),
    maxFailures: text('max-failures'),
    shard: text('shard'),
    workers: text('workers'),
    timeoutScale: text('timeout-scale'),
    duration: text('duration'),
    seed: text('seed'),
    out: text('out'),
    video: text('video'),
    updateSnapshots: parsed('update-snapshots', boolean),
  };
}

function readRemote(): Remote | undefined {
  const token = text('remote-token') ?? process.env.SIGHTLOOP_TOKEN?.trim() ?? '';
  if (token) core.setSecret(token);
  const url = text('remote');
  return url === undefined ? undefined : { url, token };
}

function text(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

/** In a block of text, YAML takes neither a comment nor the dash of a list for what it looks like. */
function lines(name: string): string[] {
  return core
    .getMultilineInput(name)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.replace(/^-\s+/, ''));
}

/** Habits from other actions, which would otherwise be reported only as a missing file. */
function checkPath(line: string): string {
  if (existsSync(line)) return line;
  if (line.startsWith('!'))
    throw new UsageError(
      `path "${line}" cannot leave files out. Name those to run, or pick them with "tags"`,
    );
  if (line.split(/[\s,]+/).every((part) => existsSync(part)))
    throw new UsageError(`path "${line}" names several on one line. Write "path: |" and then one per line`);
  return line;
}

function parsed<T>(name: string, parse: (written: string) => T): T | undefined {
  const written = text(name);
  try {
    return written === undefined ? undefined : parse(written);
  } catch (error) {
    throw error instanceof BadValue ? new UsageError(`${name} ${error.message}`) : error;
  }
}
