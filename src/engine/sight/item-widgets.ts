// In Qt a button may lie over an item of a view, and only the picture tells.
import type { Control, Hit } from '../../desktop/controls/controls.js';
import { quote } from '../../language/values.js';
import { looksCentred, surfaceAt } from '../../vision/fields.js';
import { grown, intersection, wholeOf, type Point } from '../../vision/geometry.js';
import { asRead } from './control-names.js';
import type { Viewpoint } from './viewpoint.js';

/** From the top of an item to the face of a button that fills it, above its caption. */
const FRAME = 2;
const SURE = 0.9;

/** A framed face at the point, with words in its middle that are not the item's. */
export async function widgetOver(
  item: Control,
  point: Point,
  { view, run, signal }: Viewpoint,
): Promise<Hit | undefined> {
  if (!item.isPainted || item.name === '') return undefined;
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
