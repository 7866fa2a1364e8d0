import type { YAMLError } from 'yaml';
import type { Source } from './source.js';

/** Mistakes that show in the text of a line. The parser often notices them only a line or two later. */
const MISTAKES: readonly (readonly [RegExp, string])[] = [
  [/^[ -]*\t/, 'a tab is used in the indentation. YAML indents with spaces only: replace it.'],
  [/^[ -]*\u00a0/, 'a non-breaking space is used in the indentation. Replace it with an ordinary space.'],
  [/:\u00a0/, 'a non-breaking space follows the colon. Replace it with an ordinary space.'],
  [/^ *(-[a-z]+|[–—•] +[a-z]+):/i, 'a list item starts with a plain hyphen and a space: "- ".'],
  [/^```/, 'this is a Markdown fence, copied with the example. Remove the line.'],
  [/^(<{7}|>{7}) /, 'this is a merge conflict marker. Resolve the conflict.'],
  [/^\s*\/[/*]/, '// and /* do not start a comment here. Use #, or remove the line.'],
  [
    /[:,[] +#[\da-f]{3,8}\b/i,
    '# starts a comment, which hides the rest of the line. Put the colour in quotes: "#rrggbb".',
  ],
  [/(^|[:,[{-]) *[“”‘’]/, 'curly quotes do not quote anything in YAML or JSON. Use straight ones: " or \'.'],
  [/[[{][^"']*\$\{/, 'inside { } or [ ], text with ${name} needs quotes: "${name}".'],
];
const LINES_BACK = 2;

export const JSON_COMMENT =
  'JSON has no comments. Remove this one, or save the file as YAML, where # starts one.';

export const INDENTATION =
  'this line is not indented like its neighbours. The keys of one step start in the same column, and so do the dashes of one list.';

/** The parser's complaint in words that name the cause and the fix, at the place that needs changing. */
export function explainSyntaxError(error: YAMLError, source: Source): { message: string; offset: number } {
  const [offset] = error.pos;
  const { line } = source.placeOf(offset);
  const comment = jsonCommentIn(source.text);
  if (comment !== undefined) return { message: JSON_COMMENT, offset: comment };
  const quote = /^Missing closing (.)quote/.exec(error.message)?.[1];
  if (quote) {
    // The parser complains where it gives up, which may be the end of the file.
    const marks = [...source.text.slice(0, offset).matchAll(quote === '"' ? /\\.|"/g : /''|'/g)];
    const opening = marks.findLast(([mark]) => mark === quote)?.index ?? offset;
    return { message: `this ${quote} is not closed. Add another where the text ends.`, offset: opening };
  }
  for (let number = line; number >= Math.max(1, line - LINES_BACK); number--) {
    const text = source.line(number).slice(0, 2000);
    for (const [pattern, message] of MISTAKES) {
      const found = pattern.exec(text);
      if (found) return { message, offset: source.offsetOfLine(number) + found.index + found[0].length - 1 };
    }
  }
  switch (error.code) {
    case 'BLOCK_AS_IMPLICIT_KEY':
      return /:\s/.test(source.line(line).slice(offset - source.offsetOfLine(line)))
        ? { message: 'this value holds ": ", which starts a new key. Put the whole value in quotes.', offset }
        : overIndented(source, line);
    case 'MULTILINE_IMPLICIT_KEY':
    case 'BAD_INDENT':
      return error.message.startsWith('Flow ')
        ? {
            message: 'a { or [ before this is not closed. Close it, or indent the lines inside it further.',
            offset,
          }
        : { message: INDENTATION, offset };
    case 'BAD_DQ_ESCAPE':
      return {
        message: `${error.message}. Inside double quotes write \\\\ for a backslash, or use single quotes.`,
        offset,
      };
    case 'MULTIPLE_DOCS':
      return { message: 'a second document starts here. Keep one sequence in each file.', offset };
    case 'BAD_SCALAR_START':
      return { message: `${error.message}. Put the value in quotes.`, offset };
    default:
      return { message: `${error.message}. Check the indentation, quotes and brackets here.`, offset };
  }
}

/** Where the first comment is, if the text is JSON. The parser can take one for text, and fail many lines later. */
function jsonCommentIn(text: string): number | undefined {
  if (!/^\s*(\{\s*["/]|\/[/*].*\s*\{)/.test(text)) return undefined;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"|\/[/*]/g))
    if (token.startsWith('/')) return index;
  return undefined;
}

/** A key that is indented too far reads as more of the value above it. */
function overIndented(source: Source, line: number): { message: string; offset: number } {
  let next = line + 1;
  while (/^\s*(#|$)/.test(source.line(next)) && source.offsetOfLine(next + 1) > 0) next++;
  return {
    message: INDENTATION,
    offset: source.offsetOfLine(next) + Math.max(0, source.line(next).search(/\S/)),
  };
}
