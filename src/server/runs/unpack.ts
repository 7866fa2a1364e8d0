import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { displayName, resolvePath } from '../../language/paths.js';
import { InvalidInput, type Problem } from '../../language/problem.js';
import { quote } from '../../language/values.js';
import { defaultIdOf } from '../../suite/find-files.js';
import type { Bundle, BundleFile } from '../../suite/remote/protocol.js';
import { codeOf } from '../../system/errors.js';
import { invalid, requestProblem } from '../refusal.js';
import type { BundleWork } from '../worker/work.js';

const UNUSABLE_NAME = ['EEXIST', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG', 'EINVAL', 'ENOENT'];
/** From a root or a drive, or upwards. */
const LEAVES = /^$|^[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)|\0/i;

/** Writes a bundle's files into the run's scratch folder. Its secrets stay in memory. */
export async function unpack(bundle: Bundle, scratch: string): Promise<BundleWork> {
  const { files, sequences, formatVersion, ...settings } = bundle;
  const problems = problemsOf(bundle);
  if (problems.length > 0) throw new InvalidInput(problems);
  const root = path.join(scratch, 'files');
  await mkdir(root);
  for (const [index, file] of files.entries()) await write(root, file, index);
  const nameOf = (written: string): string => displayName(resolvePath(root, written), root);
  return {
    kind: 'bundle',
    scratch,
    root,
    settings,
    found: sequences.map(({ path: written, id, combinations }) => {
      const file = resolvePath(root, written);
      return { file, id: id ?? defaultIdOf(file, root), combinations };
    }),
    shownAs: new Map(files.map((file) => [resolvePath(root, file.path), file.name ?? nameOf(file.path)])),
  };
}

function problemsOf(bundle: Bundle): Problem[] {
  const leaving = (['files', 'sequences'] as const).flatMap((key) =>
    bundle[key].flatMap(({ path: file }, index) => {
      const message = `the path ${quote(file)} must lead downwards from the bundle's root, with no ".." or drive.`;
      return LEAVES.test(file) ? requestProblem('INVALID_VALUE', `${key}[${index}].path`, message) : [];
    }),
  );
  const garbled = bundle.files.flatMap(({ path: file, content }, index) =>
    /[^\w+/=\s-]/.test(content)
      ? requestProblem(
          'INVALID_VALUE',
          `files[${index}].content`,
          `the content of ${quote(file)} is not Base64.`,
        )
      : [],
  );
  return [...leaving, ...garbled];
}

async function write(root: string, file: BundleFile, index: number): Promise<void> {
  const target = resolvePath(root, file.path);
  const unusable = (cause: string): InvalidInput =>
    invalid(
      'INVALID_VALUE',
      `files[${index}].path`,
      `the path ${quote(file.path)} clashes with another, or this system cannot store it (${cause}). Rename the file.`,
    );
  // Windows would write it, as a hidden stream of another file.
  if (process.platform === 'win32' && file.path.includes(':')) throw unusable('it holds a colon');
  try {
    await mkdir(path.dirname(target), { recursive: true });
    await writeFile(target, Buffer.from(file.content, 'base64'), { flag: 'wx' });
  } catch (error) {
    const code = codeOf(error) ?? '';
    throw UNUSABLE_NAME.includes(code) ? unusable(code) : error;
  }
}
