import { createReadStream, readFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { UsageError } from '../../system/errors.js';
import { objectIn } from '../../system/json.js';
import { filesOf, mapFiles } from '../evidence-paths.js';
import { UniqueNames } from '../file-names.js';
import { FILES } from '../layout.js';
import { fileInside, OwnedFolder } from '../owned-folder.js';
import { writeReports } from '../reports.js';
import { FORMAT_VERSION, type ResultPath, type RunResult, type SequenceResult } from '../result.js';
import { type Entry, join } from './join.js';
import { readParts } from './read-results.js';

/** Joins results folders into `out`, which is not touched until all of them have been read and checked. */
export async function mergeResults(folders: readonly string[], out: string): Promise<RunResult> {
  if (folders.length === 0) throw new UsageError('name the results folders to join: sightloop merge DIR...');
  const { status, durationMs, missingShards, entries } = join(readParts(folders, out));
  const target = await OwnedFolder.open(out);
  const names = new UniqueNames();
  const result: RunResult = {
    formatVersion: FORMAT_VERSION,
    status,
    durationMs,
    ...(missingShards.length > 0 && { missingShards }),
    sequences: entries.map((entry) => copyEvidence(entry, target, names)),
  };
  await copyEvents(entries, target);
  await writeReports(target, result, process.cwd());
  return result;
}

function copyEvidence({ sequence, part }: Entry, target: OwnedFolder, names: UniqueNames): SequenceResult {
  const copies = new Map<ResultPath, ResultPath>();
  for (const file of filesOf(sequence).keys()) {
    const extension = path.posix.extname(file);
    const copy = names.claim(file.slice(0, file.length - extension.length), extension);
    const source = fileInside(part.folder, file);
    if (source) target.write(copy, readFileSync(source));
    copies.set(file, copy);
  }
  return mapFiles(sequence, (file) => copies.get(file) ?? file);
}

/** One shard's lines after another's, without those of the copies that do not count. */
async function copyEvents(entries: readonly Entry[], target: OwnedFolder): Promise<void> {
  const owners = new Map<unknown, string>(entries.map(({ sequence, part }) => [sequence.id, part.folder]));
  const events = target.openLines(FILES.events);
  for (const folder of new Set(owners.values())) {
    const source = fileInside(folder, FILES.events);
    if (!source) continue;
    for await (const line of createInterface({ input: createReadStream(source), crlfDelay: Infinity })) {
      // A full disk can leave half a line.
      if (owners.get(objectIn(line).sequence) === folder) events.append(`${line}\n`);
    }
  }
  events.close();
}
