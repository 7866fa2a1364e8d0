// "Save" is a whole word of "Don't Save" too, but a press there would do something else.
import type { TextSearch } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { looksCentred, surfaceAt } from '../../vision/fields.js';
import {
  centreOf,
  contains,
  dotAt,
  grown,
  intersection,
  wholeOf,
  type Box,
  type Point,
} from '../../vision/geometry.js';
import { clearPointOn } from '../../vision/clear-point.js';
import type { Match } from '../../vision/vision.js';
import { CAPTIONED, captionsIn } from './captions.js';
import { asRead } from './control-names.js';
import type { Obstacle } from './finder.js';
import type { Viewpoint } from './viewpoint.js';

/** In heights of its words. A face that is higher is a panel or a card. */
const HIGHEST_BUTTON = 5;
/** From the top of the words to the face above them. */
const CLEARANCE = 2;
/** A lone letter or a sign is how an icon reads. */
const WORD = /\p{L}{2,}|\p{N}+/gu;

export async function pointOnText(
  match: Match,
  { isPartMeant, offset }: TextSearch,
  viewpoint: Viewpoint,
): Promise<Point | Obstacle> {
  const isWhole = match.wholeLabel !== false || isPartMeant === true || offset !== undefined;
  const box = isWhole ? undefined : await pressableAround(match, viewpoint);
  const captions = box ? await captionsIn(box, viewpoint) : [];
  const caption = captions.find((each) => contains(grown(each, CLEARANCE), dotAt(centreOf(match))));
  const wordsIn = (text = ''): number => text.match(WORD)?.length ?? 0;
  if (!caption || wordsIn(caption.text) <= wordsIn(match.text))
    return clearPointOn(await viewpoint.view.frame(), match);
  return {
    detail: `it is only a part of the caption ${quote(caption.text)}. Write all of that, or add "exact: false"`,
    rulesOut: false,
    box,
  };
}

/** The menu or the button that the words are on. */
async function pressableAround(words: Match, { view, run }: Viewpoint): Promise<Box | undefined> {
  const [frame, middle] = [await view.frame(), dotAt(centreOf(words))];
  const popup = (await view.popups()).find((box) => contains(box, middle));
  const { controls } = run.offers('controls') ? await view.controls({ roles: CAPTIONED }) : { controls: [] };
  const named = controls.find(
    ({ role, name, box }) =>
      (role === 'button' || role === 'menuitem') &&
      contains(box, middle) &&
      asRead(name)
        .toLowerCase()
        .includes((words.text ?? '').toLowerCase()),
  );
  const known = named?.box ?? popup;
  if (known) return intersection(known, wholeOf(frame));
  const line = { ...grown(words, 0, HIGHEST_BUTTON * words.height), x: 0, width: frame.width };
  const above = { x: middle.x, y: words.y - CLEARANCE };
  const face = surfaceAt(frame, above, intersection(line, wholeOf(frame)) ?? line);
  const isButton = face && face.height <= HIGHEST_BUTTON * words.height && contains(face, middle);
  return isButton && looksCentred(frame, face, 0) ? face : undefined;
}
