import { randomUUID } from 'node:crypto';
import { loadSequence } from '../../language/load.js';
import type { Sequence } from '../../language/model.js';
import { InvalidInput, type Problem } from '../../language/problem.js';
import { quote } from '../../language/values.js';
import { createHost } from '../../session/host.js';
import type { RunSettings } from '../../suite/remote/protocol.js';
import { decodeText, EncodingError } from '../../system/decode-text.js';
import { suggest } from '../../system/suggest.js';
import { checkImage } from '../../vision/image-file.js';
import { ImageError, type ImageFile } from '../../vision/vision.js';
import { invalid, requestProblem } from '../refusal.js';
import type { Draft } from '../store/sequences.js';
import { storedFiles, storedPath } from './stored-files.js';
import { toJson } from './to-json.js';
import { loadWork, type Setup, type Work } from './work.js';

/** What the problems of a sequence that is not stored yet give as their file. */
const REQUEST = 'request';

/** Validates a sequence that is to be stored under `id`, or else under its own id or a new one. */
export async function checkDraft(
  body: Uint8Array,
  id: string | undefined,
  { data, ...setup }: Setup,
): Promise<Draft & { json: string }> {
  const text = textOf(body);
  const defaultId = id ?? randomUUID();
  const file = storedPath(data, defaultId);
  const files = storedFiles(data, new Map([[defaultId, text]]));
  const { allowCommands, maxDepth } = setup;
  const host = createHost(process.env, {
    cwd: data,
    files,
    shownAs: new Map([[file, REQUEST]]),
    allowCommands,
    maxDepth,
  });
  const { sequence, errors, warnings } = await loadSequence(file, defaultId, { ...host, vars: new Set() });
  if (!sequence) throw new InvalidInput(errors, warnings);
  if (id !== undefined && sequence.id !== id) {
    const message = `the id ${quote(sequence.id)} is not the ${quote(id)} of the address. Leave it out, or POST a new sequence.`;
    throw invalid('INVALID_VALUE', 'id', message);
  }
  const { name, tags } = sequence;
  return { id: sequence.id, name, tags, text, json: toJson(text, sequence.id, maxDepth) };
}

function textOf(body: Uint8Array): string {
  try {
    return decodeText(body);
  } catch (error) {
    throw error instanceof EncodingError ? invalid('PARSE_ERROR', '', `${error.message}.`) : error;
  }
}

/** Gives the work back with the texts that were checked, so that a later change does not alter the run. */
export async function checkWork(work: Work, setup: Setup): Promise<Work> {
  const { sequences } = await loadWork(work, setup);
  const problems = sequences.flatMap((sequence) =>
    work.kind === 'stored' ? problemsOfExecution(sequence, work.settings) : withoutSteps(sequence),
  );
  if (work.kind === 'stored' && sequences.length > 1) {
    const message = `its "matrix" has ${sequences.length} combinations, and an execution has one result. Pick one with "vars", or use "sightloop run --remote".`;
    problems.push(requestProblem('INVALID_VALUE', 'vars', message));
  }
  if (problems.length > 0) throw new InvalidInput(problems);
  return work;
}

function problemsOfExecution(sequence: Sequence, { vars = {}, secrets = {} }: RunSettings): Problem[] {
  return [
    ...(sequence.rules.length > 0 ? [] : withoutSteps(sequence)),
    ...undeclared('vars', Object.keys(vars), [...sequence.vars.keys()]),
    ...undeclared('secrets', Object.keys(secrets), sequence.secrets),
  ];
}

function withoutSteps({ steps, file }: Sequence): Problem[] {
  const message = `${quote(file)} has no "steps", so there is nothing to run. Include it in a sequence that has.`;
  return steps ? [] : [{ ...requestProblem('MISSING_FIELD', 'steps', message), file }];
}

function undeclared(key: string, given: readonly string[], declared: readonly string[]): Problem[] {
  return given
    .filter((name) => !declared.includes(name))
    .map((name) => {
      const fix = declared.length > 0 ? suggest(name, declared) : 'Declare it there first.';
      return requestProblem(
        'UNKNOWN_REFERENCE',
        `${key}.${name}`,
        `${quote(name)} is not in the sequence's "${key}". ${fix}`,
      );
    });
}

export async function checkPicture(image: ImageFile): Promise<void> {
  await checkImage(image).catch((error: unknown) => {
    throw error instanceof ImageError ? invalid(error.code, '', error.message) : error;
  });
}
