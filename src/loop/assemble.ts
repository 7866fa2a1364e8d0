import { systemClock, type Clock } from '../system/clock.js';
import type { Environment } from '../system/environment.js';
import type { Agent } from './agents/agent.js';
import { CommandAgent } from './agents/command.js';
import { Copilot } from './agents/copilot.js';
import { Jules } from './agents/jules.js';
import { credentialRedactor, ownCredentialRedactor } from './credentials.js';
import { simulatedAgent, simulatedForge } from './dry-run.js';
import { FindingsFolder } from './findings/folder.js';
import { RateLimits } from './rate-limits.js';
import { CheckDetails } from './github/check-details.js';
import { GitHub } from './github/github.js';
import { Journal, type Show } from './journal.js';
import { Pace } from './pace.js';
import type { PhaseContext } from './phases/phase.js';
import type { Connection } from './service.js';
import { misspeltGuards } from './settings/misspelt.js';
import { readSettings, type Purpose, type Settings } from './settings/settings.js';
import { BranchStore } from './stores/branch.js';
import { DiskStore } from './stores/disk.js';
import { realFiles, type Files } from './stores/files.js';
import { STATE_FILE } from './stores/store.js';

/** All that the loop touches outside itself, but for the command agent's processes. */
export interface World {
  readonly clock: Clock;
  readonly fetch: typeof fetch;
  readonly files: Files;
  readonly random: () => number;
}

export interface LoopOptions {
  /** The settings by name, among the rest of the environment. */
  readonly env: Environment;
  /** The environment before `.env` or inputs were laid over it: a credential there is as secret. */
  readonly outerEnv?: Environment;
  /** The folder that holds `.jules/`. */
  readonly root: string;
  readonly signal: AbortSignal;
  readonly show: Show;
  /** Found while gathering the settings. */
  readonly warnings?: readonly string[];
  readonly problems?: readonly string[];
  /** Ends a pause before the run. */
  readonly resume?: boolean;
  readonly world?: World;
}

export interface LoopComponents extends Omit<PhaseContext, 'state'> {
  readonly github: GitHub;
  readonly rateLimits: RateLimits;
  /** What is wrong with the settings. While there is any, no service may be called. */
  readonly problems: readonly string[];
}

/** Builds the parts that the settings ask for. Has no effects. */
export function assemble(options: LoopOptions, purpose: Purpose): LoopComponents {
  const { env, outerEnv = {}, root, signal, show } = options;
  const { clock, fetch, files, random } = options.world ?? realWorld();
  const { settings: given, problems } = readSettings(env, purpose);
  const slips = purpose === 'loop' ? misspeltGuards(outerEnv, env) : [];
  const { dryRun } = given;
  const settings: Settings = dryRun ? { ...given, stateBranch: undefined, requireChecks: false } : given;
  const journal = new Journal(clock, show, credentialRedactor(env, outerEnv), dryRun);
  const pace = new Pace(clock, signal, settings);
  const rateLimits = new RateLimits(clock);
  const connection: Connection = { settings, clock, journal, fetch, signal, wait: pace.wait, rateLimits };
  const github = new GitHub(connection);
  const findings = settings.findings === undefined ? undefined : new FindingsFolder(root, settings.findings);
  const agent = agentFor(connection, github, findings, options);
  const store =
    settings.stateBranch === undefined
      ? new DiskStore(files, root, dryRun ? 'dry-run-state.json' : STATE_FILE, journal.unsaved)
      : new BranchStore(
          { ...connection, signal: pace.savingSignal, wait: pace.waitToSave },
          settings.stateBranch,
        );
  return {
    settings,
    problems: [...(options.problems ?? []), ...slips, ...problems],
    journal,
    pace,
    store,
    github,
    rateLimits,
    agent: dryRun ? simulatedAgent(agent, settings) : agent,
    forge: dryRun ? simulatedForge(settings) : github,
    checkDetails: new CheckDetails(connection),
    findings,
    now: () => clock.wallTime(),
    random,
  };
}

function agentFor(
  connection: Connection,
  github: GitHub,
  findings: FindingsFolder | undefined,
  { root, env, outerEnv = {} }: LoopOptions,
): Agent {
  switch (connection.settings.agent) {
    case 'jules':
      return new Jules(connection);
    case 'copilot':
      return new Copilot(connection, github);
    case 'command':
      return new CommandAgent(connection, github, root, env, ownCredentialRedactor(env, outerEnv), findings);
  }
}

function realWorld(): World {
  return { clock: systemClock, fetch, files: realFiles, random: Math.random };
}
