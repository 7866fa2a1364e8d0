// eslint-disable-next-line no-control-regex -- finding them is the point
const UNPRINTABLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff\p{Cs}]/gu;
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Spells out control characters, direction overrides and lone surrogates. Tabs and line ends stay. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** For a terminal or a job log: the Actions runner obeys `::` at the start of a line and `##[` anywhere. */
export function escapeLog(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

/** JSON that parses to the same value but holds no `##[`, so that it can be printed in a job log. */
export function jsonForLog(value: unknown): string {
  return printable(JSON.stringify(value, null, 2)).replaceAll('##[', '##\\u005b');
}

/** For HTML or XML text and quoted attributes. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (char) => ENTITIES[char] ?? char);
}

/** For one line of GitHub Markdown, table cells included. Mentions, bare links and emoji codes are defused too. */
export function escapeMarkdown(text: string): string {
  return printable(text)
    .trim()
    .replace(/[&<>]/g, (char) => ENTITIES[char] ?? char)
    .replace(/[\\`*[\]|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[#+=-]/gu, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replace(/@(?=[\w\\.-])|#(?=\d)|:(?=\/\/|[a-z]\w*:)|www(?=\.)/gi, '$&<!---->')
    .replaceAll('\n', '<br>');
}

/** One argument of a command that a person is to paste into a shell. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}_./:@+-]+$/u.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
