import * as core from '@actions/core';
import path from 'node:path';
import { unlessAborted } from '../system/abort.js';
import { messageOf } from '../system/errors.js';
import { escapeLog } from '../system/escape.js';
import { annotate } from './annotations.js';
import { uploadResults } from './artifact.js';
import { postComment } from './comment.js';
import type { Inputs } from './inputs.js';
import type { ActionOutcome } from './outcome.js';

/** Never rejects: nothing that goes wrong here changes the verdict. `inputs` is missing if they were bad. */
export async function publish(
  outcome: ActionOutcome,
  inputs: Inputs | undefined,
  signal: AbortSignal,
): Promise<void> {
  const { annotations, results, summary } = outcome;
  annotations.forEach(annotate);

  let artifactUrl: string | undefined;
  if (results && inputs?.upload) {
    const upload = (): Promise<string> => uploadResults(results, inputs.artifactName);
    artifactUrl = await orWarn('The results were not uploaded', () => unlessCanceled(upload, signal));
  }
  await orWarn('The outputs were not set', () => setOutputs(outcome, artifactUrl));
  if (!summary) return;

  await orWarn('The job summary was not written', () =>
    core.summary.addRaw(summary({ artifactUrl })).write(),
  );
  if (inputs?.comment) {
    const post = (): Promise<void> => postComment((maxBytes) => summary({ artifactUrl, maxBytes }), inputs);
    await orWarn('The comment was not posted', () => unlessCanceled(post, signal));
  }
}

function setOutputs({ status, passed, failed, results }: ActionOutcome, artifactUrl = ''): void {
  core.setOutput('status', status);
  core.setOutput('passed', passed);
  core.setOutput('failed', failed);
  core.setOutput('result-file', results ? path.resolve(results.folder, results.main) : '');
  core.setOutput('artifact-url', artifactUrl);
}

async function orWarn<T>(what: string, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    core.warning(escapeLog(`${what}: ${messageOf(error)}`));
    return undefined;
  }
}

/** A canceled step is killed within 10 s, and one retry of an upload waits 8. */
async function unlessCanceled<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  return unlessAborted(signal, work());
}
