import type { Sequence } from '../../language/model.js';
import { fileProblem } from '../../language/problem.js';
import { acceptChanges } from '../../report/accept/accept.js';
import { FILES } from '../../report/layout.js';
import type { LogRecord } from '../../report/log-record.js';
import { OwnedFolder } from '../../report/owned-folder.js';
import { notRun } from '../../report/record/recorder.js';
import { writeReports } from '../../report/reports.js';
import { FORMAT_VERSION, type RunResult } from '../../report/result.js';
import { onAbort } from '../../system/abort.js';
import { EnvironmentError, UsageError } from '../../system/errors.js';
import { redactor } from '../../system/redact.js';
import { loadSuite } from '../load-suite.js';
import { selectSequences } from '../select.js';
import type { Settings } from '../settings.js';
import type { Caller } from '../caller.js';
import { AgentClient, type Remote } from './agent-client.js';
import { checkResult, fetchEvidence } from './fetch-results.js';
import { cancel, follow } from './follow.js';
import { pack, secretsOf } from './pack.js';

/** How long after a signal the agent has to stop and hand over its results. The rest of 5 s is for the reports. */
const GRACE_MS = 3500;

/** As `runSuite`, but on an HTTP agent. Rejects with an `EnvironmentError` if that cannot do the run. */
export async function runRemotely(settings: Settings, caller: Caller, remote: Remote): Promise<RunResult> {
  const patience = new AbortController();
  const agent = new AgentClient(remote, patience.signal);
  checkDisplaySettings(settings, caller);
  const suite = await loadSuite(settings, caller.host);
  for (const warning of suite.warnings) caller.onWarning?.(warning);
  const sequences = await selectSequences(suite.sequences, settings, caller);
  const body = await pack(sequences, settings, caller.host);

  const errand = new RunOnAgent(
    agent,
    sequences,
    await OwnedFolder.open(settings.out),
    caller,
    patience.signal,
  );
  const forget = onAbort(caller.signal, () => setTimeout(() => patience.abort(), GRACE_MS).unref());
  const result = await errand.run(body, settings).finally(forget);
  if (settings.updateSnapshots) {
    const sources = result.sequences.map((sequence) => ({ sequence, folder: settings.out }));
    await acceptChanges(sources, { cwd: caller.host.cwd, wants: ({ isWritten }) => isWritten });
  }
  return result;
}

function checkDisplaySettings({ display, workers }: Settings, { onWarning }: Caller): void {
  if (display.screen !== undefined)
    throw new UsageError(
      'a remote run sends input to the agent\'s display. Give --screen to "sightloop serve"',
    );
  if (display.display === 'auto' && workers === 1) return;
  const message =
    '"display" and "workers" are ignored: the agent runs one sequence at a time, on its own display.';
  onWarning?.(fileProblem('INVALID_VALUE', '', message));
}

/** One run on an agent, from sending the bundle to writing the results here. */
class RunOnAgent {
  private readonly start = performance.now();
  private id?: string;
  private result?: RunResult;

  constructor(
    private readonly agent: AgentClient,
    private readonly sequences: readonly Sequence[],
    private readonly folder: OwnedFolder,
    private readonly caller: Caller,
    private readonly patience: AbortSignal,
  ) {}

  /** Once the agent has taken the run, results are written however it ends. */
  async run(body: Buffer, { shard }: Settings): Promise<RunResult> {
    const { signal } = this.caller;
    const events = this.folder.openLines(FILES.events);
    const onRecord = (record: LogRecord): void => {
      events.append(`${JSON.stringify(record)}\n`);
      this.caller.onRecord?.(record);
    };
    const [outcome] = await Promise.allSettled([signal.aborted || this.perform(body, onRecord)]);
    events.close();
    const failure = outcome.status === 'rejected' && !signal.aborted ? outcome : undefined;
    if (failure && this.id === undefined) {
      await this.folder.close();
      throw failure.reason;
    }

    const result = { ...(this.result ?? this.canceled()), shard };
    await writeReports(this.folder, result, this.caller.host.cwd);
    if (failure) throw failure.reason;
    return result;
  }

  private async perform(body: Buffer, onRecord: (record: LogRecord) => void): Promise<void> {
    const { agent } = this;
    const { id } = await agent.start(body);
    this.id = id;
    const forget = onAbort(this.caller.signal, () => void cancel(agent, id, this.patience));
    const listener = {
      onRecord,
      onQueued: () => this.tell(`Queued: ${agent.name} is busy with earlier runs`),
    };
    const run = await follow(agent, id, listener, this.patience).finally(forget);
    if (run.result === undefined)
      throw new EnvironmentError(`${agent.name} did not finish the run: ${run.message ?? run.status}`);
    this.result = checkResult(run.result, this.sequences, agent);
    await fetchEvidence(agent, id, this.result, this.folder);
  }

  /** Shown as progress, but kept out of events.jsonl, which is to be that of a local run. */
  private tell(text: string): void {
    this.caller.onRecord?.({
      timestamp: new Date().toISOString(),
      event: 'log',
      sequence: '',
      path: '',
      text,
    });
  }

  private canceled(): RunResult {
    const redact = redactor(Object.values(secretsOf(this.sequences, this.caller.host)));
    return {
      formatVersion: FORMAT_VERSION,
      status: 'Canceled',
      durationMs: Math.round(performance.now() - this.start),
      sequences: this.sequences.map((sequence) => notRun(sequence, redact)),
    };
  }
}
