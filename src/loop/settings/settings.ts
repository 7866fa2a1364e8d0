import type { Environment } from '../../system/environment.js';
import { SECOND } from '../time.js';
import { weightedPrompts } from './prompts.js';
import * as form from './values.js';

interface Setting<Name extends string, T> {
  readonly name: Name;
  /** As a user would write it. Empty if there is no default, and then the value is empty too. */
  readonly fallback: string;
  readonly parse: form.Parse<T>;
}

function setting<Name extends string, T>(
  name: Name,
  fallback: string,
  parse: form.Parse<T>,
): Setting<Name, T> {
  return { name, fallback, parse };
}

function seconds(parse: form.Parse<number>): form.Parse<number> {
  return (text) => parse(text) * SECOND;
}

const positive = form.integer(1);
const limit = form.orNone(positive, Infinity);

/** Problems are listed in this order. */
const SETTINGS = {
  prompts: setting('PROMPTS', '[]', weightedPrompts),
  prompt: setting('PROMPT', 'Do something interesting in this codebase', form.text),
  findings: setting('FINDINGS', 'none', form.orNone(form.text, undefined)),
  githubApiUrl: setting('GITHUB_API_URL', 'https://api.github.com', form.address),
  julesApiKey: setting('JULES_API_KEY', '', form.credential),
  githubToken: setting('GITHUB_TOKEN', '', form.credential),
  repository: setting('GITHUB_REPO', '', form.repository),
  targetBranch: setting('TARGET_BRANCH', 'main', form.branch),
  executionTimeout: setting('EXECUTION_TIMEOUT_SECS', '1800', seconds(positive)),
  retryMax: setting('RETRY_MAX', '3', positive),
  retryBase: setting('RETRY_BASE_SECS', '5', seconds(positive)),
  pollInterval: setting('POLL_INTERVAL_SECS', '15', seconds(positive)),
  pollInitialDelay: setting('POLL_INITIAL_DELAY_SECS', '0', seconds(form.integer(0))),
  dailyQuota: setting('QUOTA_DAILY_LIMIT', 'none', limit),
  dryRun: setting('DRY_RUN', 'false', form.boolean),
  agent: setting('AGENT', '', form.oneOf('command', 'copilot', 'jules')),
  agentCommand: setting('AGENT_COMMAND', '', form.orNone(form.text, '')),
  requireChecks: setting('REQUIRE_CHECKS', 'if-any', form.requiredChecks),
  checksSettle: setting('CHECKS_SETTLE_SECS', '30', seconds(form.orNone(positive, 0))),
  checksTimeout: setting('CHECKS_TIMEOUT_SECS', '1800', seconds(limit)),
  repairAttempts: setting('REPAIR_ATTEMPTS', '0', form.orNone(form.integer(0), 0)),
  protectedPaths: setting('PROTECTED_PATHS', form.DEFAULT_PATHS, form.orNone(form.globs, [])),
  mergeMethod: setting('MERGE_METHOD', 'squash', form.oneOf('squash', 'merge', 'rebase')),
  maxIterations: setting('MAX_ITERATIONS', 'none', limit),
  runBudget: setting('RUN_BUDGET_SECS', 'none', seconds(limit)),
  exitWhenWaiting: setting('EXIT_WHEN_WAITING', 'false', form.boolean),
  stateBranch: setting('STATE_BRANCH', 'none', form.orNone(form.branch, undefined)),
  julesApiUrl: setting('JULES_API_URL', 'https://jules.googleapis.com', form.address),
  githubGraphqlUrl: setting('GITHUB_GRAPHQL_URL', '', form.address),
};

type Table = typeof SETTINGS;
type Values = { readonly [Key in keyof Table]: ReturnType<Table[Key]['parse']> };

/** Times are in milliseconds, and a limit that is off is `Infinity`. */
export type Settings = Omit<Values, 'prompt'>;
export type SettingName = Table[keyof Table]['name'];
export const SETTING_NAMES = Object.values(SETTINGS).map(({ name }) => name);
/** A warning about these would be read only after the merge that they were set to prevent. */
export const GUARDS: readonly SettingName[] = ['DRY_RUN', 'REQUIRE_CHECKS', 'PROTECTED_PATHS'];

