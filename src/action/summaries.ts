import type { Problem, Validation } from '../language/problem.js';
import { counted } from '../system/counting.js';
import { clip } from '../report/wording.js';
import { escapeMarkdown } from '../system/escape.js';

/** A comment holds 65,536 characters, and a job summary far more. */
const MOST_BYTES = 60_000;
const LONGEST_MESSAGE = 2000;

export function validationSummary({ valid, errors, warnings }: Validation, headline: string): string {
  const heading = `## ${valid ? '✅' : '❌'} Sightloop: ${headline}\n`;
  const rows = [...errors.map((each) => row('❌', each)), ...warnings.map((each) => row('⚠️', each))];
  if (rows.length === 0) return heading;

  let bytes = 0;
  const shown = rows.filter((each) => (bytes += Buffer.byteLength(each)) <= MOST_BYTES);
  const more = rows.length - shown.length;
  const omission = more > 0 ? `\n${counted(more, 'more problem')} left out for size: see the log.\n` : '';
  return `${heading}\n| | Place | Code | Problem |\n|---|---|---|---|\n${shown.join('')}${omission}`;
}

export function errorSummary(message: string): string {
  return `## ❌ Sightloop: no result\n\n> ${text(message)}\n`;
}

function row(icon: string, { file, line, code, message }: Problem): string {
  return `| ${icon} | ${text(`${file}:${line}`)} | ${code} | ${text(message)} |\n`;
}

function text(foreign: string): string {
  return escapeMarkdown(clip(foreign, LONGEST_MESSAGE));
}
