import path from 'node:path';
import { codeOf, messageOf } from '../../system/errors.js';
import type { Unlock } from '../../system/process-lock.js';
import { emptyState, parseState, serializeState, StateError, type State } from '../state.js';
import type { Files } from './files.js';
import { FOLDER, LOG_FILE, Superseded, type Store } from './store.js';

export class DiskStore implements Store {
  readonly place: string;
  private readonly log: string;
  private saved = '';
  private unlock: Unlock | undefined;

  constructor(
    private readonly files: Files,
    root: string,
    name: string,
    private readonly unsaved: string[],
  ) {
    this.place = path.join(root, FOLDER, name);
    this.log = path.join(root, FOLDER, LOG_FILE);
  }

  read(): Promise<State> {
    return this.guard(async () => {
      const bytes = await this.files.read(this.place);
      return bytes ? parseState(bytes, this.place) : emptyState();
    });
  }

  acquire(): Promise<State> {
    return this.guard(async () => {
      this.unlock = await this.files.tryLock(this.place);
      if (!this.unlock) throw new Superseded();
      try {
        const { unlogged, ...state } = await this.read();
        if (unlogged) await this.recover(unlogged);
        return state;
      } catch (error) {
        await this.unlock();
        throw error;
      }
    });
  }

  /** Two files cannot be replaced as one, so the state carries the new lines until the log has them. */
  save(state: State): Promise<void> {
    return this.guard(async () => {
      const text = serializeState(state);
      const hasChanged = text !== this.saved;
      if (hasChanged && this.unsaved.length > 0) {
        await this.files.replace(this.place, serializeState({ ...state, unlogged: this.unsaved }));
      }
      await this.saveLog();
      if (hasChanged) await this.files.replace(this.place, text);
      this.saved = text;
    });
  }

  keep(state: State): Promise<void> {
    return this.save(state);
  }

  async release(state: State): Promise<void> {
    try {
      await this.save(state);
    } finally {
      await this.unlock?.();
    }
  }

  /** Needs no lock, so a start that fails can still say why. */
  saveLog(): Promise<void> {
    return this.guard(async () => {
      const { length } = this.unsaved;
      if (length > 0) await this.files.appendLines(this.log, this.unsaved.join(''));
      this.unsaved.splice(0, length);
    });
  }

  private async recover(lines: readonly string[]): Promise<void> {
    const log = await this.files.read(this.log);
    const missing = lines.filter((line) => !log?.includes(line));
    if (missing.length > 0) await this.files.appendLines(this.log, missing.join(''));
  }

  private async guard<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      throw new StateError(
        `The loop's files in ${path.dirname(this.place)} cannot be used: ${messageOf(error)}`,
      );
    }
  }
}
