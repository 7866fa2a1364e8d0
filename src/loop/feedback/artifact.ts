import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { checkSchema } from '../../system/check-schema.js';
import { messageOf } from '../../system/errors.js';
import * as s from '../../system/schema.js';
import type { Artifact, CheckDetails } from '../github/check-details.js';

const MIB = 1024 * 1024;
const LARGEST_ARCHIVE = 64 * MIB;
const LARGEST_RESULT = 32 * MIB;
const LARGEST_PICTURE = 8 * MIB;
const MOST_ENTRIES = 10_000;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

// The part of result.json that tells an agent what went wrong. The checks may run another release than the loop.
const SequenceError = s.object(
  { message: s.string },
  {
    code: s.string,
    file: s.string,
    line: s.number,
    source: s.object({ firstLine: s.number, lines: s.list(s.string) }),
    screenshot: s.string,
    treeText: s.string,
    wanted: s.object({}, { image: s.string }),
    nearest: s.object({}, { image: s.string }),
  },
);
const Result = s.object({
  formatVersion: s.number,
  sequences: s.list(s.object({ name: s.string }, { file: s.string, status: s.string, error: SequenceError })),
});

type PictureRole = 'screen' | 'wanted' | 'nearest';

export interface SequenceFailure {
  readonly name: string;
  readonly file: string | undefined;
  readonly error: s.Infer<typeof SequenceError>;
  /** The controls of the program when it failed. */
  readonly tree: string | undefined;
  /** `undefined` for one that the result names, but that is absent, too large or no PNG file. */
  readonly pictures: ReadonlyMap<PictureRole, Buffer | undefined>;
}

/** Its message says why the artifact is left out. */
export class UnusableArtifact extends Error {}

/** The first `most` failed sequences in an artifact. One that holds no result of Sightloop's has none. */
export function failuresInArtifact(
  github: CheckDetails,
  artifact: Artifact,
  most: number,
): Promise<SequenceFailure[]> {
  return withArchive(github, artifact, (archive) => failuresInArchive(archive, most));
}

/** The files of the sequences that passed. Nothing if it holds no result of Sightloop's. */
export function passesInArtifact(github: CheckDetails, artifact: Artifact): Promise<string[] | undefined> {
  return withArchive(github, artifact, async (archive) =>
    (await resultIn(archive))?.sequences.flatMap(({ file, status }) =>
      status === 'Succeeded' && file ? file : [],
    ),
  );
}

export function isPng(bytes: Buffer): boolean {
  return bytes.subarray(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE);
}

async function withArchive<T>(
  github: CheckDetails,
  artifact: Artifact,
  read: (archive: Archive) => Promise<T>,
): Promise<T> {
  if (artifact.expired) throw new UnusableArtifact('it has expired');
  const bytes =
    artifact.size_in_bytes <= LARGEST_ARCHIVE && (await github.archive(artifact, LARGEST_ARCHIVE));
  if (!bytes) throw new UnusableArtifact(`it is larger than ${LARGEST_ARCHIVE / MIB} MiB`);
  // yauzl does not check an entry's CRC.
  const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
  if (artifact.digest?.startsWith('sha256:') && artifact.digest !== digest) {
    throw new UnusableArtifact('it is damaged: its digest differs from the one that GitHub lists');
  }
  try {
    return await read(await Archive.open(bytes));
  } catch (error) {
    throw new UnusableArtifact(`it cannot be read: ${messageOf(error)}`);
  }
}

async function resultIn(
  archive: Archive,
): Promise<(s.Infer<typeof Result> & { folder: string }) | undefined> {
  const resultFile = archive.names().find((name) => /(^|\/)result\.json$/.test(name));
  if (resultFile === undefined) return undefined;
  const json = await archive.read(resultFile, LARGEST_RESULT);
  if (!json) throw new Error(`${resultFile} is larger than ${LARGEST_RESULT / MIB} MiB`);
  const result = checkSchema(Result, JSON.parse(new TextDecoder().decode(json)));
  return { ...result, folder: resultFile.slice(0, -'result.json'.length) };
}

async function failuresInArchive(archive: Archive, most: number): Promise<SequenceFailure[]> {
  const { sequences = [], folder = '' } = (await resultIn(archive)) ?? {};
  const failures: SequenceFailure[] = [];
  for (const { name, file, error } of sequences) {
    if (!error || failures.length >= most) continue;
    const pictures = new Map<PictureRole, Buffer | undefined>();
    const named = [
      ['screen', error.screenshot],
      ['wanted', error.wanted?.image],
      ['nearest', error.nearest?.image],
    ] as const;
    for (const [role, path] of named) {
      if (path === undefined) continue;
      const picture = await archive.read(folder + path, LARGEST_PICTURE);
      pictures.set(role, picture && isPng(picture) ? picture : undefined);
    }
    const tree = error.treeText === undefined ? undefined : await archive.read(folder + error.treeText, MIB);
    failures.push({ name, file, error, pictures, tree: tree?.toString() });
  }
  return failures;
}

/** A zip file in memory. Entries are only read by name, so none of their names ever becomes a path on disk. */
class Archive {
  private constructor(
    private readonly zip: yauzl.ZipFile,
    private readonly entries: ReadonlyMap<string, yauzl.Entry>,
  ) {}

  /** yauzl refuses a name that is absolute or holds `..`. */
  static async open(bytes: Buffer): Promise<Archive> {
    const zip = await yauzl.fromBufferPromise(bytes);
    if (zip.entryCount > MOST_ENTRIES) throw new Error(`it has more than ${MOST_ENTRIES} entries`);
    const entries = new Map<string, yauzl.Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
    return new Archive(zip, entries);
  }

  /** Shortest first, so that a file at the top comes before one of the same name in a folder. */
  names(): string[] {
    return [...this.entries.keys()].sort((a, b) => a.length - b.length);
  }

  /** `undefined` if it is absent or past the limit. yauzl stops an entry that outgrows its stated size. */
  async read(name: string, limit: number): Promise<Buffer | undefined> {
    const entry = this.entries.get(name);
    if (!entry || entry.uncompressedSize > limit) return undefined;
    return buffer(await this.zip.openReadStreamPromise(entry));
  }
}
