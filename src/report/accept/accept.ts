// Makes the pictures of a result the expected ones. Another machine may have written it, so nothing is trusted.
import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { writeMakingFolder } from '../../system/atomic-file.js';
import { UsageError } from '../../system/errors.js';
import { suggest } from '../../system/suggest.js';
import { decodePicture } from '../../vision/formats/decode.js';
import type { Picture } from '../../vision/formats/format.js';
import { wholeOf } from '../../vision/geometry.js';
import { decodeFrame, encodePng } from '../../vision/image-file.js';
import { compareSnapshot } from '../../vision/snapshot.js';
import { withTransparencyOf } from '../../vision/transparency.js';
import { ImageError, type ImageFile } from '../../vision/vision.js';
import { staysInside } from '../file-names.js';
import { fileInside } from '../owned-folder.js';
import type { ResultPath, SequenceResult, Sighting } from '../result.js';
import { type Change, changesOf } from './changes.js';

const BASELINE = /(^|\/)snapshots\/[^/]+\/[^/]+\.png$/;

/** A sequence's result, and the folder that holds its pictures. */
export interface Source {
  readonly sequence: SequenceResult;
  readonly folder: string;
}

interface Offer {
  readonly change: Change;
  readonly source: Source;
}

export interface Accepted {
  readonly kind: Change['kind'];
  /** Relative to the working folder. */
  readonly file: string;
  /** `current`: it is that picture already. `edited`: it has changed since the run, and is left alone. */
  readonly action: 'created' | 'replaced' | 'current' | 'edited';
  readonly nearest?: Sighting;
}

export interface AcceptOptions {
  readonly cwd: string;
  readonly wants: (change: Change) => boolean;
  readonly dryRun?: boolean;
}

/** Everything is checked before anything is written. */
export async function acceptChanges(
  sources: readonly Source[],
  { cwd, wants, dryRun }: AcceptOptions,
): Promise<Accepted[]> {
  const offers = sources
    .flatMap((source) => changesOf(source.sequence).map((change) => ({ change, source })))
    .filter(({ change }) => wants(change))
    // Where several sequences missed one image, the closest miss counts.
    .sort((a, b) => (a.change.nearest?.confidence ?? 0) - (b.change.nearest?.confidence ?? 0));
  const byFile = new Map<string, Offer[]>();
  for (const offer of offers) {
    const key = offer.change.file.toLowerCase();
    byFile.set(key, [...(byFile.get(key) ?? []), offer]);
  }
  const plans: { accepted: Accepted; target: string; bytes: Uint8Array }[] = [];
  for (const rivals of byFile.values()) {
    const chosen = rivals.reduce((_, later) => later);
    const target = targetOf(chosen.change, chosen.source.sequence, cwd);
    const bytes = await contentsOf(chosen);
    for (const rival of rivals) await refuseConflict(rival, chosen);
    const { kind, file, nearest } = chosen.change;
    plans.push({
      accepted: { kind, file, action: await actionOf(rivals, target, bytes), nearest },
      target,
      bytes,
    });
  }
  for (const { accepted, target, bytes } of dryRun ? [] : plans) {
    if (accepted.action !== 'created' && accepted.action !== 'replaced') continue;
    await writeMakingFolder(target, bytes);
  }
  return plans.map(({ accepted }) => accepted).sort((a, b) => a.file.localeCompare(b.file, 'en'));
}

export function onlySequence(sources: readonly Source[], id: string): Source[] {
  const chosen = sources.filter(({ sequence }) => sequence.id === id);
  if (chosen.length > 0) return chosen;
  const ids = sources.map(({ sequence }) => sequence.id);
  throw new UsageError(`the results hold no sequence with the id "${id}". ${suggest(id, ids)}`);
}

