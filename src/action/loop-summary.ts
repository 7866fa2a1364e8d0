import type { LoopResult } from '../loop/loop.js';
import { describeStatus } from '../loop/status.js';
import { escapeMarkdown } from '../system/escape.js';

export function loopSummary({ status, errors, merged }: LoopResult): string {
  const state = errors.length > 0 && !status?.paused ? 'failed' : (status?.state ?? 'stopped');
  const rows = status
    ? [
        ...describeStatus(status),
        ['Merged in this run', merged.map((number) => `#${number}`).join(', ') || 'none'],
      ]
    : [];
  const table = rows.map((cells) => `| ${cells.map(escapeMarkdown).join(' | ')} |`);
  const blocks = [
    [`## Sightloop loop: ${state}`],
    errors.map((error) => `- ${escapeMarkdown(error)}`),
    table.length > 0 ? ['| | |', '|---|---|', ...table] : [],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n\n` : [])).join('');
}
