import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { DIST, ROOT, startNode } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

export const METADATA = parse(readFileSync(path.join(ROOT, 'action.yml'), 'utf8'));
export const REPOSITORY = 'octo/calculator';
export const TOKEN = 'ghs_standInToken0123456789';

export const PASSING = 'steps:\n  - log: fine\n';
/** Fails at line 3. */
export const FAILING = 'steps:\n  - log: so far so good\n  - fail: it broke\n';

type Values = Record<string, string | undefined>;

export interface Job {
  inputs?: Values;
  env?: Values;
  event?: unknown;
  dist?: string;
}

/** Starts the built Action as the runner does: with action.yml's defaults, its files and its variables. */
export function startStep(workspace: string, { inputs = {}, env = {}, event = {}, dist = DIST }: Job = {}) {
  const files = folderWith({ output: '', summary: '' });
  writeFileSync(`${files}/event.json`, JSON.stringify(event));
  const running = startNode([path.join(dist, path.basename(METADATA.runs.main))], {
    cwd: workspace,
    env: {
      ...inputVariables({ 'artifact-name': 'none', 'github-token': TOKEN, ...inputs }),
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: workspace,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_SERVER_URL: 'https://github.com',
      GITHUB_WORKFLOW: 'Checks',
      GITHUB_JOB: 'desktop',
      GITHUB_RUN_ID: '42',
      GITHUB_EVENT_PATH: `${files}/event.json`,
      GITHUB_OUTPUT: `${files}/output`,
      GITHUB_STEP_SUMMARY: `${files}/summary`,
      RUNNER_ENVIRONMENT: 'github-hosted',
      ...env,
    },
  });
  onTestFinished(() => void running.child.kill());
  const done = running.done.then(({ status, stdout, stderr }) => {
    const commands = commandsIn(stdout + stderr);
    return {
      status,
      log: stdout + stderr,
      commands,
      errors: commands.filter(({ name }) => name === 'error'),
      warnings: commands.filter(({ name }) => name === 'warning'),
      outputs: outputsIn(readFileSync(`${files}/output`, 'utf8')),
      summary: readFileSync(`${files}/summary`, 'utf8'),
    };
  });
  return { ...running, done };
}

export const step = (workspace: string, job?: Job) => startStep(workspace, job).done;

export function inputVariables(given: Values) {
  for (const name of Object.keys(given)) {
    if (!(name in METADATA.inputs)) throw new Error(`action.yml has no input "${name}"`);
  }
  return Object.fromEntries(
    Object.keys(METADATA.inputs).map((name) => [
      `INPUT_${name.toUpperCase()}`,
      given[name] ?? METADATA.inputs[name].default ?? '',
    ]),
  );
}

function outputsIn(text: string) {
  const pairs = text.matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
  return Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]));
}

/** Whatever the runner would obey: `::name::` at the start of a line, or else `##[name]` anywhere in it. */
function commandsIn(log: string) {
  return log.split(/\r\n|\r|\n/).flatMap((line): Values[] => {
    const [, name, properties = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)()\](.*)$/.exec(line) ?? [];
    if (name === undefined) return [];
    const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, decode(value)]);
    return [{ name, message: decode(message), ...Object.fromEntries(pairs) }];
  });
}

function decode(text: string) {
  return text.replace(/%(0A|0D|25|2C|3A)/g, decodeURIComponent);
}