function targetOf({ kind, file }: Change, sequence: SequenceResult, cwd: string): string {
  const refusal = (cause: string): UsageError =>
    new UsageError(`the result of "${sequence.id}" names "${file}", which ${cause}. Nothing was written`);
  const root = realpathSync(cwd);
  const target = path.join(root, file);
  if (!staysInside(file)) throw refusal('is outside the working folder');
  if (/(^|\/)\.git\//i.test(file) || (kind === 'snapshot' && !BASELINE.test(file)))
    throw refusal('is no place for a picture');

  let existing = target;
  while (!lstatSync(existing, { throwIfNoEntry: false })) existing = path.dirname(existing);
  const real = existsSync(existing) ? realpathSync(existing) : undefined;
  if (real === undefined || !(real + path.sep).startsWith(path.join(root, path.sep)))
    throw refusal('a link leads outside the working folder');
  if (existing === target && !lstatSync(target).isFile()) throw refusal('is a link or a folder');

  const landmark = kind === 'image' ? file : sequence.file;
  // The steps of a library session come from no file, and their stand-in name has no extension.
  if (path.extname(landmark) !== '' && !existsSync(path.resolve(root, landmark))) {
    throw new UsageError(
      `"${landmark}" is not here. Run accept in the folder that the run was started in. Nothing was written`,
    );
  }
  return target;
}

/** Whichever were written, the other sequence would fail from then on. */
async function refuseConflict(one: Offer, other: Offer): Promise<void> {
  const [first, second] = [one.source.sequence.id, other.source.sequence.id];
  const { kind, file } = one.change;
  if (file !== other.change.file) {
    throw new UsageError(
      `${file} and ${other.change.file} differ only in letter case, so they are one file on macOS and Windows. Rename one. Nothing was written`,
    );
  }
  if (kind !== 'snapshot' || first === second) return;
  const [a, b] = [await pictureOf(one, one.change.picture), await pictureOf(other, other.change.picture)];
  if (a.width === b.width && a.height === b.height && !compareSnapshot(a, b, wholeOf(b))) return;
  throw new UsageError(
    `"${first}" and "${second}" took different pictures for ${file}. If both are right, give each its own name; else choose one with --only. Nothing was written`,
  );
}

async function contentsOf(offer: Offer): Promise<Uint8Array> {
  const { kind, picture, wanted } = offer.change;
  const pixels = await pictureOf(offer, picture);
  if (kind === 'image' && wanted !== undefined)
    return withTransparencyOf(await pictureOf(offer, wanted), pixels);
  // Written afresh, it holds pixels and nothing else, and is the very file that `--update-snapshots` writes.
  return encodePng(pixels);
}

/** Only the file that the run found is replaced, so that older results cannot undo newer ones. */
async function actionOf(
  offers: readonly Offer[],
  target: string,
  bytes: Uint8Array,
): Promise<Accepted['action']> {
  if (!existsSync(target)) return 'created';
  const present = readFileSync(target);
  if (present.equals(bytes)) return 'current';
  for (const offer of offers) if (await isAsFound(present, offer)) return 'replaced';
  return 'edited';
}

async function isAsFound(present: Buffer, offer: Offer): Promise<boolean> {
  const { kind, file, wanted } = offer.change;
  if (kind === 'image')
    return wanted !== undefined && present.equals(read(offer.source.folder, wanted).bytes);
  // Results hold a baseline's pixels, not its bytes.
  const now = await decodeFrame({ name: file, bytes: present }).catch((error: unknown) => {
    if (!(error instanceof ImageError)) throw error;
  });
  // A damaged baseline is no loss.
  if (!now) return true;
  if (wanted === undefined) return false;
  return Buffer.compare(await encodePng(now), await encodePng(await pictureOf(offer, wanted))) === 0;
}

async function pictureOf({ source }: Offer, file: ResultPath): Promise<Picture> {
  try {
    return await decodePicture(read(source.folder, file));
  } catch (error) {
    if (!(error instanceof ImageError)) throw error;
    throw new UsageError(`${error.message}. Nothing was written`);
  }
}

function read(folder: string, file: ResultPath): ImageFile {
  const [name, found] = [path.join(folder, file), fileInside(folder, file)];
  if (found) return { name, bytes: readFileSync(found) };
  throw new UsageError(`${name} is missing. Download the whole results folder. Nothing was written`);
}
