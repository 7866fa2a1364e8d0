import type { DisplaySettings } from '../desktop/display-settings.js';
import { parseSettings } from '../suite/settings.js';
import { UsageError } from '../system/errors.js';

export const DEFAULT_DURATION_S = 300;
const DISPLAYS = ['virtual', 'wayland'];
const MOST_WORKERS = 64;

/** Settings as a flag or an input gives them. Exactly one of `start` and `command` is needed. */
export interface RawExploreSettings {
  /** A sequence file that launches the program. */
  readonly start?: string;
  /** A program with its arguments, or one string for the shell. */
  readonly command?: string | readonly string[];
  readonly duration?: string;
  readonly seed?: string;
  readonly workers?: string;
  readonly maxFailures?: string;
  readonly avoid?: readonly string[];
  readonly known?: string;
  readonly tour?: string;
  readonly out?: string;
  readonly size?: string;
  readonly display?: string;
  /** Each is `NAME=VALUE`. */
  readonly vars?: readonly string[];
}

export interface ExploreSettings extends Pick<RawExploreSettings, 'start' | 'command' | 'known' | 'tour'> {
  readonly durationMs: number;
  readonly seed: number;
  readonly workers: number;
  /** The search ends once it has seen so many crashes, hangs and errors that are not known. */
  readonly maxFailures?: number;
  readonly avoid: readonly string[];
  readonly out: string;
  readonly display: DisplaySettings;
  readonly vars: ReadonlyMap<string, string>;
}

/** Throws a `UsageError` that quotes the bad value and the form expected. */
export function parseExploreSettings(raw: RawExploreSettings): ExploreSettings {
  const { start, known, tour, avoid = [], display: kind = 'virtual' } = raw;
  const command = raw.command?.length ? raw.command : undefined;
  if ((start === undefined) === (command === undefined)) {
    throw new UsageError(
      'name one thing to explore: a command, as in "sightloop explore -- mousepad", or a sequence that launches one',
    );
  }
  if (!DISPLAYS.includes(kind.trim().toLowerCase()))
    throw new UsageError('exploring clicks on anything, so its display must be "virtual" or "wayland"');
  if (avoid.some((text) => text.trim() === ''))
    throw new UsageError('avoid is empty, and so in every name. Give a part of a name, such as Delete');
  if (tour !== undefined && !/\.ya?ml$/i.test(tour))
    throw new UsageError(`tour "${tour}" must end in .yml, since YAML is what is written`);
  const { durationMs, seed, workers, maxFailures, out, display, vars } = parseSettings({
    ...raw,
    display: kind,
  });
  if (workers > MOST_WORKERS)
    throw new UsageError(`workers "${workers}" is over the limit of ${MOST_WORKERS}`);
  return {
    start,
    command,
    known,
    tour,
    avoid,
    workers,
    maxFailures,
    out,
    display,
    vars,
    durationMs: durationMs ?? DEFAULT_DURATION_S * 1000,
    seed: seed === undefined ? Math.floor(Math.random() * 1e6) : Number(seed),
  };
}
