import type { Control, ControlWithValue } from '../../desktop/controls/controls.js';
import { contains } from '../../vision/geometry.js';
import type { Run } from '../run.js';
import { dotIn } from '../sight/controls.js';
import type { View } from '../sight/view.js';

/** The control as it is now. A program may have made it anew, in the same place or under the same name. */
export async function reread(control: Control, view: View, run: Run): Promise<ControlWithValue | undefined> {
  const now = await run.screen.trees.controls.read(control);
  if (now) return now;
  run.screen.forget();
  const { controls } = await view.controls({ roles: [control.role], window: control.window });
  const alike = controls.filter(({ window, label }) => window === control.window && label === control.label);
  const [namesake, another] = alike.filter(
    ({ label, name }) => label ?? (name !== '' && name === control.name),
  );
  const heir = alike.find(({ box }) => contains(box, dotIn(control.box))) ?? (another ? undefined : namesake);
  return heir && view.read(heir);
}
