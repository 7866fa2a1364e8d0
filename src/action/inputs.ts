import * as core from '@actions/core';
import { BadValue, boolean, oneOf } from '../loop/settings/values.js';
import type { RawSettings } from '../suite/settings.js';
import { UsageError } from '../system/errors.js';

const MODES = ['run', 'validate', 'watch', 'merge', 'loop'] as const;

export interface Inputs {
  readonly mode: (typeof MODES)[number];
  readonly settings: RawSettings;
  readonly remote?: { readonly url: string; readonly token: string };
  readonly install: boolean;
  readonly allowForks: boolean;
  readonly artifactName?: string;
  readonly comment: boolean;
  readonly githubToken?: string;
}

/** An empty input means its default, so the defaults in action.yml are repeated here and in `parseSettings`. */
export function readInputs(): Inputs {
  const remote = readRemote();
  const mode = parsed('mode', oneOf(...MODES)) ?? 'run';
  if (remote && mode === 'watch') throw new UsageError('remote is for mode "run": an agent does not watch');
  return {
    mode,
    settings: readSettings(),
    remote,
    install: parsed('install', boolean) ?? true,
    allowForks: parsed('allow-forks', boolean) ?? false,
    artifactName: text('artifact-name'),
    comment: parsed('comment', boolean) ?? false,
    githubToken: text('github-token'),
  };
}

function readSettings(): RawSettings {
  return {
    paths: list('path', /\n/),
    vars: list('vars', /\n/),
    tags: list('tags', /[\n,]/),
    display: text('display'),
    size: text('size'),
    retries: text('retries'),
    shard: text('shard'),
    workers: text('workers'),
    timeoutScale: text('timeout-scale'),
    duration: text('duration'),
    out: text('out'),
  };
}

function readRemote(): Inputs['remote'] {
  const token = text('remote-token') ?? process.env.SIGHTLOOP_TOKEN?.trim() ?? '';
  if (token) core.setSecret(token);
  const url = text('remote');
  return url === undefined ? undefined : { url, token };
}

function text(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

function list(name: string, separator: RegExp): string[] {
  return core
    .getInput(name)
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

function parsed<T>(name: string, parse: (written: string) => T): T | undefined {
  const written = text(name);
  try {
    return written === undefined ? undefined : parse(written);
  } catch (error) {
    throw error instanceof BadValue ? new UsageError(`${name} ${error.message}`) : error;
  }
}
