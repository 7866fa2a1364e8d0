// The controls that are kept as evidence. On a real desktop, the windows of other programs are none of a report's business.
import { ALL_ROLES, SECRET_LABEL } from '../../desktop/controls/controls.js';
import type { DesktopWindow } from '../../desktop/desktop.js';
import type { Tree } from '../events.js';
import type { Run } from '../run.js';
import { shownName } from './control-names.js';

/** Costs nothing, since it asks no program. */
export function knownTree({ screen }: Run): Tree | undefined {
  const controls = screen.hasControls ? [...screen.trees.known.values()] : [];
  return controls.length > 0 ? { windows: inQuestion(screen.lastWindows), controls } : undefined;
}

/** With the values, but for a password that is being shown, and a secret that its field may have cut or changed. */
export async function wholeTree({ screen, secretFields }: Run): Promise<Tree | undefined> {
  if (!screen.hasControls) return undefined;
  screen.forget();
  const view = screen.view();
  const windows = inQuestion(await view.windows());
  const listed = (await view.controls({ roles: ALL_ROLES, withIds: true, withDescriptions: true })).controls;
  const controls = listed.map(async (control) => {
    if (secretFields.has(control.key)) return { ...control, value: '***' };
    const isSecret = control.role === 'textbox' && SECRET_LABEL.test(shownName(control));
    const isRead = !isSecret && windows.some(({ id }) => id === control.window);
    return (isRead ? await view.read(control) : undefined) ?? control;
  });
  return listed.length > 0 ? { windows, controls: await Promise.all(controls) } : undefined;
}

function inQuestion(windows: readonly DesktopWindow[]): DesktopWindow[] {
  const front = windows.find(({ active }) => active) ?? windows[0];
  return windows.filter(
    (window) => window === front || (window.pid !== undefined && window.pid === front?.pid),
  );
}
