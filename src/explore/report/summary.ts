import { clip } from '../../report/wording.js';
import { counted, formatCount } from '../../system/counting.js';
import { escapeMarkdown, printable } from '../../system/escape.js';
import { isGrave, isNew, type Exploration, type Finding, type Screen } from '../result.js';
import { describeTotals, excuseOf, factsOf } from './wording.js';

/** With these, a summary stays under the 1 MiB past which GitHub drops it whole. */
const MOST_DETAILED = 20;
const MOST_SCREENS = 100;
const LONGEST_BLOCK = 3000;
const LONGEST_CELL = 300;
const ICONS = { Succeeded: '✅', Failed: '❌', Canceled: '🛑' };

/** GitHub Markdown. GitHub strips embedded pictures, so it links to where the results were uploaded. */
export function renderSummary(result: Exploration, { artifactUrl }: { artifactUrl?: string } = {}): string {
  const { status, program, error, findings, screens } = result;
  const link =
    artifactUrl && `[Report and pictures](<${artifactUrl.replace(/[<>\\\s]/g, encodeURIComponent)}>)`;
  const detailed = findings.filter(({ kind }) => isGrave(kind)).slice(0, MOST_DETAILED);
  const others = findings.filter((finding) => !detailed.includes(finding));
  const parts = [
    `## ${ICONS[status]} Sightloop explored ${text(program)}: ${describeTotals(result)}`,
    [...factsOf(result), link].filter(Boolean).join(' · '),
    error && block(error),
    ...detailed.map(details),
    others.length > 0 && `### Other findings\n\n${table(['Finding', 'What'], others.map(findingRow))}`,
    screens.length > 0 &&
      `### Reached\n\n${table(['Window or page', 'Used', 'Never used'], screens.slice(0, MOST_SCREENS).map(screenRow))}`,
    screens.length > MOST_SCREENS &&
      `report.html has ${counted(screens.length - MOST_SCREENS, 'more screen')}.`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function details(finding: Finding): string {
  const { id, title, file, sequence = '', output } = finding;
  const facts = [`\`${id}\``, excuseOf(finding), file && `\`${file}\``];
  return [
    `### ${isNew(finding) ? '❌' : '⚠️'} ${text(title)}`,
    facts.filter(Boolean).join(' · '),
    block(sequence, 'yaml'),
    output && block(output.slice(-LONGEST_BLOCK)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function findingRow(finding: Finding): string[] {
  return [[`\`${finding.id}\``, excuseOf(finding)].filter(Boolean).join(' '), text(finding.title)];
}

function screenRow({ title, used, unused }: Screen): string[] {
  return [
    text(title),
    `${formatCount(used.length)} of ${formatCount(used.length + unused.length)}`,
    text(unused.join(', ')),
  ];
}

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function text(value: string): string {
  return escapeMarkdown(clip(value, LONGEST_CELL));
}

/** Its fence is longer than any in the text. */
function block(value: string, language = ''): string {
  const body = clip(printable(value), LONGEST_BLOCK).trimEnd();
  const fence = '`'.repeat(Math.max(2, ...(body.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}
