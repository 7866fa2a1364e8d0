// The steps that bring the program up. Every visit, finding and tour begins with them.
import path from 'node:path';
import { loadSequence } from '../language/load.js';
import type { Sequence } from '../language/model.js';
import { displayName } from '../language/paths.js';
import { InvalidInput, type Problem } from '../language/problem.js';
import { parseYaml, rebased } from '../language/rewrite.js';
import { literal } from '../language/template.js';
import { partsOf, runnablePartsOf } from '../language/walk.js';
import { isMapping, writeStep, writeValue, type Written } from '../language/write.js';
import { describeSize } from '../report/wording.js';
import type { Host } from '../session/host.js';
import { UsageError } from '../system/errors.js';
import { shellWord } from '../system/escape.js';
import type { ExploreSettings } from './settings.js';

/** The keys of a start sequence that its findings have too. With a sandbox, `finally` has nothing to clean up. */
// prettier-ignore
const KEPT_KEYS = ['timeoutMs', 'defaults', 'display', 'env', 'vars', 'secrets', 'screenshots', 'regions', 'include', 'triggers', 'commands', 'rules'];
export const FIRST_WINDOW_MS = 60_000;
const STEP_LISTS = ['steps', 'then', 'else'];

export interface Heading {
  readonly name: string;
}

export class Start {
  /** The longest that the program has taken to come up. */
  slowestMs = 0;

  private constructor(
    /** The command, or the file. */
    readonly name: string,
    readonly sequence: Sequence,
    private readonly source: Source,
  ) {}

  /** Rejects with an `InvalidInput` or a `UsageError`. */
  static async read(
    settings: ExploreSettings,
    host: Host,
    onWarning?: (warning: Problem) => void,
  ): Promise<Start> {
    const { start, command = [] } = settings;
    const file = path.resolve(host.cwd, start ?? 'command');
    const given =
      start === undefined
        ? { steps: [{ launch: typeof command === 'string' ? command : command.map(literal) }] }
        : await readFile(file, settings, host, onWarning);
    const source = { file, host, document: prepared(given, settings) };
    const sequence = await load(source, []);
    requireNamedLaunch(sequence);
    host.mask.learn([sequence], host.secrets);
    const name = start ?? (typeof command === 'string' ? command : command.map(shellWord).join(' '));
    return new Start(name, sequence, source);
  }

  /** The sequence with these steps after its own. */
  load(more: readonly Written[]): Promise<Sequence> {
    return load(this.source, this.patient(more));
  }

  /** The same, as the text of a file that lies in this folder. */
  write(more: readonly Written[], heading: Heading, folder: string): string {
    const { document, file } = this.source;
    const up = path.relative(folder, path.dirname(file));
    return textOf({ ...heading, ...moved(document, up) }, this.patient(more));
  }

  /** The first step after the start is the one that waits for the program. */
  private patient([first, ...rest]: readonly Written[]): Written[] {
    const isSlow = this.slowestMs > this.sequence.defaults.timeoutMs / 2;
    return first ? [isSlow ? { ...first, timeoutMs: 2 * FIRST_WINDOW_MS } : first, ...rest] : [];
  }
}

interface Source {
  /** Where it counts as lying. */
  readonly file: string;
  readonly document: Written;
  readonly host: Host;
}

/** As data, with the first combination of a matrix. */
async function readFile(
  file: string,
  { vars }: ExploreSettings,
  host: Host,
  onWarning?: (warning: Problem) => void,
): Promise<Written> {
  const name = displayName(file, host.cwd);
  const options = { ...host, vars: new Set(vars.keys()), values: vars };
  const { sequence, errors, warnings } = await loadSequence(file, name, options);
  if (!sequence) throw new InvalidInput(errors, warnings);
  for (const warning of warnings) onWarning?.(warning);
  const document = parseYaml(sequence.sources.get(sequence.file) ?? '', name);
  const steps = isMapping(document) ? listOf(document.steps) : [];
  if (!isMapping(document) || !steps.every((step, index) => isWrittenAs(step, sequence.steps?.[index]?.kind)))
    throw new UsageError(`${name} is in one of the JSON formats. Start from a file in the sequence language`);
  return {
    ...Object.fromEntries(KEPT_KEYS.map((key) => [key, document[key]])),
    vars: { ...mappingOf(document.vars), ...Object.fromEntries(sequence.combination?.values ?? []) },
    steps,
  };
}

