import { DEFAULT_OUT } from '../report/layout.js';
import type { RunResult } from '../report/result.js';
import { runSuite as run } from '../suite/run-suite.js';
import type { SuiteOptions } from './api.js';
import { readOptions, withoutStaleVerdict } from './options.js';

export function runSuite(options: SuiteOptions): Promise<RunResult> {
  return withoutStaleVerdict({ ...options, out: options.out ?? DEFAULT_OUT }, () => {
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
    return run(settings, { ...caller, remote });
  });
}
