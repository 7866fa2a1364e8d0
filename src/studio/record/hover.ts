// Some buttons are drawn only while the pointer is on their row.
import type { Role } from '../../desktop/controls/controls.js';
import { mayBeTransparent } from '../../desktop/controls/transparency.js';
import type { Written } from '../../language/write.js';
import { controlProposal, pointIn } from '../../session/targets/propose.js';
import { controlAt, treeOf, type Scene } from '../../session/targets/scene.js';
import type { Point } from '../../vision/geometry.js';
import type { Vision } from '../../vision/vision.js';
import { isRedrawn } from './trail.js';

const ITEMS: readonly Role[] = ['row', 'listitem', 'treeitem'];

/** The target of the `hover` that must come before a step at the point. Nothing if the control there shows without one. */
export async function hoverThatReveals(
  scene: Scene,
  point: Point,
  vision: Vision,
): Promise<Written | undefined> {
  const control = controlAt(scene, point);
  if (!control || control.inPopup || mayBeTransparent(control, scene.frame)) return undefined;
  const tree = treeOf(scene, control.window);
  const item = tree.around(control).findLast(({ role }) => ITEMS.includes(role));
  const frame = item ? scene.beforeEntering?.(item.box) : scene.unhovered;
  if (!frame || !mayBeTransparent(control, frame)) return undefined;
  if (!item) return pointIn(scene, point);
  // The whole row may be new.
  const words = tree.inside(item).find(({ role, name }) => role !== 'button' && name !== '');
  if (words && isRedrawn(frame, scene.frame, words.box)) return undefined;
  const before = { ...scene, frame, controls: scene.controls.filter((each) => each !== control) };
  return (await controlProposal(item, before, vision)) ?? pointIn(scene, point);
}
