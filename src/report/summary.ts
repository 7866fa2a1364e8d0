import { escapeMarkdown } from '../system/escape.js';
import { counted, formatCount } from '../system/counting.js';
import { DEFAULT_OUT } from './layout.js';
import {
  attemptsOf,
  type BlockResult,
  type ErrorResult,
  type RuleResult,
  type RunResult,
  type SequenceResult,
} from './result.js';
import { failuresFirst, type Verdict, verdictOf } from './verdict.js';
import {
  acceptCommand,
  causeOf,
  clip,
  describeBranches,
  describeMissingShards,
  describeSighting,
  describeSnapshot,
  describeRepeats,
  describeTotals,
  formatDuration,
} from './wording.js';

export interface SummaryOptions {
  /** Where the results folder was uploaded. GitHub strips embedded pictures, so the summary links there. */
  readonly artifactUrl?: string;
  /** Default: just under the 1 MiB past which GitHub drops a job summary whole. */
  readonly maxBytes?: number;
}

const DEFAULT_MAX_BYTES = 1_000_000;
const ROOM_FOR_OMISSIONS = 300;
const LONGEST_NAME = 200;
const LONGEST_MESSAGE = 2000;
const MOST_ROWS = 200;

const ICONS: Record<Verdict, string> = {
  failed: '❌',
  canceled: '🛑',
  flaky: '⚠️',
  passed: '✅',
  skipped: '⏭️',
};

/** A list that is cut from the end when room runs out. */
interface Section {
  readonly heading: string;
  readonly items: readonly string[];
  readonly omission: (count: number) => string;
}

/** GitHub Markdown, failures first. What does not fit in `maxBytes` is left out, and it says how much. */
export function renderSummary(result: RunResult, options: SummaryOptions = {}): string {
  const parts = [header(result, options.artifactUrl)];
  const omissions: string[] = [];
  let room = (options.maxBytes ?? DEFAULT_MAX_BYTES) - ROOM_FOR_OMISSIONS - Buffer.byteLength(parts.join(''));
  for (const { heading, items, omission } of sectionsOf(result)) {
    let shown = 0;
    for (const item of items) {
      const text = shown === 0 ? `\n${heading}${item}` : item;
      if (Buffer.byteLength(text) > room) break;
      room -= Buffer.byteLength(text);
      parts.push(text);
      shown++;
    }
    if (shown < items.length) omissions.push(omission(items.length - shown));
  }
  if (omissions.length > 0) {
    parts.push(
      `\n**Left out for size:** ${omissions.join('; ')}. All of it is in report.html and result.json.\n`,
    );
  }
  return parts.join('');
}

function header(result: RunResult, artifactUrl: string | undefined): string {
  const { status, shard, durationMs } = result;
  const missing = describeMissingShards(result);
  const accept = acceptCommand(result.sequences);
  const facts = [
    `**${status}** in ${formatDuration(durationMs)}`,
    shard && `shard ${shard.index}/${shard.total}`,
    artifactUrl && `[Report and screenshots](<${artifactUrl.replace(/[<>\\\s]/g, encodeURIComponent)}>)`,
  ];
  const lines = [
    `## ${ICONS[verdictOf(result)]} Sightloop: ${describeTotals(result)}`,
    facts.filter(Boolean).join(' · '),
    missing && `> ${missing}`,
    accept &&
      `If the change of looks is meant, put these results in \`${DEFAULT_OUT}\` in your checkout, and run:\n\n\`\`\`sh\n${accept}\n\`\`\``,
  ];
  return `${lines.filter(Boolean).join('\n\n')}\n`;
}

function sectionsOf(result: RunResult): Section[] {
  const sequences = failuresFirst(result.sequences);
  return [
    {
      heading: '### Failures\n',
      items: sequences.flatMap(failures),
      omission: (count) => `the details of ${counted(count, 'failure')}`,
    },
    {
      heading: '### Repeats\n\n',
      items: describeRepeats(result).map((line) => `- ${text(line, LONGEST_MESSAGE)}\n`),
      omission: (count) => `the tallies of ${counted(count, 'repeated sequence')}`,
    },
    {
      heading: '### Warnings\n\n',
      items: sequences.flatMap((sequence) =>
        attemptsOf(sequence).flatMap(({ warnings = [] }) =>
          warnings.map((each) => `- ${text(sequence.name)}: ${text(each, LONGEST_MESSAGE)}\n`),
        ),
      ),
      omission: (count) => counted(count, 'warning'),
    },
    {
      heading: `### Snapshots\n\n${tableHead(['Sequence', 'Baseline', 'Outcome'], [])}`,
      items: sequences.flatMap((sequence) =>
        (sequence.snapshots ?? []).map((each) =>
          row([title(sequence), text(each.baselineFile), text(describeSnapshot(each))]),
        ),
      ),
      omission: (count) => counted(count, 'snapshot'),
    },
    {
      heading: `### Sequences\n\n${tableHead(['Sequence', 'File', 'Result'], ['Time'])}`,
      items: sequences.map(sequenceRow),
      omission: (count) => `${counted(count, 'sequence')} in the table`,
    },
    {
      heading: '### Blocks and rules\n',
      items: sequences.filter(({ blocks, rules }) => blocks.length + rules.length > 0).map(figures),
      omission: (count) => `the blocks and rules of ${counted(count, 'sequence')}`,
    },
  ];
}

