import type { CheckOf } from '../../language/model.js';
import { resolvePath, spelledAsOnDisk } from '../../language/paths.js';
import { quote } from '../../language/values.js';
import { decodeText } from '../../system/decode-text.js';
import { FileError } from '../../system/files.js';
import { redactor } from '../../system/redact.js';
import { Halt, Miss } from '../halt.js';
import { notThere, type Judgement } from './judgement.js';
import type { Viewpoint } from './viewpoint.js';

const MAX_FILE_BYTES = 256 * 2 ** 20;
const SHOWN_AROUND = 60;
/** Secrets are masked in this much on each side before the part to show is cut out, so that no cut splits one. */
const MASKED_AROUND = 64 * 1024;

export async function judgeFile(
  { file, contains }: CheckOf<'file'>,
  viewpoint: Viewpoint,
): Promise<Judgement> {
  const { run, variables } = viewpoint;
  const { files } = run;
  const name = variables.fill(file.path);
  const path = await spelledAsOnDisk(resolvePath(file.folder, name), files);
  const subject = `file ${quote(name)}`;
  try {
    if (!(await files.exists(path))) return notThere(new Miss(`${subject} did not appear`));
    if (contains === undefined) return { holds: true, miss: new Miss(`${subject} did not go away`) };
    const wanted = variables.fill(contains);
    // Text that spells out a carriage return asks for just that line ending.
    const text = textOf(await files.read(path, MAX_FILE_BYTES), wanted.includes('\r'));
    if (text.includes(wanted))
      return { holds: true, miss: new Miss(`${subject} did not stop holding ${quote(wanted)}`) };
    return notThere(
      new Miss(`${subject} did not come to hold ${quote(wanted)}`, {
        detail: nearestPart(text, wanted, viewpoint),
      }),
    );
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (error.kind === 'missing') return notThere(new Miss(`${subject} did not appear`));
    throw new Halt(
      error.kind === 'tooLarge' ? 'LIMIT_EXCEEDED' : 'INVALID_VALUE',
      `${subject} ${error.message}`,
    );
  }
}

/** A file that is half written, or is not text, can still hold the text. */
function textOf(bytes: Uint8Array, keepsLineEnds: boolean): string {
  try {
    return decodeText(bytes, keepsLineEnds);
  } catch {
    return new TextDecoder().decode(bytes);
  }
}

/** What the file has where the longest start of the wanted text is. */
function nearestPart(text: string, wanted: string, { run, variables }: Viewpoint): string {
  if (text === '') return 'it is empty';
  let [at, length] = [0, 0];
  for (let step = 2 ** Math.floor(Math.log2(wanted.length)); step >= 1; step /= 2) {
    const further = text.indexOf(wanted.slice(0, length + step), at);
    if (further >= 0) [at, length] = [further, length + step];
  }
  const redact = redactor(run.sequence.secrets.map((secret) => variables.get(secret)));
  const from = Math.max(0, at - MASKED_AROUND);
  const masked = redact(text.slice(from, at + length + MASKED_AROUND));
  const middle = redact(text.slice(from, at + length)).length;
  const [start, end] = [Math.max(0, middle - SHOWN_AROUND), middle + SHOWN_AROUND];
  return `the nearest part is ${start > 0 ? '…' : ''}${quote(masked.slice(start, end))}${end < masked.length ? '…' : ''}`;
}
