// Turns the library's options into the settings that the command line would make of its flags.
import path from 'node:path';
import { SERVICE_NAMES, type ServiceName } from '../desktop/services/services.js';
import { OwnedFolder } from '../report/owned-folder.js';
import { createHost, type Host } from '../session/host.js';
import { parseSettings, type Settings } from '../suite/settings.js';
import { UsageError } from '../system/errors.js';
import { suggest } from '../system/suggest.js';
import type { SessionOptions, SharedOptions, SuiteOptions } from './api.js';

// prettier-ignore
const SHARED: readonly (keyof SharedOptions)[] = [
  'display', 'size', 'keepHome', 'screen', 'vars', 'timeoutScale', 'seed', 'verbose', 'out', 'cwd', 'secrets', 'signal',
  'updateSnapshots', 'video',
];

export interface Setup {
  readonly settings: Settings;
  readonly host: Host;
  readonly signal: AbortSignal;
  readonly secretNames: readonly string[];
}

/** `own` names the options that the caller takes besides the shared ones. */
export function readOptions(
  options: SessionOptions & SuiteOptions,
  own: readonly (keyof typeof options)[],
): Setup {
  const known: readonly string[] = [...SHARED, ...own];
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`there is no option "${unknown}". ${suggest(unknown, known)}`);

  const { vars = {}, secrets = [], signal = new AbortController().signal } = options;
  const cwd = path.resolve(options.cwd ?? '.');
  const settings = parseSettings({
    ...options,
    paths: [options.paths ?? []].flat(),
    tags: [options.tags ?? []].flat(),
    screen: options.screen && path.resolve(cwd, options.screen),
    vars: Object.entries(vars).map(([name, value]) => `${name}=${value}`),
    seed: options.seed?.toString(),
    timeoutScale: options.timeoutScale?.toString(),
    retries: options.retries?.toString(),
    repeat: options.repeat?.toString(),
    maxFailures: options.maxFailures?.toString(),
    workers: options.workers?.toString(),
  });
  const isList = (value: unknown): value is readonly string[] => Array.isArray(value);
  const secretNames = isList(secrets) ? secrets : Object.keys(secrets);
  const host = createHost(process.env, {
    cwd,
    secrets: { ...process.env, ...(isList(secrets) ? {} : secrets) },
    secretsAdvice: 'Set it in the environment, or give its value in the option "secrets"',
  });
  // The caller has called them secrets, even if no file does.
  for (const name of secretNames) host.mask.add(name, host.secrets[name]);
  return { settings: { ...settings, out: path.resolve(cwd, settings.out) }, host, signal, secretNames };
}

/** If `work` is refused, an earlier verdict in `out` must not be taken for its own. */
export function withoutStaleVerdict<T>(
  { cwd = '.', out }: SharedOptions,
  work: () => Promise<T>,
): Promise<T> {
  return OwnedFolder.withoutStaleVerdict(out && path.resolve(cwd, out), work);
}

export function readServices({ services = [] }: SessionOptions): readonly ServiceName[] {
  const names = [services].flat();
  const unknown = names.find((name) => !SERVICE_NAMES.includes(name));
  if (unknown === undefined) return names;
  throw new UsageError(`there is no service "${unknown}". ${suggest(unknown, SERVICE_NAMES)}`);
}
