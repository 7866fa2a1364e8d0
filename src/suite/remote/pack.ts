import path from 'node:path';
import { loadSequence } from '../../language/load.js';
import type { Sequence } from '../../language/model.js';
import { displayName } from '../../language/paths.js';
import { UsageError } from '../../system/errors.js';
import { FileError, type Files } from '../../system/files.js';
import { createHost, type Host } from '../../session/host.js';
import type { Settings } from '../settings.js';
import { snapshotFoldersOf } from '../snapshot-folders.js';
import { BUNDLE_VERSION, MAX_BUNDLE_BYTES, MAX_BUNDLE_FILES, type Bundle, type Values } from './protocol.js';
import { varyingImages } from './varying-images.js';

const MIB = 2 ** 20;

/** The body of `POST /api/runs` for these sequences, which have been validated. */
export async function pack(sequences: readonly Sequence[], settings: Settings, host: Host): Promise<Buffer> {
  const contents = await readAll(sequences, settings, host);
  const root = commonFolder(host.cwd, [...contents.keys()]);
  const { seed, retries, timeoutScale, verbose, shard, video, updateSnapshots, repeat, maxFailures } =
    settings;
  const bundle: Bundle = {
    formatVersion: BUNDLE_VERSION,
    sequences: Array.from(filesOf(sequences), ([file, id]) => {
      const runs = sequences.flatMap((each) => (each.file === file ? (each.combination?.label ?? []) : []));
      return {
        path: displayName(path.resolve(host.cwd, file), root),
        id,
        ...(runs.length > 0 && { combinations: [...new Set(runs)] }),
      };
    }),
    files: Array.from(contents, ([file, bytes]) => ({
      path: displayName(file, root),
      name: displayName(file, host.cwd),
      content: Buffer.from(bytes).toString('base64'),
    })),
    vars: Object.fromEntries(settings.vars),
    secrets: secretsOf(sequences, host),
    ...{ seed, retries, timeoutScale, verbose, shard, video, updateSnapshots, repeat, maxFailures },
  };
  const body = Buffer.from(JSON.stringify(bundle));
  checkSize(body.length, contents.size);
  return body;
}

/** Each file once, with its id. */
function filesOf(sequences: readonly Sequence[]): Map<string, string> {
  return new Map(sequences.map(({ file, baseId }) => [file, baseId]));
}

/** Loading the sequences once more shows just which files they read, and none of another shard's. */
async function readAll(
  sequences: readonly Sequence[],
  settings: Settings,
  host: Host,
): Promise<Map<string, Uint8Array>> {
  const contents = new Map<string, Uint8Array>();
  let total = 0;
  const read: Files['read'] = async (file, maxBytes) => {
    const bytes = await host.files.read(file, maxBytes);
    if (!contents.has(file)) checkSize((total += bytes.length), contents.size + 1);
    contents.set(file, bytes);
    return bytes;
  };
  const options = {
    ...createHost(host.env, { ...host, files: { ...host.files, read } }),
    vars: new Set(settings.vars.keys()),
  };
  for (const [file, id] of filesOf(sequences)) await loadSequence(path.resolve(host.cwd, file), id, options);
  for (const image of [
    ...(await varyingImages(sequences, settings)),
    ...(await baselinesOf(sequences, host)),
  ]) {
    // The step that wants a missing one says so, as it would here.
    await read(image, MAX_BUNDLE_BYTES).catch((error: unknown) => {
      if (!(error instanceof FileError)) throw error;
    });
  }
  return contents;
}

/** Of every platform, since the agent's is not known. */
async function baselinesOf(sequences: readonly Sequence[], { files }: Host): Promise<string[]> {
  const lists = snapshotFoldersOf(sequences).map(async (folder) =>
    (await files.list(folder)).map((name) => path.join(folder, name)),
  );
  return (await Promise.all(lists)).flat().filter((file) => file.endsWith('.png'));
}

function checkSize(bytes: number, files: number): void {
  if (bytes <= MAX_BUNDLE_BYTES && files <= MAX_BUNDLE_FILES) return;
  throw new UsageError(
    `the sequences and their images are more than an agent takes at once (${MAX_BUNDLE_BYTES / MIB} MiB in Base64, ${MAX_BUNDLE_FILES} files). Send them in parts with --shard`,
  );
}

/** Those that the sequences declare, and nothing else of the environment. */
export function secretsOf(sequences: readonly Sequence[], { secrets }: Host): Values {
  const names = sequences.flatMap((sequence) => sequence.secrets);
  const given = names.filter((name) => Object.hasOwn(secrets, name));
  return Object.fromEntries(given.map((name) => [name, secrets[name] ?? '']));
}

/** Where the working folder and all the files lie, so that `../` leads where it does here. */
function commonFolder(cwd: string, files: readonly string[]): string {
  const isUnder = (folder: string, file: string): boolean => !path.isAbsolute(displayName(file, folder));
  // On Windows the working folder may be on another drive, and then plays no part.
  const [first = cwd] = files;
  let folder = isUnder(path.parse(cwd).root, first) ? cwd : path.dirname(first);
  for (const file of files) {
    while (!isUnder(folder, file)) {
      if (folder === path.dirname(folder))
        throw new UsageError(`${file} is not on the drive of ${first}. Keep the files to send on one drive`);
      folder = path.dirname(folder);
    }
  }
  return folder;
}