function isWrittenAs(step: unknown, kind = ''): boolean {
  return step === kind || (isMapping(step) && (kind === 'ifElse' ? 'if' : kind) in step);
}

/** With the flags in it, each program in the sandbox, and a name for each launch so that its output can be checked. */
function prepared(document: Written, { display: { size }, vars }: ExploreSettings): Written {
  const taken = JSON.stringify(document);
  let count = 0;
  const freeName = (): string => {
    const name = ++count === 1 ? 'program' : `program${count}`;
    return taken.includes(`"as":"${name}"`) ? freeName() : name;
  };
  const confine = (step: unknown): unknown => {
    if (!isMapping(step)) return step;
    if ('launch' in step) return { ...step, as: step.as ?? freeName(), sandbox: true, cwd: step.cwd ?? '.' };
    if ('run' in step) return { ...step, sandbox: true, cwd: step.cwd ?? '.' };
    return mapValues(step, (value, key) => (STEP_LISTS.includes(key) ? confineAll(listOf(value)) : value));
  };
  // A snapshot's baseline is found by its sequence's place and name.
  const confineAll = (steps: readonly unknown[]): unknown[] =>
    steps.filter((step) => !isWrittenAs(step, 'snapshot')).map(confine);
  const given = Object.fromEntries([...vars].map(([name, value]) => [name, literal(value)]));
  return {
    ...mapParts(document, (part) => (Array.isArray(part) ? confineAll(part) : part)),
    defaults: { ...mappingOf(document.defaults), ...(document.include !== undefined && { sandbox: true }) },
    display: { ...mappingOf(document.display), ...(size && { size: describeSize(size) }) },
    vars: { ...mappingOf(document.vars), ...given },
  };
}

/** @param up The way from the new folder to the old one. */
function moved(document: Written, up: string): Written {
  const move = (file: unknown): unknown =>
    typeof file === 'string' && !path.isAbsolute(file) ? path.join(up, file) : file;
  return { ...mapParts(document, (part) => rebased(part, up)), include: listOf(document.include).map(move) };
}

/** Changes each list of steps or rules, and each trigger. Elsewhere a key such as `file` is the author's own. */
function mapParts(document: Written, change: (part: unknown) => unknown): Written {
  return mapValues(document, (value, key) => {
    if (key === 'commands') return mapValues(mappingOf(value), (steps) => change(listOf(steps)));
    if (key === 'triggers') return mapValues(mappingOf(value), change);
    return key === 'steps' || key === 'rules' ? change(listOf(value)) : value;
  });
}

async function load({ file, document, host }: Source, more: readonly Written[]): Promise<Sequence> {
  const options = { ...host, text: textOf(document, more), vars: new Set<string>() };
  const { sequence, errors, warnings } = await loadSequence(file, 'start', options);
  if (!sequence) throw new InvalidInput(errors, warnings);
  return sequence;
}

function requireNamedLaunch(sequence: Sequence): void {
  const launches = [...partsOf(runnablePartsOf(sequence), sequence)].flatMap((part) =>
    'kind' in part && part.kind === 'launch' ? part : [],
  );
  if (launches.length === 0) throw new UsageError(`${sequence.file} starts no program. Add a "launch" step`);
  const place = launches.find(({ as }) => as === undefined)?.place;
  if (place) {
    throw new UsageError(
      `${place.file}:${place.line}: add "as: program" beside this launch, so that a finding can check its output`,
    );
  }
}

function textOf({ steps, ...header }: Written, more: readonly Written[]): string {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0);

  return [
    ...Object.entries(header).flatMap(([key, value]) =>
      isEmpty(value) ? [] : `${key}: ${writeValue(value)}`,
    ),
    'steps:',
    ...[...listOf(steps), ...more].map((step) => writeStep(withoutOwnFolder(step), '  ')),
    '',
  ].join('\n');
}

function withoutOwnFolder(step: unknown): unknown {
  return isMapping(step) && step.cwd === '.' ? { ...step, cwd: undefined } : step;
}

function mapValues(mapping: Written, change: (value: unknown, key: string) => unknown): Written {
  return Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, change(value, key)]));
}

function mappingOf(value: unknown): Written {
  return isMapping(value) ? value : {};
}

function listOf(value: unknown): unknown[] {
  return [value ?? []].flat();
}
