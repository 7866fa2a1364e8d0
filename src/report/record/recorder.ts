import type { Listener, Outcome, RunEvent } from '../../engine/events.js';
import type { Rule, Sequence, Step } from '../../language/model.js';
import type { Environment } from '../../system/environment.js';
import type { Redact } from '../../system/redact.js';
import type { LogEntry } from '../log-record.js';
import type {
  Attempt,
  ErrorResult,
  Input,
  ProgramOutput,
  ResultPath,
  RuleResult,
  SequenceResult,
} from '../result.js';
import { clip } from '../wording.js';
import { Ends } from './ends.js';
import type { EvidenceFolder } from './evidence-folder.js';
import { recordFailure } from './failure.js';
import { Figures } from './figures.js';
import { FilmStrip } from './film-strip.js';
import { logEntries } from './log-entries.js';
import { Screenshots } from './screenshots.js';
import { Snapshots } from './snapshots.js';
import { Video } from './video.js';

const LONGEST_TEXT = 65_536;

export interface VideoSettings {
  readonly keeps: 'on' | 'on-failure';
  /** Of ffmpeg. */
  readonly env: Environment;
}

export interface Recording {
  readonly sequence: Sequence;
  /** For the sequence's own text, which may spell out a secret. A session has masked its events and outcome. */
  readonly redact: Redact;
  readonly verbose: boolean;
  readonly video?: VideoSettings;
  readonly folder: EvidenceFolder;
  readonly log: (entry: LogEntry) => void;
}

/** Turns the events of one attempt into its log lines, its files and its result. */
export class Recorder {
  private readonly startedAt = new Date().toISOString();
  private readonly start = performance.now();
  private readonly logs = new Ends<string>();
  private readonly inputs = new Ends<Input>();
  private readonly outputs = new Map<Step, string>();
  private readonly figures: Figures;
  private readonly film: FilmStrip;
  private readonly screenshots: Screenshots;
  private readonly entryOf: (event: RunEvent) => LogEntry | undefined;
  private readonly snapshots: Snapshots;
  private readonly video?: Video;
  private videoFile?: ResultPath;
  private failedAt?: Pick<ErrorResult, 'atMs' | 'inputsBefore' | 'iterationIndexes'>;
  private cycles?: number;

  constructor(private readonly recording: Recording) {
    const { sequence, redact, folder, video, log } = recording;
    this.figures = new Figures(sequence, redact);
    this.film = new FilmStrip(sequence.file);
    this.screenshots = new Screenshots(folder);
    this.snapshots = new Snapshots(sequence.screenshots);
    if (video && sequence.screenshots) {
      this.video = new Video({
        createFile: () => folder.create((this.videoFile = folder.reserve('video', 'webm'))),
        env: video.env,
        now: () => this.elapsedMs(),
      });
    }
    this.entryOf = logEntries({ ...recording, figures: this.figures });
    log({ event: 'sequenceStart', path: '', name: redact(sequence.name), file: sequence.file });
  }

  readonly listen: Listener = (event) => {
    this.figures.add(event, this.elapsedMs());
    this.snapshots.add(event);
    this.video?.add(event);
    this.collect(event);
    const entry = this.entryOf(event);
    if (entry) this.recording.log(entry);
  };

  async end({ status, failure }: Outcome): Promise<SequenceResult> {
    const { sequence, redact, folder, log } = this.recording;
    const durationMs = this.elapsedMs();
    if (failure) this.figures.blameLaunch(failure);
    this.snapshots.keep(failure?.snapshot);
    const [error, rules, film, screenshots, snapshots, video] = await Promise.all([
      failure && recordFailure(failure, this.recording, 'failure'),
      Promise.all(sequence.rules.map((rule, index) => this.ruleResult(rule, index))),
      this.film.save(folder),
      this.screenshots.save(),
      this.snapshots.save(folder),
      this.saveVideo(status),
    ]);
    const result: SequenceResult = {
      ...identityOf(sequence, redact),
      status,
      startedAt: this.startedAt,
      durationMs,
      error: error && { ...error, ...this.failedAt },
      ...this.figures.results({ hasVideo: video.video !== undefined }),
      rules,
      cycles: this.cycles,
      logs: this.logs.items(),
      logsOmitted: this.logs.omitted,
      inputs: this.inputs.items(),
      inputsOmitted: this.inputs.omitted,
      ...(sequence.screenshots ? { ...film, ...screenshots } : { screenshotsOff: true }),
      snapshots,
      ...video,
      outputs: [...this.outputs].map(([step, output]) => this.saveOutput(step, output)),
    };
    log(endEntryOf(result));
    return result;
  }