function failures(sequence: SequenceResult): string[] {
  const attempts = attemptsOf(sequence);
  const ofAttempts = attempts.flatMap(({ error }, index) =>
    error
      ? [`${attempts.length > 1 ? `Attempt ${index + 1} of ${attempts.length}: ` : ''}${failure(error)}`]
      : [],
  );
  const ofRules = sequence.rules.flatMap(({ name, error }) =>
    error ? [`Rule ${text(name)}: ${failure(error)}`] : [],
  );
  const all = [...ofAttempts.slice(-MOST_ROWS), ...ofRules.slice(0, MOST_ROWS)];
  return all.length > 0
    ? [`\n#### ${title(sequence)}${sequence.flaky ? ' (flaky)' : ''}\n\n${all.join('\n')}`]
    : [];
}

function failure(error: ErrorResult): string {
  const line = error.source?.lines[error.line - error.source.firstLine];
  const facts = [
    line && `Step: ${text(line.trim().replace(/^- /, ''))}`,
    error.nearest && `Nearest: ${text(describeSighting(error.nearest))}`,
    error.screenshot && `Screen: ${text(error.screenshot)}`,
  ].flatMap((fact) => (fact ? [`- ${fact}\n`] : []));
  const message = text(causeOf(error), LONGEST_MESSAGE);
  return `**${text(error.code)}** at ${text(`${error.file}:${error.line}`)}\n\n> ${message}\n\n${facts.join('')}`;
}

function sequenceRow(sequence: SequenceResult): string {
  const { file, status, flaky, error, durationMs } = sequence;
  const outcome = flaky ? `flaky: passed on attempt ${attemptsOf(sequence).length}` : status;
  return row([
    title(sequence),
    text(file),
    outcome + (error ? `: ${text(error.code)}` : ''),
    formatDuration(durationMs),
  ]);
}

function figures(sequence: SequenceResult): string {
  const { blocks, rules, cycles } = sequence;
  const blockHead = tableHead(
    ['Block', 'Type', 'Status', 'Outcome'],
    ['Line', 'Runs', 'Iterations', 'Evaluations', 'Delay', 'Time'],
  );
  return [
    `\n#### ${title(sequence)}\n`,
    cycles === undefined ? '' : `\nWatched for ${counted(cycles, 'cycle')}.\n`,
    table(tableHead(['Rule'], ['Evaluations', 'Fired', 'Failed']), rules, ruleRow),
    table(blockHead, blocks, blockRow),
  ].join('');
}

function blockRow(block: BlockResult): string {
  return row([
    text(block.name),
    text(block.blockType),
    block.status,
    describeBranches(block) ?? text(block.stopReason ?? ''),
    block.file === undefined ? String(block.line) : text(`${block.file}:${block.line}`),
    ...[block.runs, block.iterations, block.evaluations].map(formatCount),
    ...[block.appliedDelayMs, block.durationMs].map(formatDuration),
  ]);
}

function ruleRow({ name, evaluations, fired, failed = 0 }: RuleResult): string {
  return row([text(name), ...[evaluations, fired, failed].map(formatCount)]);
}

function table<Item>(head: string, items: readonly Item[], rowOf: (item: Item) => string): string {
  if (items.length === 0) return '';
  const more = items.length - MOST_ROWS;
  const note = more > 0 ? `\n${counted(more, 'more row')} left out: see report.html.\n` : '';
  return `\n${head}${items.slice(0, MOST_ROWS).map(rowOf).join('')}${note}`;
}

function tableHead(words: readonly string[], numbers: readonly string[]): string {
  return row([...words, ...numbers]) + row([...words.map(() => '---'), ...numbers.map(() => '--:')]);
}

function row(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |\n`;
}

function title(sequence: SequenceResult): string {
  return `${ICONS[verdictOf(sequence)]} ${text(sequence.name)}`;
}

function text(foreign: string, length = LONGEST_NAME): string {
  return escapeMarkdown(clip(foreign, length));
}
