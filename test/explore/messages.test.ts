import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FaultLog } from '../../src/explore/fault-log.js';
import { MessageReader } from '../../src/explore/messages.js';
import { folderWith } from '../support/folder.js';

const read = (...pieces: string[]) => {
  const reader = new MessageReader(String);
  return pieces.flatMap((piece) => reader.add(piece));
};
const printedBy = (command: string[], files: Record<string, string>) =>
  spawnSync(command[0], command.slice(1), { cwd: folderWith(files), encoding: 'utf8' }).stderr;
const python = (source: string, argument = '') =>
  printedBy(['python3', 'a.py', argument], { 'a.py': source });

const PARSING = 'import sys\ndef parse(text):\n    return int(text)\nparse(sys.argv[1])\n';

test('one Python fault has one cause, in any folder and with any value', () => {
  const [[first], [second]] = [read(python(PARSING, 'abc')), read(python(`\n\n${PARSING}`, '1.5'))];
  expect(first).toMatchObject({ kind: 'error', sign: 'ValueError: invalid literal for int() with base' });
  expect(first.headline).toContain("'abc'");
  expect(second.cause).toBe(first.cause);
  expect(read(python(PARSING.replaceAll('parse', 'other')))[0].cause).not.toBe(first.cause);
});

test('an exception that leads to another is one message, and so is a recursion', () => {
  expect(read(python('try:\n    1 / 0\nexcept Exception:\n    {}["key"]\n'))).toMatchObject([
    { sign: 'KeyError' },
  ]);
  expect(read(python('def f():\n    f()\nf()\n'))).toMatchObject([
    { headline: expect.stringMatching(/^RecursionError/) },
  ]);
});

test('what Node and Java print for an uncaught exception is an error', () => {
  const node = printedBy([process.execPath, 'a.cjs'], { 'a.cjs': 'null.size;\n' });
  expect(read(node)).toMatchObject([
    { kind: 'error', sign: 'TypeError: Cannot read properties of null (reading' },
  ]);
  const source = 'class A { public static void main(String[] a) { Integer.parseInt("x"); } }';
  const java = printedBy(['java', '-XX:TieredStopAtLevel=1', 'A.java'], { 'A.java': source });
  expect(read(java)).toMatchObject([
    { kind: 'error', cause: expect.stringMatching(/NumberFormatException at A.main/) },
  ]);
});

const SAMPLES = [
  [
    'error',
    "thread 'main' panicked at src/main.rs:4:5:\nindex out of bounds: the len is 0 but the index is 3\n",
  ],
  ['error', "thread 'main' panicked at 'no such page', src/main.rs:4:5\n"],
  ['error', "qrc:/Main.qml:12: TypeError: Cannot read property 'width' of null\n"],
  [
    'error',
    '[12:12:0101/1.2:INFO:CONSOLE(7)] "Uncaught ReferenceError: x is not defined", source: file:///a/b.js (7)\n',
  ],
  ['error', 'list.c:9:3: runtime error: signed integer overflow: 2147483647 + 1\n'],
  [
    'error',
    '==71==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020 at pc 0x55\n    #0 0x55 in draw a.c:9\nSUMMARY: AddressSanitizer: heap-use-after-free a.c:9 in draw\n',
  ],
  [
    'critical',
    "(app:71): Gtk-CRITICAL **: 10:11:12.130: gtk_widget_show: assertion 'GTK_IS_WIDGET (widget)' failed\n",
  ],
  ['critical', 'QPainter::begin: Paint device returned engine == 0, type: 2\n'],
  ['fatal', "app: list.c:9: take: Assertion `list != NULL' failed.\n"],
  ['fatal', "terminate called after throwing an instance of 'std::out_of_range'\n"],
];

test.each(SAMPLES)('a message of kind %s is read once, wherever it is cut: %s', (kind, text) => {
  const [whole, ...more] = read(`loading\n${text}done\n`);
  expect([whole.kind, more]).toEqual([kind, []]);
  expect(text).toContain(whole.sign);
  fc.assert(
    fc.property(fc.nat(text.length), (cut) => {
      expect(read(text.slice(0, cut), text.slice(cut), 'done\n')).toEqual([whole]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('warnings, errors that were handled, and what reading the tree causes are no messages', () => {
  const lines = [
    '(app:71): Gtk-WARNING **: 10:11:12.130: Theme parsing error',
    "(app:71): Gtk-CRITICAL **: 10:11:12.130: gtk_notebook_get_tab_label: assertion 'list != NULL' failed",
    'QAccessibleTable::cellAt: invalid index',
    'QStandardPaths: XDG_RUNTIME_DIR not set',
    'Error: could not connect\n    at connect (a.js:1:1)',
    'java.io.IOException: closed\n\tat A.main(A.java:1)',
  ];
  expect(read(`${lines.join('\n')}\n`)).toEqual([]);
});

test('a secret that comes in two pieces is masked', () => {
  const reader = new MessageReader((text) => text.replaceAll('hunter22', '***'));
  const messages = ['a.qml:1: TypeError: hunt', 'er22\n'].flatMap((piece) => reader.add(piece));
  expect(JSON.stringify([messages, reader.tail])).not.toContain('hunt');
  expect(messages).toHaveLength(1);
});

test('the exception that a program dies of is the cause of its crash, and no finding of its own', () => {
  const log = new FaultLog(String);
  log.addOutput('program', python(PARSING));
  log.addEnding({ kind: 'crash', how: 'exited with status 1' });
  log.conclude([]);
  log.conclude([]);
  expect(log.all).toMatchObject([
    { kind: 'crash', isBare: false, headline: expect.stringMatching(/^ValueError/) },
  ]);
});

test('two faults in one file of QML are two', () => {
  const lines = [
    "a.qml:12: TypeError: Cannot read property 'x' of null\n",
    "a.qml:40: TypeError: Property 'save' is no function\n",
  ];
  expect(new Set(read(...lines).map(({ cause }) => cause)).size).toBe(2);
});

test('an error is found after any number of criticals, and its check is not met by another line', () => {
  const log = new FaultLog(String);
  for (let length = 1; length < 70; length++)
    log.addOutput('program', `CRITICAL **: no ${'x'.repeat(length)}\n`);
  log.addOutput('program', `ignoring KeyError: 'theme'\n${python('{}["total"]')}`);
  log.conclude([]);
  expect(log.all.at(-1).check).toEqual({
    expect: { output: 'program', contains: "KeyError: 'total'", mode: 'absent' },
  });
});

test('endless different messages and endless lines stay within bounds', () => {
  const log = new FaultLog(String);
  for (let round = 0; round < 20; round++) {
    const names = Array.from({ length: 200 }, (_, index) =>
      (round * 200 + index).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]),
    );
    log.addOutput(
      'program',
      `${names.map((name) => `${name}.qml:1: TypeError: x\n`).join('')}${'x'.repeat(500_000)}\n`,
    );
    log.conclude([]);
  }
  expect(log.all).toHaveLength(50);
  expect(log.output.length).toBeLessThanOrEqual(8000);
});
