export interface Redact {
  (text: string): string;
  /** For text read from a screen, which may show a secret in part or be misread. */
  readonly loosely?: (text: string) => string;
}

const MASK = '***';
/** Shorter pieces of a secret (a lone brace on a line, say) would mask too much and hide nothing. */
const SHORTEST_PIECE = 4;
const SHORTEST_BASE64 = 8;

/** Masks each secret in any letter case, each of its lines, and its JSON, URL and Base64 spellings. */
export function redactor(secrets: Iterable<string>): Redact {
  const values = [...secrets].filter((secret) => secret.trim() !== '');
  if (values.length === 0) return (text) => text;
  const spellings = [...new Set(values.flatMap(spellingsOf).map(folded))];
  const pieces = new Set(values.flatMap(piecesOf));
  const redact = (text: string): string => mask(text, spellings);
  const loosely = (text: string): string => {
    const masked = redact(text);
    return piecesOf(masked).some((piece) => pieces.has(piece)) ? MASK : masked;
  };
  return Object.assign(redact, { loosely });
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const lines = secret.split(/[\r\n]/).map((line) => line.trim());
  const inUrl = encodeURIComponent(bytes.toString());
  return [
    secret,
    secret.trim(),
    JSON.stringify(secret).slice(1, -1),
    inUrl,
    inUrl.replaceAll('%20', '+'),
    ...(secret.length < SHORTEST_PIECE ? [] : [bytes.toString('base64')]),
    ...base64Within(bytes),
    ...lines.filter((line) => line.length >= SHORTEST_PIECE),
  ];
}

/** Inside longer data, as in `user:password`, a secret has one of three spellings, by where it starts. */
function base64Within(bytes: Buffer): string[] {
  return [0, 1, 2]
    .map((skipped) => bytes.subarray(skipped))
    .map((rest) => rest.toString('base64').slice(0, Math.floor((rest.length * 4) / 3)))
    .filter((text) => text.length >= SHORTEST_BASE64);
}

/** Lower case that keeps every index, and that does not depend on the letters around. */
function folded(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

// One regular expression would miss secrets that overlap, and cannot hold one as long as a key file.
function mask(text: string, spellings: readonly string[]): string {
  const searched = folded(text);
  const spans: { start: number; end: number }[] = [];
  for (const spelling of spellings) {
    for (let at = searched.indexOf(spelling); at >= 0; at = searched.indexOf(spelling, at + 1)) {
      spans.push({ start: at, end: at + spelling.length });
    }
  }
  let masked = '';
  let done = 0;
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (start >= done) masked += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}

/** Every short run of its letters and digits, with those that a reader confuses made the same. */
function piecesOf(text: string): string[] {
  const plain = folded(text)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[1i]/g, 'l')
    .replaceAll('0', 'o')
    .replaceAll('5', 's');
  return Array.from({ length: plain.length - SHORTEST_PIECE + 1 }, (_, at) =>
    plain.slice(at, at + SHORTEST_PIECE),
  );
}
