import { Ajv, type ValidateFunction } from 'ajv';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '../../system/decode-text.js';
import { messageOf, UsageError } from '../../system/errors.js';
import { objectIn } from '../../system/json.js';
import { isEvidencePath } from '../file-names.js';
import { FILES } from '../layout.js';
import { fileInside } from '../owned-folder.js';
import { FORMAT_VERSION, resultSchema, type RunResult } from '../result.js';

export interface Part {
  readonly folder: string;
  readonly result: RunResult;
}

/** Reads each results folder, or those directly inside it. Another machine wrote them, so nothing is trusted. */
export function readParts(folders: readonly string[], out: string): Part[] {
  if (isToBeMerged(out, folders))
    throw new UsageError(
      `the joined result would replace the one in "${out}". Name another folder with --out`,
    );
  const read = partReader();
  return folders.flatMap((folder) => {
    const inputs = resultFoldersIn(folder).filter((each) => !isSameFolder(each, out));
    return (inputs[0] === folder ? [folder] : inputs).map(read);
  });
}

/** What `out` holds may be an earlier merge, which is replaced, or a result to join, which must not be lost. */
export function isToBeMerged(out: string, folders: readonly string[]): boolean {
  return folders.some((folder) => {
    const found = foldersWithResults(folder);
    if (!found.some((each) => isSameFolder(each, out))) return false;
    return found.length === 1 || objectIn(readFileSync(path.join(out, FILES.result))).shard !== undefined;
  });
}

function isSameFolder(folder: string, out: string): boolean {
  return existsSync(out) && realpathSync(out) === realpathSync(folder);
}

/** The result in a folder, or else those directly inside it. */
export function readResults(folder: string): Part[] {
  const found = resultFoldersIn(folder);
  return (found[0] === folder ? [folder] : found).map(partReader());
}

function partReader(): (folder: string) => Part {
  const ajv = new Ajv({ useDefaults: true, formats: { 'result-path': isEvidencePath } });
  const isResult = ajv.compile<RunResult>(resultSchema);
  return (folder) => ({ folder, result: readResult(folder, isResult) });
}

/** The folder first, if it holds a result itself. */
function foldersWithResults(folder: string): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  const inside = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => path.join(folder, name));
  return [folder, ...inside.sort()].filter((each) => fileInside(each, FILES.result));
}

function resultFoldersIn(folder: string): string[] {
  if (!existsSync(folder)) throw new UsageError(`"${folder}" holds no result: there is no such folder`);
  if (!statSync(folder).isDirectory()) {
    throw new UsageError(`"${folder}" is a file. Name the folder that holds ${FILES.result}`);
  }
  const found = foldersWithResults(folder);
  if (found.length > 0) return found;
  throw new UsageError(
    `"${folder}" holds no result: neither it nor a folder directly inside it has a ${FILES.result}. Name the --out folder of a run`,
  );
}

function readResult(folder: string, isResult: ValidateFunction<RunResult>): RunResult {
  const file = path.join(folder, FILES.result);
  const refusal = (cause: string): UsageError =>
    new UsageError(`${file} is not a Sightloop result: ${cause}. Download it again, or run that shard again`);
  let value: unknown;
  try {
    value = JSON.parse(decodeText(readFileSync(file)));
  } catch (error) {
    throw refusal(messageOf(error));
  }
  const { formatVersion } = Object(value) as { formatVersion?: unknown };
  if (typeof formatVersion === 'number' && formatVersion !== FORMAT_VERSION) {
    throw new UsageError(
      `${file} has formatVersion ${formatVersion}, and this Sightloop reads ${FORMAT_VERSION}. Merge with the version that ran the shards`,
    );
  }
  if (!isResult(value)) {
    const { instancePath, keyword, message } = isResult.errors?.[0] ?? {};
    const wrong = keyword === 'format' ? 'must be the path of a file inside the results folder' : message;
    throw refusal(`${instancePath === '' ? 'it' : String(instancePath)} ${String(wrong)}`);
  }
  if (value.shard && value.shard.index > value.shard.total) {
    throw refusal(`there is no shard ${value.shard.index} of ${value.shard.total}`);
  }
  return value;
}
