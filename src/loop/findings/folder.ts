// The folder that `sightloop explore` leaves, as a source of tasks.
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { checkSchema } from '../../system/check-schema.js';
import { confinedFiles } from '../../system/confined-files.js';
import { decodeText } from '../../system/decode-text.js';
import { messageOf } from '../../system/errors.js';
import { FileError } from '../../system/files.js';
import * as s from '../../system/schema.js';
import { isPng } from '../feedback/artifact.js';
import { movedToSequences } from './sequence.js';

const RESULT_FILE = 'explore.json';
const FORMAT_VERSION = 1;
const MIB = 2 ** 20;
/** The whole sequence has to fit into a prompt, beside the output. */
const LARGEST_SEQUENCE = 10_000;

// The part of explore.json that makes a task. Another release than the loop's may have written it.
const Listed = s.object(
  { id: s.matching(/^\w[\w-]{0,63}$/), kind: s.string, confirmed: s.boolean, title: s.string },
  { file: s.nullable(s.string), output: s.nullable(s.string), picture: s.string, known: s.boolean },
);
const Result = s.object({ formatVersion: s.number, findings: s.list(Listed) });

type Listed = s.Infer<typeof Listed>;

export interface Finding extends Listed {
  /** As it is to stand in `sequences/`. */
  readonly sequence: string;
}

/** Its message names the cause and the fix. */
export class UnusableFindings extends Error {}

export class FindingsFolder {
  /** @param root That of the repository, where a relative folder starts. */
  constructor(
    private readonly root: string,
    private readonly written: string,
  ) {}

  /** Those that have a sequence, the ones that `--known` does not list first. */
  async list(): Promise<Listed[]> {
    try {
      const { formatVersion, findings } = checkSchema(
        Result,
        JSON.parse(decodeText(await this.read(RESULT_FILE, 32 * MIB))),
      );
      if (formatVersion > FORMAT_VERSION) throw new Error('a newer release wrote it');
      return findings
        .filter(({ confirmed, file }) => confirmed && file)
        .toSorted((a, b) => Number(a.known ?? false) - Number(b.known ?? false));
    } catch (error) {
      const why = error instanceof FileError ? error.message : `cannot be used: ${messageOf(error)}`;
      throw new UnusableFindings(
        `FINDINGS: ${path.join(this.written, RESULT_FILE)} ${why}. Name the results folder of "sightloop explore"`,
      );
    }
  }

  /** The first that has not been tried. One whose sequence cannot be used is passed over. */
  async next(tried: readonly string[], warn: (message: string) => void): Promise<Finding | undefined> {
    for (const finding of (await this.list()).filter(({ id }) => !tried.includes(id))) {
      const file = finding.file ?? '';
      try {
        const folder = path.relative(this.root, path.resolve(this.root, this.written, file, '..'));
        const sequence = movedToSequences(
          decodeText(await this.read(file, MIB)),
          folder.replaceAll('\\', '/'),
        );
        if (Buffer.byteLength(sequence) <= LARGEST_SEQUENCE) return { ...finding, sequence };
        throw new Error(`has over ${LARGEST_SEQUENCE} bytes, which is too long for a prompt`);
      } catch (error) {
        warn(`The finding ${finding.id} is passed over: ${file} ${messageOf(error)}`);
      }
    }
    return undefined;
  }

  /** Nothing if it is no longer there, as in a later run that has explored anew. */
  async picture(file: string): Promise<Buffer | undefined> {
    const bytes = await this.read(file, 8 * MIB).then(
      (read) => Buffer.from(read),
      () => undefined,
    );
    return bytes && isPng(bytes) ? bytes : undefined;
  }

  /** What is read here goes to the agent, so explore.json may name nothing outside its folder. */
  private async read(file: string, maxBytes: number): Promise<Uint8Array> {
    const named = path.resolve(this.root, this.written);
    const folder = await realpath(named).catch(() => named);
    return confinedFiles(folder, 'lies outside the folder').read(path.resolve(folder, file), maxBytes);
  }
}
