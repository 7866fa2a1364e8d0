import { OwnedFolder } from '../report/owned-folder.js';
import type { RunResult } from '../report/result.js';
import { runSuite as run } from '../suite/run-suite.js';
import type { SuiteOptions } from './api.js';
import { readOptions } from './options.js';

export function runSuite(options: SuiteOptions): Promise<RunResult> {
  const { settings, ...caller } = readOptions(options, [
    'paths',
    'tags',
    'retries',
    'repeat',
    'lastFailed',
    'maxFailures',
    'shard',
    'workers',
    'remote',
  ]);
  const [url, token] = [options.remote, caller.host.env.SIGHTLOOP_TOKEN];
  const remote = url === undefined ? undefined : { url, token };
  return OwnedFolder.withoutStaleVerdict(settings.out, () => run(settings, { ...caller, remote }));
}
