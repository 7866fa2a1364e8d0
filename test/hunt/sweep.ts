// Checks Sightloop against itself on a real program's screens: all that `look` prints must work as a target, and what
// the picture shows must not be absent from the tree.
import { type Box, contains, intersection } from '../../src/vision/geometry.js';
import { openLibrarySession } from '../controls/forms.js';
import type { RealProgram } from './real-programs.js';

export interface Check {
  /** `printed`: a control, by what `look` says of it. `caption`: a control or a new line of a popup, by its words. */
  by: 'printed' | 'caption';
  condition: object;
  answer: 'found' | 'no answer' | 'absent';
  message?: string;
}

const PATIENCE_MS = 60_000;
const OFFLINE = ['unshare', '--map-current-user', '--net'];
/** A reading that is less sure may be a misreading, which is rightly absent. */
const SURE = 0.95;
const SHORTCUT = /(Ctrl|Alt|Shift) ?[+-]/;
const WITH_CAPTION = ['button', 'tab', 'menuitem'];

export const isFault = ({ by, answer }: Check) =>
  answer === 'absent' || (answer === 'no answer' && by === 'printed');

const boxOf = ({ x, y, width, height }: Box) => ({ x, y, width, height });
const isWords = ({ text, confidence }) =>
  confidence >= SURE && /^\p{L}{3}/u.test(text) && !SHORTCUT.test(text);

/** The region keeps a twin from answering for it. */
function asPrinted({ x, y, width, height, name, value, ...rest }) {
  const literal = (text: string) => text.replaceAll('${', '$${');
  return {
    ...rest,
    ...(name && { name: literal(name) }),
    ...(value && { value: literal(value) }),
    region: { x, y, width, height },
  };
}

/** `look` does not say what is covered, so words that may be those of a menu or a dialog above the control are left out. */
function captionsOf({ windows, controls, texts }) {
  return controls.flatMap((control) => {
    const caption = texts.find((text) => contains(control, text));
    if (!WITH_CAPTION.includes(control.role) || !caption || !isWords(caption)) return [];
    // A part of its name is what a cover or a narrow place has left of it.
    if (control.name !== caption.text && control.name.includes(caption.text)) return [];
    const isRival = (other) =>
      intersection(other, caption) &&
      !contains(control, other) &&
      (other.role === 'menuitem' || other.name === caption.text);
    const isUnderDialog =
      windows.length > 1 && intersection(windows[0], caption) && control.name !== caption.text;
    return isUnderDialog || controls.some(isRival)
      ? []
      : { role: control.role, name: caption.text, region: boxOf(control) };
  });
}

/** The words of a menu that has just opened, which no control accounts for. */
function newLinesOf({ controls, texts }, before) {
  const isNew = ({ text }) => before.texts.every((old) => !old.text.includes(text));
  const newControls = controls.filter((control) =>
    before.controls.every((old) => old.role !== control.role || old.name !== control.name),
  );
  return texts
    .filter((text) => isWords(text) && isNew(text) && !newControls.some((one) => intersection(one, text)))
    .map(({ text }) => ({ role: 'menuitem', name: text }));
}

async function ask(session, by: Check['by'], condition: object): Promise<Check> {
  try {
    if (await session.holds(condition)) return { by, condition, answer: 'found' };
    const isAbsent = await session.holds({ ...condition, mode: 'absent' });
    return { by, condition, answer: isAbsent ? 'absent' : 'no answer' };
  } catch (error) {
    if (error.code !== 'UNSUPPORTED') throw error;
    return { by, condition, answer: 'no answer', message: error.message };
  }
}

function questionsOn(look, beforeMenu?): [Check['by'], object][] {
  const captions = [...captionsOf(look), ...(beforeMenu ? newLinesOf(look, beforeMenu) : [])];
  return [
    ...look.controls.map((control) => ['printed', asPrinted(control)]),
    ...captions.map((caption) => ['caption', caption]),
  ];
}

export async function* sweep({ launch, ready, next, showsMenu }: RealProgram, isOffline: boolean) {
  const session = await openLibrarySession({ size: '1400x900', include: undefined });
  const command = [...(isOffline ? [] : OFFLINE), 'sh', '-c', `exec ${launch}`];
  const screens = [[{ launch: command }, { expect: ready }], ...next];
  try {
    let before;
    for (const [index, steps] of screens.entries()) {
      await session.run([...steps.map((step) => ({ ...step, timeoutMs: PATIENCE_MS })), { sleep: 2000 }]);
      const look = await session.look();
      const beforeMenu = showsMenu && index === 1 ? before : undefined;
      const checks: Check[] = [];
      for (const [by, condition] of questionsOn(look, beforeMenu))
        checks.push(await ask(session, by, condition));
      // A program may have changed its screen by itself meanwhile.
      const stillOpen = JSON.stringify(questionsOn(await session.look(), beforeMenu));
      yield {
        png: look.png,
        checks: checks.filter(
          (check) => !isFault(check) || stillOpen.includes(JSON.stringify(check.condition)),
        ),
      };
      before = look;
    }
  } finally {
    await session.close();
  }
}