const AGENT_NEEDS: Record<Settings['agent'], SettingName[]> = {
  jules: ['JULES_API_KEY'],
  command: ['AGENT_COMMAND'],
  copilot: [],
};

/** Without `AGENT`, the one of these whose needs are met. */
const IMPLIED_AGENTS = ['command', 'jules'] as const;
const AGENT_CHOICES =
  "Choose AGENT=command with AGENT_COMMAND for an agent with a command line, such as Codex or Claude Code; AGENT=copilot for GitHub Copilot; or AGENT=jules with JULES_API_KEY, though Jules' last day is 2026-12-31";

/** `state` is enough to read or edit the state; `loop` also needs the agent. */
export type Purpose = 'loop' | 'state';

/** Names every problem at once. A setting that has one holds its default. */
export function readSettings(
  env: Environment,
  purpose: Purpose,
): { readonly settings: Settings; readonly problems: readonly string[] } {
  const problems: string[] = [];
  // Windows' own shell exports its prompt under the same name.
  const given = (name: SettingName): string =>
    name === 'PROMPT' && env[name] === '$P$G' ? '' : (env[name]?.trim() ?? '');
  const read = ({ name, fallback, parse }: Setting<SettingName, unknown>): unknown => {
    try {
      if (given(name) !== '') return parse(given(name));
    } catch (error) {
      if (!(error instanceof form.BadValue)) throw error;
      problems.push(`${name} ${error.message}`);
    }
    return fallback === '' ? '' : parse(fallback);
  };
  const entries = Object.entries(SETTINGS).map(([key, each]) => [key, read(each)]);
  const values = Object.fromEntries(entries) as Values;
  const isMissing = (name: SettingName): boolean =>
    name === 'AGENT_COMMAND' ? values.agentCommand === '' : given(name) === '';
  const implied = IMPLIED_AGENTS.filter((kind) => !AGENT_NEEDS[kind].some(isMissing));
  const candidates = given('AGENT') === '' ? implied : [values.agent].filter(Boolean);
  const agent = candidates.length === 1 ? candidates[0] : undefined;
  if (purpose === 'loop' && given('AGENT') === '' && !agent) {
    const clues =
      implied.length > 0
        ? 'both AGENT_COMMAND and JULES_API_KEY are'
        : 'neither is AGENT_COMMAND or JULES_API_KEY';
    problems.unshift(`AGENT is not set, and ${clues}. ${AGENT_CHOICES}`);
  }
  // Without an agent the loop does not start, and reading the state calls none.
  const prompt = values.findings !== undefined && given('PROMPT') === '' ? '' : values.prompt;
  const settings = completed({ ...values, prompt, agent: agent ?? 'command' });
  if (settings.stateBranch === settings.targetBranch) {
    problems.push('STATE_BRANCH must be a branch of its own, not TARGET_BRANCH');
  }
  const missing = requiredFor(purpose, agent, settings).filter(isMissing);
  return { settings, problems: [...missing.map((name) => `${name} is not set`), ...problems] };
}

function requiredFor(
  purpose: Purpose,
  agent: Settings['agent'] | undefined,
  { stateBranch }: Settings,
): SettingName[] {
  const github: SettingName[] = ['GITHUB_TOKEN', 'GITHUB_REPO'];
  if (purpose === 'state') return stateBranch === undefined ? [] : github;
  return [...(agent ? AGENT_NEEDS[agent] : []), ...github];
}

function completed({ prompt, ...values }: Values): Settings {
  const { prompts, julesApiUrl, githubApiUrl, githubGraphqlUrl } = values;
  return {
    ...values,
    prompts: prompts.length > 0 || prompt === '' ? prompts : [{ text: prompt, probability: 1 }],
    julesApiUrl: julesApiUrl.replace(/\/v1alpha$/, ''),
    // Derived, so that a token for a company's own server never goes to the public one.
    githubGraphqlUrl: githubGraphqlUrl || `${githubApiUrl.replace(/\/v3$/, '')}/graphql`,
  };
}