  private collect(event: RunEvent): void {
    const { sequence } = this.recording;
    switch (event.type) {
      case 'log':
        this.logs.add(clip(event.text, LONGEST_TEXT));
        break;
      case 'input':
        this.inputs.add(clipped(event.input));
        if (sequence.screenshots) this.film.add(event, this.elapsedMs(), this.figures.iterationIndexes);
        break;
      case 'screenshot':
        if (sequence.screenshots) this.screenshots.add(event.title, event.frame);
        break;
      case 'output':
        this.outputs.set(event.step, (this.outputs.get(event.step) ?? '') + event.text);
        break;
      case 'failed':
        this.failedAt ??= {
          atMs: this.elapsedMs(),
          inputsBefore: this.inputs.count,
          iterationIndexes: this.figures.failedIterationIndexes,
        };
        break;
      case 'cycleEnd':
        this.cycles = (this.cycles ?? 0) + 1;
        break;
      default:
    }
  }

  private async saveVideo(status: Outcome['status']): Promise<Pick<Attempt, 'video' | 'warnings'>> {
    const { sequence, folder, video: settings } = this.recording;
    const hasPassed =
      status === 'Succeeded' && sequence.rules.every((rule) => this.figures.ofRule(rule).failed === 0);
    const isWanted = settings?.keeps === 'on' || !hasPassed;
    const fault = await (isWanted ? this.video?.finish() : this.video?.abandon());
    if (isWanted && fault === undefined) return { video: this.videoFile };
    if (this.videoFile) await folder.discard(this.videoFile);
    return fault ? { warnings: [`the video could not be finished: ${fault}`] } : {};
  }

  private elapsedMs(): number {
    return Math.round(performance.now() - this.start);
  }

  private async ruleResult(rule: Rule, index: number): Promise<RuleResult> {
    const { evaluations, fired, failed, lastFailure } = this.figures.ofRule(rule);
    const figures = { name: this.recording.redact(rule.name), evaluations, fired };
    if (!lastFailure) return failed > 0 ? { ...figures, failed } : figures;
    return {
      ...figures,
      failed,
      error: await recordFailure(lastFailure, this.recording, `rule-${index + 1}`),
    };
  }

  private saveOutput({ kind, name, place }: Step, output: string): ProgramOutput {
    const { sequence, folder, redact } = this.recording;
    const log = folder.write(folder.reserve(`${kind}-line-${place.line}`, 'log'), output);
    const file = place.file === sequence.file ? undefined : place.file;
    return { name: redact(name), file, line: place.line, log };
  }
}

function clipped(input: Input): Input {
  return input.kind === 'type' ? { ...input, text: clip(input.text, LONGEST_TEXT) } : input;
}

/** The result of a sequence that was canceled before it could start. */
export function notRun(sequence: Sequence, redact: Redact): SequenceResult {
  return {
    ...identityOf(sequence, redact),
    status: 'Canceled',
    startedAt: new Date().toISOString(),
    durationMs: 0,
    ...new Figures(sequence, redact).results(),
    rules: sequence.rules.map(({ name }) => ({ name: redact(name), evaluations: 0, fired: 0 })),
    logs: [],
    inputs: [],
  };
}

function identityOf(
  { id, name, description, file, tags, combination, repetition }: Sequence,
  redact: Redact,
): Pick<SequenceResult, 'id' | 'name' | 'description' | 'file' | 'tags' | 'combination' | 'repetition'> {
  return {
    id,
    name: redact(name),
    description: description && redact(description),
    file,
    tags: tags.map(redact),
    ...(combination && { combination: combination.label }),
    ...(repetition && { repetition }),
  };
}

function endEntryOf({ name, status, durationMs, error, rules, cycles }: SequenceResult): LogEntry {
  return {
    event: 'sequenceEnd',
    path: '',
    name,
    status,
    durationMs,
    error: error && { code: error.code, message: error.message },
    rules: rules.map(({ error, ...figures }) => figures),
    cycles,
  };
}
