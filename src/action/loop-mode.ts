import * as core from '@actions/core';
import type { Show } from '../loop/journal.js';
import { runLoop, type LoopResult } from '../loop/loop.js';
import { rootOf } from '../loop/root.js';
import { settingMeantBy } from '../loop/settings/misspelt.js';
import { SETTING_NAMES, type SettingName } from '../loop/settings/settings.js';
import { BadValue, boolean } from '../loop/settings/values.js';
import { messageOf, UsageError } from '../system/errors.js';
import { escapeLog } from '../system/escape.js';
import type { Environment } from '../system/environment.js';
import { loopSummary } from './loop-summary.js';

/** Nobody watches a scheduled run, and its machine does not last. */
const DEFAULTS: Partial<Record<SettingName, string>> = {
  REQUIRE_CHECKS: 'true',
  RUN_BUDGET_SECS: '240',
  STATE_BRANCH: 'jules-state',
};

/** Throws when the job must fail: the run could not work, or it is the one that paused for a person. */
export async function runLoopMode(signal: AbortSignal): Promise<void> {
  const { resume, problems = [] } = readResume();
  const result = await runLoop({
    env: { ...process.env, ...settingsFrom(process.env), GITHUB_ACTIONS: 'true' },
    outerEnv: process.env,
    root: rootOf(process.cwd()),
    signal,
    show,
    resume,
    problems: [...misspeltInputs(process.env), ...problems],
  });
  await report(result);
  const pause = result.hasPaused ? result.status?.pause : undefined;
  if (pause && pause.kind !== 'quota') throw new UsageError(`Loop paused: ${pause.reason}\n${pause.remedy}`);
  if (result.errors.length > 0) throw new UsageError(result.errors.join('\n'));
}

function settingsFrom(env: Environment): Environment {
  const defaults = { ...DEFAULTS, GITHUB_REPO: env.GITHUB_REPOSITORY };
  const valueOf = (name: SettingName): string | undefined => {
    const input = core.getInput(inputOf(name));
    if (name === 'GITHUB_TOKEN') return input;
    return [input, env[name], defaults[name]].find((value) => value?.trim());
  };
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, valueOf(name)]));
}

function inputOf(name: SettingName): string {
  return name.toLowerCase().replaceAll('_', '-');
}

/** The runner only warns of an input that the Action does not have, and passes it on. */
function misspeltInputs(env: Environment): string[] {
  return Object.keys(env).flatMap((variable) => {
    const input = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase() ?? '';
    const meant = settingMeantBy(input);
    return meant && inputOf(meant) !== input
      ? `${input} is not an input. Did you mean ${inputOf(meant)}?`
      : [];
  });
}

function readResume(): { resume: boolean; problems?: string[] } {
  try {
    return { resume: boolean(core.getInput('resume') || 'false') };
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    return { resume: false, problems: [`resume ${error.message}`] };
  }
}

const show: Show = (line, event) => {
  const needsAttention = event === 'warning' || event === 'quota_exhausted';
  (needsAttention ? core.warning : core.info)(escapeLog(line));
};

async function report(result: LoopResult): Promise<void> {
  core.setOutput('paused', String(result.status?.paused ?? false));
  core.setOutput('pause-reason', result.status?.pause?.reason ?? '');
  core.setOutput('merged', String(result.merged.length));
  try {
    await core.summary.addRaw(loopSummary(result)).write();
  } catch (error) {
    core.warning(escapeLog(`The job summary cannot be written: ${messageOf(error)}`));
  }
}
