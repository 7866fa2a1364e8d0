import { FileError } from '../system/files.js';
import { ImageError } from '../vision/vision.js';
import { DocumentSet, nameOf, type Document, type ReadOptions } from './documents.js';
import type { ImageCache } from './images.js';
import type { Mention } from './scope.js';
import { lowerSequence } from './lower-sequence.js';
import type { Sequence } from './model.js';
import { codeFor, explainFileError, resolvePath } from './paths.js';
import { fileProblem, type Problem, type ValidationCode } from './problem.js';
import { allMentions, checkCycles, checkProgramNames, checkVariables } from './references.js';
import type { Field } from './source/field.js';
import { stackOverflow } from './source/limits.js';

// prettier-ignore
const DEFINITION_KEYS = ['defaults', 'display', 'vars', 'env', 'secrets', 'regions', 'triggers', 'commands', 'rules', 'include', 'settings'];

export interface LoadOptions extends ReadOptions {
  readonly images: ImageCache;
  /** The names of the variables that the caller sets. */
  readonly vars: ReadonlySet<string>;
  /** Their values, where they are known already. `matrix` and `display` depend on them. */
  readonly values?: ReadonlyMap<string, string>;
  /** The names of the programs that the session has launched so far. */
  readonly launched?: readonly string[];
  readonly allowCommands: boolean;
  /** The file's rules are about to run alone, so no including file will supply their variables. */
  readonly isWatched?: boolean;
}

export interface Loaded {
  /** Left out if there are errors. */
  readonly sequence?: Sequence;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Reads a file in any format, with its includes and images, and finds every problem in it. */
export async function loadSequence(file: string, defaultId: string, options: LoadOptions): Promise<Loaded> {
  try {
    const set = await DocumentSet.read(file, options);
    const [own, ...includes] = set.documents;
    const sequence = own && (await lowerAndCheck(own, includes, defaultId, options));
    const counts = ({ code }: Problem): boolean => set.isComplete || code !== 'UNKNOWN_REFERENCE';
    const collect = (kind: 'errors' | 'warnings'): Problem[] =>
      set.sources.flatMap((source) => {
        const root = set.documents.find((document) => document.root.source === source);
        return inFileOrder(source[kind].filter(counts)).map((problem) => namingRule(problem, root));
      });
    const errors = collect('errors');
    return { sequence: errors.length === 0 ? sequence : undefined, errors, warnings: collect('warnings') };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return {
      errors: [fileProblem('LIMIT_EXCEEDED', nameOf(file, options), stackOverflow().message)],
      warnings: [],
    };
  }
}

async function lowerAndCheck(
  own: Document,
  includes: Document[],
  defaultId: string,
  options: LoadOptions,
): Promise<Sequence> {
  const { sequence, parts } = lowerSequence(own, includes, defaultId, options.values);
  const isUseless = !sequence.steps && (sequence.finally.length > 0 || !own.root.pick(DEFINITION_KEYS));
  if (isUseless && own.root.source.errors.length === 0) {
    own.root.keyError('MISSING_FIELD', 'a sequence needs "steps". Add them, or check their indentation.');
  }
  checkCycles(parts, options.vars);
  const mayBeIncluded = !sequence.steps && !options.isWatched;
  const report = (field: Field, message: string): void =>
    mayBeIncluded ? field.warn('UNKNOWN_REFERENCE', message) : field.error('UNKNOWN_REFERENCE', message);
  checkVariables(sequence, parts, options.vars, report);
  checkProgramNames(parts, options.launched ?? [], report);
  const mentions = allMentions(parts);
  for (const program of options.allowCommands ? [] : mentions.flatMap(({ programs }) => programs)) {
    program.keyError(
      'COMMANDS_DISABLED',
      `"${program.key ?? ''}" starts a program, which this agent does not allow. Start it with --allow-commands.`,
    );
  }
  await checkImages(
    mentions.flatMap(({ images }) => images),
    options,
  );
  return sequence;
}

async function checkImages(mentions: readonly Mention[], options: LoadOptions): Promise<void> {
  const faults = new Map<string, [ValidationCode, string] | undefined>();
  for (const { name, field } of mentions) {
    const file = resolvePath(field.source.folder, name);
    if (!faults.has(file)) faults.set(file, await faultOfImage(name, field.source.folder, options));
    const fault = faults.get(file);
    if (fault) field.error(...fault);
  }
}

async function faultOfImage(
  name: string,
  folder: string,
  { images, files }: LoadOptions,
): Promise<[ValidationCode, string] | undefined> {
  try {
    await images.get(folder, name);
    return undefined;
  } catch (error) {
    if (error instanceof ImageError) return [error.code, error.message];
    if (error instanceof FileError)
      return [codeFor(error), await explainFileError(error, name, folder, files)];
    throw error;
  }
}

/** An alias or a named region is read once for each use, but its problem is one problem. */
function inFileOrder(problems: readonly Problem[]): Problem[] {
  const unique = new Map(
    problems.toReversed().map((problem) => [`${problem.line}:${problem.column}:${problem.message}`, problem]),
  );
  return [...unique.values()].reverse().sort((a, b) => a.line - b.line || a.column - b.column);
}

/** A profile saved by an editor can be one long line, where only the rule's name says where to look. */
function namingRule(problem: Problem, document: Document | undefined): Problem {
  const index = /^rules\[(\d+)\]/.exec(problem.path)?.[1];
  const name = index === undefined ? undefined : document?.root.get('rules')?.get(index)?.get('name')?.text;
  return name ? { ...problem, message: `rule ${JSON.stringify(name)}: ${problem.message}` } : problem;
}
