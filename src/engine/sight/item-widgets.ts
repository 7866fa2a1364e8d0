// In Qt a button may lie over an item of a view, and only the picture tells.
import type { Control, Hit } from '../../desktop/controls/controls.js';
import { quote } from '../../language/values.js';
import { looksCentred, surfaceAt } from '../../vision/fields.js';
import { hasEdgeIn } from '../../vision/pixels.js';
import { grown, intersection, rightOf, wholeOf, type Box, type Point } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { asRead } from './control-names.js';
import type { Viewpoint } from './viewpoint.js';

/** From the top of an item to the face of a button that fills it, above its caption. */
const FRAME = 2;
const SURE = 0.9;
/** In times its height. A narrower item may be a tile, with its own icon in the middle. */
const LINE = 4;
const FAINTEST_ICON = 24;

export async function widgetOver(
  item: Control,
  point: Point,
  viewpoint: Viewpoint,
): Promise<Hit | undefined> {
  // A cell with no words of its own is there for its widget.
  if (!item.isPainted || (item.name === '' && item.role === 'cell')) return undefined;
  return (await buttonAt(item, point, viewpoint)) ?? islandAt(item.box, point, await viewpoint.view.frame());
}

/** An item's own icon and words begin at one of its ends. What stands by itself in between may be a button's icon. */
function islandAt(item: Box, { x }: Point, frame: Frame): Hit | undefined {
  const inside = intersection(grown(item, -2 * FRAME), wholeOf(frame));
  if (!inside || item.width < LINE * item.height) return undefined;
  const gap = Math.ceil(item.height / 2);
  const hasInk = (from: number): boolean => {
    const strip = intersection({ ...inside, x: from - 1, width: gap + 1 }, inside);
    if (!strip) return false;
    return hasEdgeIn(frame, strip, FAINTEST_ICON);
  };
  let [left, right] = [x, x];
  while (hasInk(left - gap)) left--;
  while (hasInk(right)) right++;
  if (left === right || left < item.x + item.height || right > rightOf(item) - item.height) return undefined;
  const box = { ...item, x: left - gap, width: right - left + 2 * gap };
  return { on: 'other', what: 'something that is drawn in it', box };
}

/** A framed face at the point, with words in its middle that are not the item's. */
async function buttonAt(
  item: Control,
  point: Point,
  { view, run, signal }: Viewpoint,
): Promise<Hit | undefined> {
  const [frame, { box }] = [await view.frame(), item];
  const within = intersection(grown(box, FRAME), wholeOf(frame)) ?? box;
  const face = surfaceAt(frame, { x: point.x, y: box.y + Math.round(FRAME * view.scaleOf(item)) }, within);
  if (!face || face.height < box.height / 2 || !looksCentred(frame, face)) return undefined;
  const name = asRead(item.name).toLowerCase();
  const captions = await view.texts(face, { language: run.sequence.defaults.language, signal });
  const isOwn = (text: string): boolean =>
    (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['']).some((word) => name.includes(word));
  const [caption] = captions.some(({ text = '' }) => isOwn(text)) ? [] : captions;
  if (!caption || caption.confidence < SURE || !/\p{L}{2}/u.test(caption.text ?? '')) return undefined;
  return {
    on: 'other',
    what: `something that shows ${quote(caption.text ?? '')}`,
    box: grown(face, 2 * FRAME),
  };
}
