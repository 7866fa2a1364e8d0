import { existsSync } from 'node:fs';
import { realpath, rm } from 'node:fs/promises';
import path from 'node:path';
import { MAX_FILE_BYTES } from '../language/source/limits.js';
import { writeMakingFolder } from '../system/atomic-file.js';
import { pathInside } from '../system/confined-files.js';
import { decodeText, EncodingError } from '../system/decode-text.js';
import { UsageError } from '../system/errors.js';
import { diskFiles, FileError } from '../system/files.js';

/** The sequence file on the disk. */
export class StoredFile {
  /** What it held when it was last read or written here. */
  known = '';
  private lineEnd = '\n';

  private constructor(
    readonly path: string,
    private readonly root: string,
  ) {}

  /** Creates it with the text `initial` if it is missing. */
  static async open(root: string, written: string, initial: string): Promise<StoredFile> {
    if (!/\.ya?ml$/i.test(written))
      throw new UsageError(`"${written}" must end in .yml, since the studio writes YAML`);
    const file = new StoredFile(await pathInside(root, written), root);
    if (existsSync(file.path)) file.known = (await file.read()) ?? '';
    else await file.write(initial);
    return file;
  }

  /** Gives nothing if it has been removed. */
  read(): Promise<string | undefined> {
    return this.readBeside(this.path);
  }

  async readBeside(file: string): Promise<string | undefined> {
    try {
      const bytes = await diskFiles.read(await pathInside(this.root, file), MAX_FILE_BYTES);
      if (file === this.path) this.lineEnd = bytes.includes('\r'.charCodeAt(0)) ? '\r\n' : '\n';
      return decodeText(bytes);
    } catch (error) {
      if (error instanceof FileError && error.kind === 'missing') return undefined;
      if (error instanceof FileError) throw new UsageError(`${path.basename(file)} ${error.message}`);
      throw error instanceof EncodingError ? new UsageError(error.message) : error;
    }
  }

  async write(text: string): Promise<void> {
    // A link stays a link.
    const real = await realpath(this.path).catch(() => this.path);
    await this.writeBeside(real, text.replaceAll('\n', this.lineEnd));
    this.known = text;
  }

  /** `name` is relative to the file's folder. */
  async writeBeside(name: string, contents: string | Uint8Array): Promise<void> {
    const file = await pathInside(this.root, path.resolve(path.dirname(this.path), name));
    await writeMakingFolder(file, contents);
  }

  async removeBeside(file: string): Promise<void> {
    await rm(await pathInside(this.root, file), { force: true });
  }

  /** The first of `pattern(1)`, `pattern(2)` and so on that names no file beside this one. */
  firstFree(pattern: (number: number) => string): number {
    let number = 1;
    while (existsSync(path.resolve(path.dirname(this.path), pattern(number)))) number++;
    return number;
  }
}
