import * as core from '@actions/core';
import { OwnedFolder } from '../report/owned-folder.js';
import { escapeLog } from '../system/escape.js';
import { abortOnSignals } from '../system/signals.js';
import { refuseForks } from './forks.js';
import { readInputs, verdictFolder, type Inputs } from './inputs.js';
import { perform } from './modes.js';
import { outcomeOfError, type ActionOutcome } from './outcome.js';
import { publish } from './publish.js';

const LINGER_MS = 1000;

export async function main(): Promise<void> {
  const signal = abortOnSignals();
  const { outcome, inputs } = await attempt(signal);
  await publish(outcome, inputs, signal);
  if (outcome.failure !== undefined) core.setFailed(escapeLog(outcome.failure));
  // On Windows, some versions of Node crash in an exit that closely follows a request, so the process ends by itself.
  // Only an upload that was given up on, which cannot be aborted, keeps it alive until this timer.
  process.stdout.write('', () => setTimeout(() => process.exit(), LINGER_MS).unref());
}

async function attempt(signal: AbortSignal): Promise<{ outcome: ActionOutcome; inputs?: Inputs }> {
  let inputs: Inputs | undefined;
  try {
    const outcome = await OwnedFolder.withoutStaleVerdict(verdictFolder(), () => {
      inputs = readInputs();
      refuseForks(inputs);
      return perform(inputs, signal);
    });
    return { outcome, inputs };
  } catch (error) {
    return { outcome: outcomeOfError(error), inputs };
  }
}
