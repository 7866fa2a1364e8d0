// The list of suggestions that a `fill` leaves open. It hides what lies below the field, and takes the next click
// for itself, so it is closed before a step that is meant for anything else.
import type { Step, Target } from '../../language/model.js';
import { contains, dotAt, grown, intersection, type Box } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { Miss } from '../halt.js';
import type { Run } from '../run.js';
import { aimAt } from '../sight/aim.js';
import { isControl } from '../sight/controls.js';
import { search } from '../sight/search.js';
import { View, type Scene } from '../sight/view.js';
import type { Viewpoint } from '../sight/viewpoint.js';
import type { StepAttempt } from '../step-attempt.js';
import { act } from './act.js';
import { clicking } from './gestures.js';

interface Suggestions {
  readonly field: Target;
  readonly popup: Box;
  /** The screen before the field was typed in. */
  readonly before: Frame;
}

/** A field's popup opens no further from it than this. */
const GAP = 16;

const leftOpen = new WeakMap<Run, Suggestions>();

export async function noteSuggestions(run: Run, field: Target, box: Box, before: Frame): Promise<void> {
  const popup = (await run.screen.view().popups()).find((each) => intersection(each, grown(box, GAP)));
  if (popup) leftOpen.set(run, { field, popup, before });
}

export async function leaveSuggestions(step: Step, attempt: StepAttempt): Promise<void> {
  const { run } = attempt.context;
  const suggestions = leftOpen.get(run);
  const target =
    'field' in step
      ? step.field
      : 'target' in step
        ? step.target
        : step.kind === 'drag'
          ? step.from
          : undefined;
  if (!suggestions || (!target && step.kind !== 'menu')) return;
  const isInTheWay = await attempt.lookAside(async (viewpoint) => {
    // It may have grown or shrunk since.
    const popup = (await viewpoint.view.popups()).find(
      ({ x, y }) => x === suggestions.popup.x && y === suggestions.popup.y,
    );
    if (!popup) leftOpen.delete(run);
    return (
      !!popup && (!target || 'field' in step || isMeantForOther(target, { ...suggestions, popup }, viewpoint))
    );
  });
  if (isInTheWay !== true) return;
  leftOpen.delete(run);
  // Escape would close the dialog, if the popup were only a tooltip.
  await act(clicking(suggestions.field), attempt);
}

/** What is nowhere yet may be a suggestion that is still to come. */
async function isMeantForOther(
  target: Target,
  { popup, before }: Suggestions,
  viewpoint: Viewpoint,
): Promise<boolean> {
  const aim = await aimAt(target, viewpoint);
  if (!(aim instanceof Miss)) return !contains(popup, dotAt(aim.point));
  if (target.kind === 'point') return false;
  const { view, run } = viewpoint;
  const scene: Scene = { frame: before, windows: await view.windows(), layers: [], controls: [] };
  // The popup takes the wheel too, so what is scrolled away counts.
  const unhidden = target.kind === 'role' ? { offscreen: true } : { view: View.of(scene, run.vision) };
  const found = await search(target, { ...viewpoint, ...unhidden });
  return (
    !(found instanceof Miss) && found.matches.some((match) => !isControl(match) || !match.control.inPopup)
  );
}
