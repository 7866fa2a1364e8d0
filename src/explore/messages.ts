// The messages in a program's output that tell of a fault.

/** With `fatal`, a message is no finding by itself, but says why the program then died. */
type MessageKind = 'error' | 'critical' | 'fatal';

export interface Message {
  readonly kind: MessageKind;
  readonly headline: string;
  /** The same wherever and with whatever values it happens. */
  readonly cause: string;
  /** A part of it that is printed every time. */
  readonly sign: string;
  readonly text: string;
}

/** Each pattern takes whole lines. It has the group `headline`, and may have `where` and `sign`. */
const FORMS: readonly (readonly [MessageKind, RegExp])[] = [
  // Python, where one exception may have led to another
  [
    'error',
    /^(?:Traceback \(most recent call last\):\n(?: .*\n){0,400}(?<where> {2}File .*\n(?: {4}.*\n){0,20})(?: {2}\[.*\n)?(?<headline>\S.*)\n(?:\n(?:During handling|The above exception).*\n\n)?)+/gm,
  ],
  // Java, by the first frame that is not its own
  [
    'error',
    /^Exception (?:in thread ".*?" |occurred during event dispatching:\n)(?<headline>.*)\n(?:[^\t\n].*\n){0,10}(?=\tat )(?:\tat (?:javax?|jdk|sun)\..*\n){0,100}(?<where>\tat .*\n)?(?:(?:\t|Caused by).*\n){0,100}/gm,
  ],
  // Node and Electron
  [
    'error',
    /^(?:.+:\d+\n.*\n *\^+\n\n?|Uncaught Exception:\n|.*UnhandledPromiseRejectionWarning: )(?<headline>\w*(?:Error|Exception)\b.*)\n(?<where> +at .*\n)(?: +at .*\n){0,100}/gm,
  ],
  ['error', /^.*"Uncaught (?:\(in promise\) )?(?<headline>.*)", source: (?<where>.*)\n/gm],
  // Rust, since 1.73 and before
  ['error', /^thread '.*' (?:\(\d+\) )?(?<sign>panicked at (?<where>\S+?)):\d+:\d+:\n(?<headline>.*)\n/gm],
  ['error', /^thread '.*' panicked at '(?<headline>.*)', (?<where>\S+)\n/gm],
  // QML
  ['error', /^(?<where>\S+\.(?:qml|m?js)):\d+(?::\d+)?: (?<headline>\w*Error: .*)\n/gm],
  // Sanitizers
  [
    'error',
    /^(?:==\d+== ?)?(?:ERROR|WARNING): (?<headline>\w+Sanitizer: [a-zA-Z -]+?)(?: on .*| \(.*|:.*)?\n(?:.*\n){0,300}?SUMMARY: \w+: (?<where>.*)\n/gm,
  ],
  ['error', /^(?<where>\S+?):\d+:\d+: (?<headline>runtime error: .*)\n/gm],
  // GLib and Qt
  ['critical', /^.*CRITICAL \*\*: (?:[\d:.]+: )?(?<headline>.*)\n/gm],
  ['critical', /^(?<headline>Q[A-Z]\w+::\w+(?:\(\))?: .*)\n/gm],
  ['fatal', /^.*ERROR \*\*: (?:[\d:.]+: )?(?<headline>.*)\n/gm],
  ['fatal', /^(?<headline>ASSERT(?::| failure in) .*|terminate called .*)\n/gm],
  [
    'fatal',
    /^.*:\d+: ?(?<headline>.*: (?:Assertion .* failed|assertion failed|code should not be reached).*)\n/gm,
  ],
];

/** GTK and Qt print these only while their accessibility trees are being read, as it is here. */
const OF_THE_TREE =
  /^(QAccessible|atk_|spi_|impl_|gtk_\w*(accessible|at_context|at_spi)|gtk_notebook_get_tab_label)/;

/** No pattern can then take long. */
const LONGEST_LINE = 400;
const LONGEST_TEXT = 8000;
/** A message may come in pieces, so this much is read again with the next one. */
const KEPT_CHARS = 32 * 1024;

/** Reads what one program prints, in bounded memory. */
export class MessageReader {
  /** The end of it all. */
  tail = '';
  private unread = '';

  /** @param redact Is given whole lines, since a secret may have come in two pieces. */
  constructor(private readonly redact: (text: string) => string) {}

  /** Gives the messages that this piece completes, in their order. */
  add(piece: string): Message[] {
    this.tail = lastLines(this.redact(this.tail + piece), LONGEST_TEXT);
    const text = this.redact(this.unread + piece)
      .split(/\r?\n/)
      .map((line) => line.slice(0, LONGEST_LINE))
      .join('\n');
    const matches = FORMS.flatMap(([kind, form]) =>
      Array.from(text.matchAll(form), (match) => ({ kind, match })),
    );
    matches.sort((a, b) => a.match.index - b.match.index);
    const end = matches.reduce((most, { match }) => Math.max(most, match.index + match[0].length), 0);
    this.unread = lastLines(text.slice(end), KEPT_CHARS);
    return matches
      .map(({ kind, match }) => messageOf(kind, match))
      .filter(({ kind, headline }) => kind !== 'critical' || !OF_THE_TREE.test(headline));
  }
}

function messageOf(kind: MessageKind, { 0: text, groups = {} }: RegExpExecArray): Message {
  const { headline = '', where = '', sign = lastingPartOf(headline) } = groups;
  // A fault with a function is known by that, since its words may quote any value. A file alone has too many.
  const type = /\s/.test(where.replace(/ \(\d+\)$/, '')) ? /^[^:]*(?=:)/.exec(headline)?.[0] : undefined;
  const words = where === '' ? headline : (type ?? lastingPartOf(headline));
  const cause = `${words} ${where}`
    .replace(/[^\s"(]*\//g, '')
    .replace(/0x[\da-f]+|\d+/gi, '#')
    .replace(/[\s~^]+/g, ' ');
  return { kind, headline, cause, sign, text: text.trimEnd().slice(-LONGEST_TEXT) };
}

/** Up to the first value, path or mask. A class such as `Utf8Error` is none. */
function lastingPartOf(headline: string): string {
  const part = /^.+?(?=\s*(?:["'`/*]|(?<![\p{L}\p{N}])-?\d|$))/u.exec(headline)?.[0] ?? headline;
  return part.slice(0, 60).replace(/[\s:([]+$/, '') || headline;
}

function lastLines(text: string, most: number): string {
  return text.length <= most ? text : text.slice(-most).replace(/^.*\n(?=.)/, '');
}
