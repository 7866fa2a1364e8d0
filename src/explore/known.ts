import path from 'node:path';
import { quote } from '../language/values.js';
import type { Host } from '../session/host.js';
import { decodeText } from '../system/decode-text.js';
import { messageOf, UsageError } from '../system/errors.js';
import { ID_PATTERN } from './result.js';

const MOST_BYTES = 32 * 2 ** 20;

/** The ids in an earlier explore.json, or in a file with one at the start of each line. `#` starts a comment. */
export async function readKnown(
  file: string | undefined,
  { files, cwd }: Host,
): Promise<ReadonlySet<string>> {
  if (file === undefined) return new Set();
  try {
    const text = decodeText(await files.read(path.resolve(cwd, file), MOST_BYTES));
    const ids = text.trimStart().startsWith('{') ? idsInResult(text) : idsInLines(text);
    const other = ids.find((id) => !ID_PATTERN.test(id));
    if (other !== undefined) throw new Error(`${quote(other)} is not the id of a finding`);
    return new Set(ids);
  } catch (error) {
    throw new UsageError(
      `known "${file}": ${messageOf(error)}. Name an explore.json, or a file with an id such as crash-1a2b3c4d on each line`,
    );
  }
}

function idsInResult(json: string): string[] {
  const { findings } = JSON.parse(json) as { findings?: unknown };
  if (!Array.isArray(findings)) throw new Error('it has no "findings"');
  return findings.map((finding: { id?: unknown } | null) => String(finding?.id));
}

function idsInLines(text: string): string[] {
  return text.split('\n').flatMap((line) => /^\s*(?:- +)?([^\s#]+)/.exec(line)?.[1] ?? []);
}
