// WebKit's page is another process's, and claims to show wherever its widget is: behind a tab, too, or hidden.
// So its tree is used only if it is the one page that can be in front, and the picture has its words where it says.
import { intersection, type Box } from '../../vision/geometry.js';
import { Ink } from './ink.js';
import type { Spot } from './spot.js';

const INK_CONTRAST = 24;

export async function isBehindTab({ lineage }: Spot): Promise<boolean> {
  const tabs = await Promise.all(
    lineage.filter(({ kind }) => kind === 'tab').map(({ node }) => node.states()),
  );
  return tabs.some(({ selected }) => !selected);
}

/** Some may lie under a dialog of the page's own. */
export async function areDrawn(captions: readonly { spot: Spot; box: Box }[]): Promise<boolean> {
  const open = captions.filter(({ spot, box }) => !spot.covers.some((cover) => intersection(cover, box)));
  const frame = await open[0]?.spot.screen.picture();
  const drawn = open.filter(({ spot, box }) => {
    const ink = frame && new Ink(frame, box, INK_CONTRAST);
    if (!ink?.amountIn(box)) return false;
    const { left, right } = ink.marginsIn(box);
    return spot.role !== 'label' || Math.max(left, right) < box.height / 2;
  });
  return drawn.length > open.length / 3;
}
