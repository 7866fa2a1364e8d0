export type Redact = (text: string) => string;

const MASK = '***';
/** Shorter lines of a multi-line secret (a lone brace, say) would mask too much and hide nothing. */
const SHORTEST_LINE = 4;

/** Masks each secret in any letter case, each of its lines, and its JSON, URL and Base64 spellings. */
export function redactor(secrets: Iterable<string>): Redact {
  const spellings = [...new Set([...secrets].flatMap(spellingsOf))].filter((text) => text.trim() !== '');
  if (spellings.length === 0) return (text) => text;
  const longestFirst = spellings.sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(escapeRegExp).join('|'), 'gi');
  return (text) => text.replace(pattern, MASK);
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const lines = secret.split(/\r?\n/).map((line) => line.trim());
  const encoded = secret.length < SHORTEST_LINE ? [] : [bytes.toString('base64')];
  return [
    secret,
    secret.trim(),
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    ...encoded,
    ...lines.filter((line) => line.length >= SHORTEST_LINE),
  ];
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
