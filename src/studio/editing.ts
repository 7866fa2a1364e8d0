import path from 'node:path';
import { ImageCache } from '../language/images.js';
import { loadSequence } from '../language/load.js';
import type { Sequence } from '../language/model.js';
import { displayName } from '../language/paths.js';
import { formatProblem, type Problem } from '../language/problem.js';
import type { Host } from '../session/host.js';
import { systemClock } from '../system/clock.js';
import { UsageError } from '../system/errors.js';
import { Draft } from './draft.js';
import type { LineProblem, State, Update } from './protocol.js';
import { scriptOf, type Script } from './run/script.js';
import type { StoredFile } from './stored-file.js';

const CHECK_AFTER_MS = 250;

export interface EditingEvents {
  readonly onUpdates: (version: number, updates: readonly Update[]) => void;
  readonly onChange: () => void;
  /** The author has stopped typing for a moment. */
  readonly onRest: () => void;
}

/** The draft, with its problems and how it stands to the file on the disk. */
export class Editing {
  readonly draft: Draft;
  /** What the draft asked for when it was last valid. */
  display: Sequence['display'] = {};
  /** The first of its matrix, which is the one that the studio runs. */
  combination: Sequence['combination'];
  private problems: LineProblem[] = [];
  private disk: State['disk'];
  /** The file that an earlier studio left its unsaved text in. Once restored, it stays until the draft is saved. */
  private leftOver?: { readonly file: string; readonly isRestored?: true };
  private cancelCheck?: () => void;

  constructor(
    readonly file: StoredFile,
    private readonly host: Host,
    private readonly events: EditingEvents,
  ) {
    this.findLeftOver();
    this.draft = new Draft(file.known, (version, updates) => {
      events.onUpdates(version, updates);
      events.onChange();
      this.cancelCheck?.();
      this.cancelCheck = systemClock.after(CHECK_AFTER_MS, events.onRest);
    });
  }

  get state(): Pick<State, 'file' | 'isSaved' | 'disk' | 'leftOver' | 'problems'> {
    const { draft, file, problems, disk, leftOver, host } = this;
    return {
      file: displayName(file.path, host.cwd),
      isSaved: draft.text === file.known && !disk,
      disk,
      leftOver: leftOver && !leftOver.isRestored ? displayName(leftOver.file, host.cwd) : undefined,
      problems,
    };
  }

  /** Reads the draft as `run` would read the file, and notes its problems. Gives nothing if it has errors. */
  load(): Promise<Script | undefined> {
    const { text, version } = this.draft;
    return this.read(text, (problems, sequence) => {
      this.display = sequence?.display ?? this.display;
      if (sequence) this.combination = sequence.combination;
      if (version === this.draft.version) this.problems = problems;
      this.events.onChange();
    });
  }

  async read(
    text: string,
    onRead?: (problems: LineProblem[], sequence?: Sequence) => void,
  ): Promise<Script | undefined> {
    const { host, file } = this;
    // Images may have been replaced since the last time.
    const images = new ImageCache(host.files);
    const options = { ...host, images, text, vars: new Set<string>() };
    const { sequence, errors, warnings } = await loadSequence(file.path, path.parse(file.path).name, options);
    const here = this.state.file;
    const atLine =
      (severity: LineProblem['severity']) =>
      (problem: Problem): LineProblem =>
        problem.file === here
          ? { line: problem.line, column: problem.column, message: problem.message, severity }
          : { line: 1, column: 1, message: formatProblem(problem), severity };
    onRead?.([...errors.map(atLine('error')), ...warnings.map(atLine('warning'))], sequence);
    return sequence && scriptOf(sequence, text, images);
  }

  /** Takes over a change on the disk, unless that would lose an edit and `atAnyCost` is not given. */
  async checkDisk(atAnyCost = false): Promise<void> {
    const { file, draft } = this;
    try {
      const text = await file.read();
      if (text === undefined) return void (this.disk = { fault: 'missing' });
      if (atAnyCost || draft.text === file.known || draft.text === text) {
        file.known = text;
        draft.replace(text);
      }
      this.disk = text === file.known ? undefined : { fault: 'changed' };
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.disk = { fault: 'unreadable', cause: error.message };
    }
  }

  async save(overwrite: boolean): Promise<void> {
    await this.checkDisk();
    if (this.disk && this.disk.fault !== 'missing' && !overwrite) return;
    await this.file.write(this.draft.text);
    this.disk = undefined;
    if (this.leftOver?.isRestored) await this.discardLeftOver();
  }

  async restoreLeftOver(): Promise<void> {
    const { leftOver, draft, file } = this;
    if (!leftOver) return;
    if (draft.text !== file.known) throw new UsageError('That would replace your changes. Save them first.');
    const text = await file.readBeside(leftOver.file);
    if (text === undefined) {
      this.findLeftOver();
      return;
    }
    draft.replace(text);
    this.leftOver = { ...leftOver, isRestored: true };
  }

  async discardLeftOver(): Promise<void> {
    if (this.leftOver) await this.file.removeBeside(this.leftOver.file);
    this.findLeftOver();
  }

  /** Gives the name of the file that unsaved text has been put in. */
  async close(): Promise<string | undefined> {
    await this.checkDisk();
    this.cancelCheck?.();
    if (this.state.isSaved) return undefined;
    const name = this.unsavedName(this.file.firstFree(this.unsavedName));
    await this.file.writeBeside(name, this.draft.text);
    return displayName(name, this.host.cwd);
  }

  private findLeftOver(): void {
    const newest = this.file.firstFree(this.unsavedName) - 1;
    this.leftOver = newest > 0 ? { file: this.unsavedName(newest) } : undefined;
  }

  private readonly unsavedName = (number: number): string =>
    `${this.file.path}.unsaved${number > 1 ? `-${number}` : ''}`;
}
