import { bottomOf, type Box } from '../geometry.js';
import type { Ink } from './ink.js';
import type { Label } from './labels.js';
import { stemOf } from './stems.js';

/** Width over height: a zero is narrower than this, and a capital O wider. */
const ROUND = 0.81;
const SAME_IN_BOTH_CASES = 'cosvwxz';

/** Settles, by the shape of the ink, the characters of a word that the reader confuses. */
export function proofread(ink: Ink, label: Label, text: string, cells: readonly Box[]): string {
  const characters = withStops(Array.from(isDoubled(text, cells) ? text.charAt(0) : text), cells, label);
  const linesUp = cells.length === characters.length;
  const cellOf = (index: number): Box | undefined => {
    if (linesUp || index === 0) return cells[index];
    return index === characters.length - 1 ? cells.at(-1) : undefined;
  };
  return characters
    .map((character, index) => {
      const cell = cellOf(index);
      if (!cell) return character;
      const isStem = linesUp && '1liI'.includes(character) && standsFull(cell, label);
      const stem = isStem ? stemOf(ink, cell, label.pitch !== undefined) : undefined;
      if (stem) return stem;
      const neighbours = (characters[index - 1] ?? '') + (characters[index + 1] ?? '');
      const settled = standsFull(cell, label) ? settleShape(character, neighbours, cell, label) : character;
      return index === 0 && isCapital(settled, cell, label) ? settled.toUpperCase() : settled;
    })
    .join('');
}

/** Unsure of a letter's case, the reader may give both. */
function isDoubled(text: string, [cell, second]: readonly Box[]): boolean {
  return (
    cell !== undefined && !second && cell.width <= 1.1 * cell.height && /^(?![il])(\p{L})\1$/iu.test(text)
  );
}

/** The reader can pass over a decimal point, or take a comma for one. Where the rest lines up, the ink decides. */
function withStops(characters: string[], cells: readonly Box[], { baseline, ascent }: Label): string[] {
  const isStop = ({ y, width }: Box): boolean =>
    y >= baseline - 0.3 * ascent && y < baseline && width <= 0.4 * ascent;
  const isInner = (index: number): boolean => index > 0 && index < cells.length - 1;
  const rest = [...characters];
  const settled = cells.map((cell, index) => {
    if (!isInner(index) || !isStop(cell)) return rest.shift() ?? '';
    const read = /^[.,]$/.test(rest[0] ?? '') ? rest.shift() : undefined;
    return bottomOf(cell) > baseline && cell.height > cell.width ? ',' : (read ?? '.');
  });
  const linesUp = rest.length === 0 && !settled.includes('') && !/[.,]{2}/.test(settled.join(''));
  return linesUp ? settled : characters;
}

function standsFull(cell: Box, { baseline, ascent }: Label): boolean {
  return Math.abs(bottomOf(cell) - baseline) <= 1 && cell.height >= 0.85 * ascent;
}

function settleShape(character: string, neighbours: string, cell: Box, label: Label): string {
  const byLetter = /\p{L}/u.test(neighbours);
  const byDigit = /\d/.test(neighbours);
  const aspect = cell.width / cell.height;
  if ('Oo©'.includes(character) && !byLetter && aspect <= (byDigit ? 0.9 : ROUND)) return '0';
  if (character === '0' && byLetter && !byDigit && aspect >= 0.8 && aspect <= 1.15) return 'O';
  if (character === 'l' && byDigit && !byLetter && aspect >= 0.4) return '1';
  if (character === '|' && bottomOf(cell) <= label.baseline && label.cells.length > 1) return 'I';
  if (character === '1' && neighbours === '' && aspect <= 0.21) return 'I';
  return character;
}

function isCapital(character: string, cell: Box, { cells, y, ascent, baseline }: Label): boolean {
  // Capitals are shorter than `l` in many fonts.
  if (cell.height < 0.8 * ascent || Math.abs(bottomOf(cell) - baseline) > 1) return false;
  const isOneLetter = cell.width >= 0.6 * cell.height && cell.width <= 1.1 * cell.height;
  if (!SAME_IN_BOTH_CASES.includes(character) || !isOneLetter) return false;
  if (cells.length === 1) return cell.height >= 9;
  return cells.some(
    (other) => other.y >= Math.max(y, cell.y) + 0.17 * ascent && other.height >= 0.6 * ascent,
  );
}
