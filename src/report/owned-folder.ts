import fs from 'node:fs';
import path from 'node:path';
import { removeLeftovers, writeAtomically } from '../system/atomic-file.js';
import { codeOf, EnvironmentError, UsageError, whyNotWritten } from '../system/errors.js';
import { tryLock, type Unlock } from '../system/process-lock.js';
import { staysInside } from './file-names.js';
import { EXPLORATION_FILE, FILES } from './layout.js';
import type { ResultPath } from './result.js';

/** Lists each file before it is written, so that even a killed run can be cleared exactly. */
const MANIFEST = '.sightloop-files';

export interface LineFile {
  append(text: string): void;
  close(): void;
}

/**
 * A results folder, which may hold other people's files too. Those are never replaced, and no link is followed.
 * A write that fails does not throw, since it must not stop a run or its clean-up half way; `close` throws for it.
 */
export class OwnedFolder {
  private firstError?: unknown;
  private readonly written = new Set<ResultPath>();
  private unlock?: Unlock;

  private constructor(
    private readonly name: string,
    readonly root: string,
  ) {}

  /** For a caller that wants no results: nothing is written. */
  static readonly NOWHERE = new OwnedFolder('', '');

  /** Makes the folder, locks it, and removes what an earlier run wrote there. */
  static async open(name: string): Promise<OwnedFolder> {
    const folder = new OwnedFolder(name, path.resolve(name));
    try {
      await fs.promises.mkdir(folder.root, { recursive: true });
      if (!(await folder.lock()))
        throw new UsageError(
          `another run is writing its results to "${name}". Wait for it, or name another folder with --out`,
        );
      if (!folder.find(MANIFEST)) folder.refuseIfTaken(MANIFEST);
      folder.remove(folder.earlierFiles());
      await removeLeftovers(folder.root);
      for (const file of Object.values(FILES)) folder.refuseIfTaken(file);
      await fs.promises.writeFile(path.join(folder.root, MANIFEST), '');
      return folder;
    } catch (error) {
      await folder.unlock?.();
      if (!['EEXIST', 'ENOTDIR'].includes(codeOf(error) ?? '')) throw folder.explain(error);
      throw new UsageError(
        `the results folder "${name}" is a file, or lies under one. Name a folder with --out`,
      );
    }
  }

  /** If `run` is refused before it has opened the folder, an earlier run's verdict must not be taken for its own. */
  static async withoutStaleVerdict<T>(name: string | undefined, run: () => Promise<T>): Promise<T> {
    if (!name?.trim()) return run();
    const folder = new OwnedFolder(name, path.resolve(name));
    const stamp = (): number | undefined =>
      folder.find(MANIFEST) ? fs.statSync(path.join(folder.root, MANIFEST)).mtimeMs : undefined;
    const before = stamp();
    try {
      return await run();
    } catch (error) {
      if (before !== undefined && before === stamp() && (await folder.lock())) {
        const verdicts: readonly string[] = [...Object.values(FILES), EXPLORATION_FILE];
        folder.attempt(() => folder.remove(folder.earlierFiles().filter((file) => verdicts.includes(file))));
        await folder.unlock?.();
      }
      throw error;
    }
  }

  find(file: ResultPath): string | undefined {
    return fileInside(this.root, file);
  }

  write(file: ResultPath, contents: string | Uint8Array): void {
    this.attempt(() => fs.writeFileSync(this.claim(file), contents));
  }

  /** For a file that someone may be waiting for. */
  async writeWhole(file: ResultPath, contents: string): Promise<void> {
    try {
      await writeAtomically(this.claim(file), contents);
    } catch (error) {
      this.firstError ??= error;
    }
  }

  /** Each piece goes straight to the file: a reader sees it at once, and a crash loses nothing. */
  openLines(file: ResultPath): LineFile {
    let descriptor = this.attempt(() => fs.openSync(this.claim(file), 'w'));
    const use = (action: (descriptor: number) => void): void =>
      this.attempt(() => (descriptor === undefined ? undefined : action(descriptor)));
    return {
      append: (text) => use((open) => fs.writeFileSync(open, text)),
      close: () => {
        use(fs.closeSync);
        descriptor = undefined;
      },
    };
  }

  /** Lets another run have the folder. Rejects if anything could not be written. */
  async close(): Promise<void> {
    await this.unlock?.();
    if (this.firstError) throw this.explain(this.firstError);
  }

  private async lock(): Promise<boolean> {
    this.unlock = await tryLock(path.join(fs.realpathSync(this.root), MANIFEST));
    return this.unlock !== undefined;
  }

  private attempt<T>(action: () => T): T | undefined {
    try {
      return this === OwnedFolder.NOWHERE ? undefined : action();
    } catch (error) {
      this.firstError ??= error;
      return undefined;
    }
  }

  private claim(file: ResultPath): string {
    const target = path.join(this.root, file);
    if (!this.written.has(file) || !this.find(file)) this.refuseIfTaken(file);
    this.written.add(file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.appendFileSync(path.join(this.root, MANIFEST), `${file}\n`);
    return target;
  }

  private refuseIfTaken(file: ResultPath): void {
    for (let part = file; part !== '.'; part = path.posix.dirname(part)) {
      const stats = fs.lstatSync(path.join(this.root, part), { throwIfNoEntry: false });
      if (!stats || (part !== file && stats.isDirectory())) continue;
      const what = stats.isSymbolicLink()
        ? 'is a link, which results never follow'
        : 'was not written by Sightloop, so it is not replaced';
      throw new UsageError(
        `${path.join(this.name, part)} ${what}. Move it, or name another folder with --out`,
      );
    }
  }

  private earlierFiles(): ResultPath[] {
    const manifest = this.find(MANIFEST);
    return manifest ? fs.readFileSync(manifest, 'utf8').split('\n') : [];
  }

  private remove(files: readonly ResultPath[]): void {
    for (const file of files) {
      const target = fileInside(this.root, file);
      if (!target) continue;
      fs.rmSync(target);
      for (let parent = path.dirname(file); parent !== '.'; parent = path.dirname(parent)) {
        if (!removeIfEmpty(path.join(this.root, parent))) break;
      }
    }
  }

  private explain(error: unknown): Error {
    if (error instanceof UsageError) return error;
    return new EnvironmentError(
      `cannot write the results to "${this.name}": ${whyNotWritten(error)}, or name another folder with --out`,
    );
  }
}

/** The full path of a regular file that lies in the folder, with no link on the way to it. */
export function fileInside(folder: string, file: ResultPath): string | undefined {
  if (!staysInside(file)) return undefined;
  try {
    const target = path.join(fs.realpathSync(folder), file);
    return fs.realpathSync(target) === target && fs.statSync(target).isFile() ? target : undefined;
  } catch {
    return undefined;
  }
}

function removeIfEmpty(folder: string): boolean {
  try {
    fs.rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}
