import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST, ROOT } from '../support/cli.js';

const FORMS = path.join(ROOT, 'test/controls/forms');
/** Debian's own, which is the one that has the toolkits. */
const PYTHON = '/usr/bin/python3';

export const COMMANDS = {
  'GTK 3': [PYTHON, path.join(FORMS, 'gtk.py'), '3'],
  'GTK 4': [PYTHON, path.join(FORMS, 'gtk.py'), '4'],
  'GTK 4.14': [path.join(ROOT, '.tools/bin/python-gtk-4.14'), path.join(FORMS, 'gtk.py'), '4'],
  'GTK 4.22': [path.join(ROOT, '.tools/bin/python-gtk-4.22'), path.join(FORMS, 'gtk.py'), '4'],
  Qt: [PYTHON, path.join(FORMS, 'qt.py')],
  'Qt WebEngine': [PYTHON, path.join(FORMS, 'qt-web.py')],
  'Qt WebEngine, unasked': [
    'env',
    '-u',
    'QTWEBENGINE_ENABLE_LINUX_ACCESSIBILITY',
    PYTHON,
    path.join(FORMS, 'qt-web.py'),
  ],
  WebKit: [PYTHON, path.join(FORMS, 'webkit.py')],
  'WebKit, in tabs': [PYTHON, path.join(FORMS, 'webkit.py'), 'tabs'],
  'Qt widgets': [PYTHON, path.join(FORMS, 'widgets.py'), 'qt'],
  'GTK widgets': [PYTHON, path.join(FORMS, 'widgets.py'), 'gtk'],
  astray: [PYTHON, path.join(FORMS, 'widgets.py'), 'astray'],
  Swing: ['java', path.join(FORMS, 'Swing.java')],
  Chromium: [path.join(FORMS, 'chromium.sh')],
  app: [path.join(FORMS, 'chromium.sh'), 'app.html'],
  'lists in GTK 3': [PYTHON, path.join(FORMS, 'lists-gtk.py'), '3'],
  'lists in GTK 4': ['env', 'GSK_RENDERER=cairo', PYTHON, path.join(FORMS, 'lists-gtk.py'), '4'],
  'lists in Qt': [PYTHON, path.join(FORMS, 'lists-qt.py')],
  'lists in Chromium': [path.join(FORMS, 'chromium.sh'), 'lists.html'],
  'traps in GTK 3': [PYTHON, path.join(FORMS, 'traps.py'), '3'],
  'traps in GTK 4': ['env', 'GSK_RENDERER=cairo', PYTHON, path.join(FORMS, 'traps.py'), '4'],
  'traps in Qt': [PYTHON, path.join(FORMS, 'traps.py'), 'qt'],
  'traps in Chromium': [path.join(FORMS, 'chromium.sh'), 'traps.html'],
  'fields in Chromium': [path.join(FORMS, 'chromium.sh'), 'fields.html'],
  'bars in Qt': [PYTHON, path.join(FORMS, 'traps.py'), 'qt-bars'],
  'windows in Qt': [PYTHON, path.join(FORMS, 'traps.py'), 'qt-windows'],
  'traps in Swing': ['java', path.join(FORMS, 'Traps.java')],
  'traps in Tk': ['wish', path.join(FORMS, 'traps.tcl')],
  'numbers in Tk': ['wish', path.join(FORMS, 'numbers.tcl')],
  Tk: ['wish', path.join(FORMS, 'form.tcl')],
  frames: ['env', 'GSK_RENDERER=cairo', PYTHON, path.join(FORMS, 'frames.py')],
  unkind: [PYTHON, path.join(FORMS, 'unkind.py')],
};

/** A session of the built library, on a virtual display. */
export async function openLibrarySession(options = {}) {
  const { openSession } = await import(pathToFileURL(path.join(DIST, 'library.js')).href);
  return openSession({
    display: 'virtual',
    include: path.join(import.meta.dirname, 'patience.yml'),
    ...options,
  });
}

/** With the program's window open. */
export async function openForm(program: keyof typeof COMMANDS, options = {}) {
  const session = await openLibrarySession(options);
  await session.run([
    {
      launch: ['sh', '-c', 'exec "$@" > "$tempDir/output" 2>&1', 'sh', ...COMMANDS[program]],
    },
    { focus: 'Order form', timeoutMs: 30_000 },
  ]);
  return session;
}

export const printed = (line: string) => ({ expect: { file: '${tempDir}/output', contains: line } });

/** The error of a step that is meant to fail. */
export async function failure(session, step, timeoutMs = 900) {
  const error = await session.run({ timeoutMs, ...step }).then(
    () => new Error(`this passed: ${JSON.stringify(step)}`),
    (error) => error,
  );
  if (!error.code) throw error;
  return error;
}
