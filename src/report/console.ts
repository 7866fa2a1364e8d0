import path from 'node:path';
import { escapeLog } from '../system/escape.js';
import { counted } from '../system/counting.js';
import { FILES } from './layout.js';
import type { LogRecord } from './log-record.js';
import { attemptsOf, type RunResult, type SequenceResult, type Status } from './result.js';
import { type Line, Terminal, type Tone } from './terminal.js';
import { failuresFirst } from './verdict.js';
import {
  acceptCommand,
  clip,
  describeError,
  describeMissingShards,
  describeRepeats,
  describeRule,
  describeSnapshot,
  describeTotals,
  formatDuration,
  oneLine,
} from './wording.js';

const LONGEST_LINE = 300;

const MARKS: Record<Status, readonly [string, Tone]> = {
  Succeeded: ['✓', 'green'],
  Failed: ['✗', 'red'],
  Canceled: ['■', 'yellow'],
  Skipped: ['-', 'dim'],
};

interface Running {
  readonly name: string;
  readonly since: number;
  /** The blocks that it is in, outermost first. */
  readonly blocks: { readonly name: string; iterations: number }[];
}

/** Prints a line for each step as it ends, and on a terminal keeps a status line for each running sequence. */
export function consoleProgress(stream: NodeJS.WriteStream): (record: LogRecord) => void {
  const running = new Map<string, Running>();
  const terminal = new Terminal(stream, () => [...running.values()].map(statusOf));
  let sideBySide = false;

  return (record) => {
    const { sequence: id } = record;
    if (record.event === 'sequenceStart')
      running.set(id, { name: record.name, since: performance.now(), blocks: [] });
    sideBySide ||= running.size > 1;
    const blocks = running.get(id)?.blocks ?? [];
    if (record.event === 'blockEnd') blocks.pop();
    if (record.event === 'sequenceEnd') running.delete(id);

    const label: Line = sideBySide ? [[`[${oneLine(id)}] `, 'dim']] : [];
    const isOwn = record.event === 'sequenceStart' || record.event === 'sequenceEnd';
    for (const line of linesOf(record))
      terminal.print([...label, ['  '.repeat(isOwn ? 0 : blocks.length + 1)], ...line]);

    if (record.event === 'blockStart') blocks.push({ name: record.name, iterations: 0 });
    const innermost = blocks.at(-1);
    if (record.event === 'iterationEnd' && innermost) innermost.iterations = record.iterationIndex + 1;
  };
}

function linesOf(record: LogRecord): Line[] {
  switch (record.event) {
    case 'sequenceStart': {
      const attempt = record.attempt ? `, attempt ${record.attempt}` : '';
      return [[['▶ '], [brief(record.name), 'bold'], [`  ${record.file}${attempt}`, 'dim']]];
    }
    case 'sequenceEnd': {
      const flaky = record.status === 'Succeeded' && record.attempt !== undefined;
      const cycles = record.cycles === undefined ? undefined : counted(record.cycles, 'cycle');
      const rules = record.rules.filter(({ fired }) => fired > 0 || cycles !== undefined);
      return [
        ...rules.map((rule): Line => [[`  rule ${brief(rule.name)}: ${describeRule(rule)}`, 'dim']]),
        ending({ ...record, error: undefined }, [record.status, flaky ? 'flaky' : undefined, cycles]),
      ];
    }
    case 'blockStart':
      return record.repeated ? [] : [[['▸ ', 'dim'], [brief(record.name)]]];
    case 'blockEnd': {
      if (record.repeated) return [];
      const facts =
        record.blockType === 'ifElse' ? record.branchTaken : counted(record.iterations, 'iteration');
      return [ending(record, [facts])];
    }
    case 'stepEnd':
      return record.kind === 'log' && record.status === 'Succeeded' ? [] : [ending(record, [])];
    case 'ruleFired':
      return [[['↯ ', 'yellow'], [`rule ${brief(record.name)}`]]];
    case 'log':
      return record.text
        .split('\n')
        .map((text) => [record.error ? MARKS.Failed : ['│', 'dim'], [` ${text}`]]);
    default:
      return [];
  }
}

function ending(
  { name, status, durationMs, error }: LogRecord & { event: 'sequenceEnd' | 'blockEnd' | 'stepEnd' },
  facts: readonly (string | undefined)[],
): Line {
  const figures = [...facts, formatDuration(durationMs)].filter(Boolean).join(', ');
  const cause: Line = error ? [[`  ${error.code}`, 'red']] : [];
  return [MARKS[status], [` ${brief(name)}`], [`  ${figures}`, 'dim'], ...cause];
}

function statusOf({ name, since, blocks }: Running): string {
  const inside = blocks.map(
    (block) => ` › ${block.name}${block.iterations > 0 ? ` (${block.iterations} done)` : ''}`,
  );
  return `${Math.floor((performance.now() - since) / 1000)} s  ${name}${inside.join('')}`;
}

function brief(name: string): string {
  return clip(oneLine(name), LONGEST_LINE);
}

/** What is printed when a run is over: each failure with its evidence, and then the totals. */
export function formatOutcome(result: RunResult, out: string): string {
  const shard = result.shard ? ` (shard ${result.shard.index}/${result.shard.total})` : '';
  const totals = `${describeTotals(result)} in ${formatDuration(result.durationMs)}${shard}`;
  const accept = acceptCommand(result.sequences, out);
  const paragraphs = [
    ...failuresFirst(result.sequences).flatMap((sequence) => failuresOf(sequence, out)),
    result.sequences.flatMap(notesOf).join('\n'),
    accept && `If the change of looks is meant: ${accept}`,
    describeMissingShards(result),
    describeRepeats(result).join('\n'),
    `${totals}\nReport: ${path.join(out, FILES.report)}`,
  ];
  return escapeLog(paragraphs.filter(Boolean).join('\n\n'));
}

/** What happened without failing it. */
function notesOf(sequence: SequenceResult): string[] {
  return attemptsOf(sequence).flatMap(({ snapshots = [], warnings = [] }) => [
    ...snapshots
      .filter(({ outcome }) => outcome === 'updated')
      .map((snapshot) => `baseline: ${snapshot.baselineFile}  ${describeSnapshot(snapshot)}`),
    ...warnings.map((warning) => `warning: ${brief(sequence.name)}: ${warning}`),
  ]);
}

function failuresOf(sequence: SequenceResult, out: string): string[] {
  const locate = (file: string): string => path.join(out, file);
  const attempts = attemptsOf(sequence);
  const error = attempts.findLast((attempt) => attempt.error)?.error;
  const retries = sequence.flaky
    ? `\n  flaky:   ${brief(sequence.name)} passed on attempt ${attempts.length}`
    : `\n  tried:   ${attempts.length} times`;
  return [
    ...(error ? [describeError(error, locate) + (attempts.length > 1 ? retries : '')] : []),
    ...sequence.rules.flatMap((rule) =>
      rule.error
        ? [`${describeError(rule.error, locate)}\n  rule:    ${brief(rule.name)} ${describeRule(rule)}`]
        : [],
    ),
  ];
}
