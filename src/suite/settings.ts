import {
  parseDisplaySettings,
  type DisplaySettings,
  type RawDisplaySettings,
} from '../desktop/display-settings.js';
import { isVnc } from '../desktop/vnc/address.js';
import { isOneOf } from '../language/values.js';
import { DEFAULT_OUT } from '../report/layout.js';
import { VIDEO_MODES, type Shard, type VideoMode } from '../report/result.js';
import { UsageError } from '../system/errors.js';

const DEFAULT_PATH = 'sequences';
export const MAX_REPEAT = 1000;

/** Settings as a flag or an input gives them. Whatever is left out has its default. */
export interface RawSettings extends RawDisplaySettings {
  readonly paths?: readonly string[];
  /** Each is `NAME=VALUE`. */
  readonly vars?: readonly string[];
  readonly out?: string;
  readonly seed?: string;
  readonly timeoutScale?: string;
  readonly verbose?: boolean;
  readonly updateSnapshots?: boolean;
  readonly video?: string;
  readonly tags?: readonly string[];
  readonly retries?: string;
  readonly repeat?: string;
  readonly lastFailed?: boolean;
  readonly maxFailures?: string;
  readonly shard?: string;
  readonly workers?: string;
  readonly cycles?: string;
  readonly duration?: string;
  readonly interval?: string;
}

export interface Settings {
  readonly paths: readonly string[];
  readonly vars: ReadonlyMap<string, string>;
  readonly out: string;
  readonly display: DisplaySettings;
  readonly seed?: string;
  readonly timeoutScale: number;
  readonly verbose: boolean;
  readonly updateSnapshots: boolean;
  readonly video: VideoMode;
  readonly tags: readonly string[];
  readonly retries: number;
  readonly repeat: number;
  readonly lastFailed: boolean;
  readonly maxFailures?: number;
  readonly shard?: Shard;
  readonly workers: number;
  /** For `watch`. */
  readonly cycles?: number;
  readonly durationMs?: number;
  readonly intervalMs?: number;
}

/** Throws a `UsageError` that quotes the bad value and the form expected. */
export function parseSettings(raw: RawSettings): Settings {
  if (raw.out?.trim() === '') throw new UsageError(`out is empty: name a folder, such as ${DEFAULT_OUT}`);
  const workers = whole('workers', raw.workers, 1) ?? 1;
  const duration = positive('duration', raw.duration, 'a number of seconds above 0, such as 60');
  return {
    paths: raw.paths?.length ? raw.paths : [DEFAULT_PATH],
    vars: new Map(raw.vars?.map(parseVariable)),
    out: raw.out ?? DEFAULT_OUT,
    display: displayOfWorkers(workers, parseDisplaySettings(raw)),
    seed: whole('seed', raw.seed, 0)?.toString(),
    timeoutScale: positive('timeout-scale', raw.timeoutScale, 'a number above 0, such as 2.5') ?? 1,
    verbose: raw.verbose ?? false,
    updateSnapshots: raw.updateSnapshots ?? false,
    video: parseVideo(raw.video),
    tags: raw.tags ?? [],
    retries: whole('retries', raw.retries, 0) ?? 0,
    repeat: parseRepeat(raw.repeat),
    lastFailed: raw.lastFailed ?? false,
    maxFailures: whole('max-failures', raw.maxFailures, 1),
    shard: raw.shard === undefined ? undefined : parseShard(raw.shard),
    workers,
    cycles: whole('cycles', raw.cycles, 1),
    durationMs: duration === undefined ? undefined : duration * 1000,
    intervalMs: whole('interval', raw.interval, 0),
  };
}

function displayOfWorkers(workers: number, settings: DisplaySettings): DisplaySettings {
  if (workers === 1 || settings.screen !== undefined) return settings;
  if (settings.display.startsWith(':') || isVnc(settings.display)) {
    throw new UsageError(
      `${workers} workers cannot share display ${settings.display}. Use display "virtual", or one worker`,
    );
  }
  return settings.display === 'auto' ? { ...settings, display: 'virtual' } : settings;
}

function parseVariable(written: string): [string, string] {
  const [, name, value] = /^\s*([\p{L}_][\p{L}\p{N}_-]*)=(.*)$/su.exec(written) ?? [];
  if (name !== undefined && value !== undefined) return [name, value];
  const [start] = written.split('=');
  throw new UsageError(
    `variable "${start ?? ''}" is not NAME=VALUE, with a name of letters, digits, _ and -`,
  );
}

function parseVideo(written = 'off'): VideoMode {
  if (isOneOf(VIDEO_MODES, written)) return written;
  throw new UsageError(`video "${written}" is not off, on or on-failure`);
}

function parseRepeat(written: string | undefined): number {
  const repeat = whole('repeat', written, 1) ?? 1;
  if (repeat <= MAX_REPEAT) return repeat;
  throw new UsageError(`repeat "${written ?? ''}" is over the limit of ${MAX_REPEAT}`);
}

function parseShard(written: string): Shard {
  const [index = 0, total = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(written.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new UsageError(`shard "${written}" is not I/N with I from 1 to N, such as 1/4`);
}

function whole(name: string, written: string | undefined, least: number): number | undefined {
  if (written === undefined) return undefined;
  if (/^\d{1,15}$/.test(written.trim()) && Number(written) >= least) return Number(written);
  throw new UsageError(`${name} "${written}" is not a whole number, ${least} or more`);
}

function positive(name: string, written: string | undefined, expected: string): number | undefined {
  if (written === undefined) return undefined;
  if (/^(\d+\.?\d*|\.\d+)$/.test(written.trim()) && Number(written) > 0) return Number(written);
  throw new UsageError(`${name} "${written}" is not ${expected}`);
}
