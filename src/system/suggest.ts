import { distance } from 'fastest-levenshtein';

const LONGEST_WORD = 64;

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearestWord(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const plain = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');
  const typed = plain(word);
  let best: string | undefined;
  let bestCost = Math.max(2, Math.floor(typed.length / 3)) + 0.5;
  for (const candidate of candidates) {
    const known = plain(candidate);
    const edits = distance(typed, known);
    const isPrefix =
      Math.min(typed.length, known.length) >= 4 && (known.startsWith(typed) || typed.startsWith(known));
    const cost = isPrefix ? Math.min(edits, 1.5) : edits;
    if (cost < bestCost && edits < Math.max(typed.length, known.length)) [best, bestCost] = [candidate, cost];
  }
  return best;
}

/** The end of a message about an unknown name: the nearest name, or else the names that exist. */
export function suggest(word: string, candidates: Iterable<string>): string {
  const names = [...candidates];
  const nearest = nearestWord(word, names);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  if (names.length === 0) return 'None is defined.';
  return `Use one of: ${names.slice(0, 40).join(', ')}${names.length > 40 ? ', …' : '.'}`;
}
