import type { Sequence } from '../language/model.js';
import type { Redact } from '../system/redact.js';
import { folderNameOf, UniqueNames } from './file-names.js';
import { FILES } from './layout.js';
import type { LogEntry, LogRecord } from './log-record.js';
import { type LineFile, OwnedFolder } from './owned-folder.js';
import { EvidenceFolder } from './record/evidence-folder.js';
import { Recorder, type VideoSettings } from './record/recorder.js';
import { writeReports } from './reports.js';
import { FORMAT_VERSION, type RunResult, type SequenceResult, type Shard } from './result.js';
import { overallStatus } from './verdict.js';

export interface ResultsOptions {
  /** Without one, the listener is told of each record but nothing is written. */
  readonly out?: string;
  /** The folder that the pictures could be accepted into. */
  readonly project?: string;
  /** Log every step of every iteration. */
  readonly verbose: boolean;
  readonly shard?: Shard;
  readonly video?: VideoSettings;
  /** Told of each line of events.jsonl as it is written. */
  readonly onRecord?: (record: LogRecord) => void;
}

/** Makes the folder and removes what an earlier run wrote there, and nothing else. */
export async function openResults(options: ResultsOptions): Promise<Results> {
  return new Results(
    options.out === undefined ? OwnedFolder.NOWHERE : await OwnedFolder.open(options.out),
    options,
  );
}

/** The results of one run. Any number of its recorders can be live at once. */
export class Results {
  private readonly start = performance.now();
  private readonly folderNames = new UniqueNames();
  private readonly events: LineFile;

  constructor(
    private readonly folder: OwnedFolder,
    private readonly options: ResultsOptions,
  ) {
    this.events = folder.openLines(FILES.events);
  }

  /** `attempt` counts from 1. */
  begin(sequence: Sequence, { attempt, redact }: { attempt: number; redact: Redact }): Recorder {
    // No id gives a name with a dot, so a retry's folder is nobody else's.
    const name = this.folderNames.claim(folderNameOf(sequence.id), attempt > 1 ? `.attempt-${attempt}` : '');
    return new Recorder({
      sequence,
      redact,
      verbose: this.options.verbose,
      video: this.options.video,
      folder: new EvidenceFolder(this.folder, name),
      log: (entry) => this.log(sequence, attempt, entry),
    });
  }

  /** Writes result.json and the reports. Rejects if anything could not be written, now or earlier. */
  async finish(sequences: readonly SequenceResult[]): Promise<RunResult> {
    this.events.close();
    const result: RunResult = {
      formatVersion: FORMAT_VERSION,
      status: overallStatus(sequences),
      durationMs: Math.round(performance.now() - this.start),
      shard: this.options.shard,
      sequences,
    };
    if (this.options.out !== undefined) await writeReports(this.folder, result, this.options.project);
    return result;
  }

  private log({ id }: Sequence, attempt: number, entry: LogEntry): void {
    const lead = { timestamp: new Date().toISOString(), event: entry.event, sequence: id };
    const record: LogRecord = Object.assign(lead, entry, attempt > 1 ? { attempt } : undefined);
    this.events.append(`${JSON.stringify(record)}\n`);
    this.options.onRecord?.(record);
  }
}
