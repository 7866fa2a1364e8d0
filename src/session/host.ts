import os from 'node:os';
import { PASSWORD_VARIABLE } from '../desktop/vnc/address.js';
import { ImageCache } from '../language/images.js';
import { DEFAULT_MAX_DEPTH } from '../language/source/limits.js';
import { UsageError } from '../system/errors.js';
import { diskFiles, type Files } from '../system/files.js';
import type { Environment } from '../system/environment.js';
import { SecretMask } from './secret-mask.js';

/** What sequences may reach. The command line and the Action give them the machine; the HTTP agent gives less. */
export interface Host {
  readonly files: Files;
  readonly images: ImageCache;
  /** Relative paths start here, and file names in results are relative to it. */
  readonly cwd: string;
  /** Other names to show for some files, by their paths. */
  readonly shownAs?: ReadonlyMap<string, string>;
  /** Each attempt's `${tempDir}` is made in here. */
  readonly tempRoot: string;
  readonly allowCommands: boolean;
  /** Where the values of `secrets` come from. */
  readonly secrets: Environment;
  /** Those secrets that are in use, and the display's password. */
  readonly mask: SecretMask;
  /** How to give a secret that has no value. */
  readonly secretsAdvice: string;
  readonly maxDepth: number;
  /** Sightloop's own settings, and what programs inherit. */
  readonly env: Environment;
}

export function createHost(env: Environment, overrides: Partial<Omit<Host, 'images'>> = {}): Host {
  const { files = diskFiles } = overrides;
  const mask = new SecretMask();
  mask.add(PASSWORD_VARIABLE, env[PASSWORD_VARIABLE]);
  const machine = {
    mask,
    cwd: process.cwd(),
    tempRoot: os.tmpdir(),
    allowCommands: true,
    env,
    secrets: env,
    secretsAdvice: 'Set it in the environment; in a workflow, under the step\'s "env"',
    maxDepth: maxDepthOf(env),
  };
  return { ...machine, ...overrides, files, images: new ImageCache(files) };
}

function maxDepthOf(env: Environment): number {
  const written = env.SIGHTLOOP_MAX_DEPTH?.trim() ?? '';
  if (written === '') return DEFAULT_MAX_DEPTH;
  if (/^[1-9]\d*$/.test(written)) return Number(written);
  throw new UsageError(`SIGHTLOOP_MAX_DEPTH "${written}" is not a whole number, 1 or more`);
}
