import { readdir, readFile } from 'node:fs/promises';
import { quote } from '../../language/values.js';
import { fileInside } from '../../report/owned-folder.js';
import { writeAtomically } from '../../system/atomic-file.js';
import { invalid, Refusal } from '../refusal.js';
import type { DataFolder } from './data-folder.js';
import { removeDurably } from './records.js';

const LONGEST_NAME_BYTES = 200;
/** What some system reads as a path, a device or a hidden file, or cannot store. */
const UNFIT = /^\.|[. ]$|[/\\:*?"<>|\p{Cc}\p{Cs}]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** Plain files under their own names, which is how stored sequences read them. */
export class ImageStore {
  constructor(private readonly data: DataFolder) {}

  async list(): Promise<string[]> {
    const entries = await readdir(this.data.path('images'), { withFileTypes: true });
    return entries.flatMap((entry) => (entry.isFile() && isFit(entry.name) ? entry.name : [])).sort();
  }

  has(name: string): boolean {
    return this.find(name) !== undefined;
  }

  read(name: string): Promise<Buffer> {
    return readFile(this.fileOf(name));
  }

  /** The name must have passed `checkImageName`. */
  write(name: string, bytes: Uint8Array): Promise<void> {
    return writeAtomically(this.data.path('images', name.normalize()), bytes);
  }

  remove(name: string): Promise<void> {
    return removeDurably(this.fileOf(name));
  }

  private find(name: string): string | undefined {
    return isFit(name) ? fileInside(this.data.path('images'), name.normalize()) : undefined;
  }

  private fileOf(name: string): string {
    const file = this.find(name);
    if (file !== undefined) return file;
    throw new Refusal(404, `there is no image ${quote(name)}. GET /api/images lists them.`);
  }
}

export function checkImageName(name: string): void {
  if (isFit(name)) return;
  throw invalid(
    'INVALID_VALUE',
    'name',
    `${quote(name)} is not a plain file name, such as ok.png. Use up to ${LONGEST_NAME_BYTES} bytes, with no leading dot and none of / \\ : * ? " < > |.`,
  );
}

function isFit(name: string): boolean {
  return name !== '' && Buffer.byteLength(name) <= LONGEST_NAME_BYTES && !UNFIT.test(name);
}
