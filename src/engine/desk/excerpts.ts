// Quotes text that comes from a program, and may be long.
import { quote } from '../../language/values.js';
import { redactor } from '../../system/redact.js';
import type { Run } from '../run.js';

const SHOWN_CHARS = 200;
const LISTED_TEXTS = 5;
/** Secrets are masked in this much before the part to show is cut out, so that no cut splits one. */
const MASKED_CHARS = 64 * 1024;

export function excerpt(text: string, { sequence, variables }: Run, from: 'start' | 'end' = 'start'): string {
  if (text.length <= SHOWN_CHARS) return quote(text);
  const redact = redactor(sequence.secrets.map((secret) => variables.get(secret)));
  return from === 'start'
    ? `${quote(redact(text.slice(0, MASKED_CHARS)).slice(0, SHOWN_CHARS))}…`
    : `…${quote(redact(text.slice(-MASKED_CHARS)).slice(-SHOWN_CHARS))}`;
}

/** The last few. */
export function excerpts(texts: readonly string[], run: Run): string {
  const shown = texts.slice(-LISTED_TEXTS).map((text) => excerpt(text, run));
  return (
    shown.join(', ') + (texts.length > shown.length ? ` and ${texts.length - shown.length} earlier` : '')
  );
}
