import * as core from '@actions/core';
import { consoleProgress, formatOutcome } from '../report/console.js';
import { DEFAULT_OUT } from '../report/layout.js';
import type { RunResult } from '../report/result.js';
import { counted } from '../system/counting.js';
import { createHost } from '../session/host.js';
import { loadSuite } from '../suite/load-suite.js';
import { runSuite, watchFile } from '../suite/run-suite.js';
import { parseSettings, type Settings } from '../suite/settings.js';
import type { Caller } from '../suite/caller.js';
import type { Environment } from '../system/environment.js';
import { annotate, annotationOfProblem } from './annotations.js';
import type { Inputs } from './inputs.js';
import { installMissing } from './install.js';
import { outcomeOfError, outcomeOfRun, outcomeOfValidFiles, type ActionOutcome } from './outcome.js';

export async function perform(inputs: Inputs, signal: AbortSignal): Promise<ActionOutcome> {
  if (inputs.mode === 'loop') return loop(signal);
  if (inputs.mode === 'validate') return validate(parseSettings(inputs.settings));
  if (inputs.mode === 'explore') {
    const { runExploreMode } = await import('./explore-mode.js');
    return runExploreMode(inputs, callerFor(signal));
  }

  const { out = DEFAULT_OUT } = inputs.settings;
  const result = await resultOf(inputs, parseSettings(inputs.settings), signal);
  core.info(`\n${formatOutcome(result, out)}`);
  return outcomeOfRun(result, out);
}

async function validate(settings: Settings): Promise<ActionOutcome> {
  const outcome = outcomeOfValidFiles(await loadSuite(settings, createHost(process.env)));
  core.info(counted(outcome.passed, 'valid file'));
  return outcome;
}

async function resultOf(inputs: Inputs, settings: Settings, signal: AbortSignal): Promise<RunResult> {
  if (inputs.mode === 'merge') {
    const { mergeResults } = await import('../report/merge/merge-results.js');
    return mergeResults(settings.paths, settings.out);
  }
  const caller: Caller = {
    ...callerFor(signal),
    remote: inputs.remote,
    onRecord: consoleProgress(process.stdout),
    beforeDisplay: inputs.install ? (needs) => installMissing(settings, needs, signal) : undefined,
  };
  return (inputs.mode === 'watch' ? watchFile : runSuite)(settings, caller);
}

function callerFor(signal: AbortSignal): Pick<Caller, 'host' | 'signal' | 'onWarning'> {
  return {
    host: createHost(process.env, { secrets: maskedWhenRead(process.env) }),
    signal,
    onWarning: (problem) => annotate(annotationOfProblem('warning', problem)),
  };
}

/** The runner masks only what came from its own secret store, and only the sequences know which names are secret. */
function maskedWhenRead(env: Environment): Environment {
  const masked = new Set<string>();
  return new Proxy(env, {
    get(target, name: string): string | undefined {
      const value = Object.hasOwn(target, name) ? target[name] : undefined;
      if (value?.trim() && !masked.has(value)) {
        masked.add(value);
        core.setSecret(value);
      }
      return value;
    },
  });
}

/** The loop writes its own summary and outputs. */
async function loop(signal: AbortSignal): Promise<ActionOutcome> {
  const { runLoopMode } = await import('./loop-mode.js');
  return runLoopMode(signal).then(
    () => ({ status: signal.aborted ? 'Canceled' : 'Succeeded', passed: 0, failed: 0, annotations: [] }),
    (error: unknown) => ({ ...outcomeOfError(error), summary: undefined }),
  );
}
