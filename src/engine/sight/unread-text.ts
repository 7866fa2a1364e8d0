// The tree as a witness against the picture: text that was not read may still be drawn on a control.
import { ITEM_ROLES, type Control } from '../../desktop/controls/controls.js';
import { quote } from '../../language/values.js';
import { marksIn } from '../../vision/fields.js';
import { centreOf, contains, dotAt, grown, intersection, type Box } from '../../vision/geometry.js';
import { phraseMatcher, plainText } from '../../vision/text/matching/phrase.js';
import type { Finding, Match, TextQuery } from '../../vision/vision.js';
import { Miss } from '../halt.js';
import { CAPTIONED, captionsIn, inDoubt } from './captions.js';
import { asRead, describeControl, nearestName } from './control-names.js';
import { showsAt } from './reach.js';
import type { Viewpoint } from './viewpoint.js';

/** An icon and the arrow beside it make fewer marks than this, and writing more. */
const FEWEST_MARKS = 3;
const BORDER = 2;
const SURE = 0.9;

/** Why a phrase that was not found in the region is not known to be absent. */
export async function doubtAboutText(
  phrase: string,
  finding: Finding,
  query: TextQuery & { readonly region: Box },
  viewpoint: Viewpoint,
): Promise<Miss | undefined> {
  const { run, view } = viewpoint;
  const complaint = `text ${quote(phrase)} could not be read`;
  if (finding.mayBeUnread) return new Miss(complaint, { code: 'UNSUPPORTED', detail: finding.reason });
  // Whoever asks for more confidence than the reading has is asking about the reading.
  if (!run.offers('controls') || query.confidence !== undefined) return undefined;

  const nearest = await finding.nearest();
  // A table is slow to list, so its items are asked for only if something like the phrase has been read.
  const { controls } = await view.controls({
    roles: ['label', ...CAPTIONED, ...(nearest ? ITEM_ROLES : [])],
  });
  const matcher = phraseMatcher(phrase, query);
  const hasPhrase = ({ name }: Control): boolean => {
    const words = plainText(asRead(name));
    return matcher(words).some(({ start, end }) => query.extent !== 'label' || end - start === words.length);
  };
  for (const control of controls.filter((each) => contains(query.region, each.box) && hasPhrase(each))) {
    if (!(await isDrawn(phrase, control, nearest, viewpoint)) || (await view.read(control))?.transparent)
      continue;
    if (await showsAt(control, centreOf(control.box), viewpoint))
      return inDoubt(
        control.box,
        complaint,
        `${describeControl(control)} is showing. Look for it by its "role" and "name"`,
      );
  }
  return undefined;
}

/** Either something like the phrase was read on the control, or it bears writing of which nothing was read. */
async function isDrawn(
  phrase: string,
  { box }: Control,
  nearest: Match | undefined,
  viewpoint: Viewpoint,
): Promise<boolean> {
  if (nearest && contains(box, dotAt(centreOf(nearest))))
    return !isPartOf(phrase, nearest) || runsOverLines(phrase, box, viewpoint);
  const inside = intersection(grown(box, -BORDER), box);
  if (!inside || inside.width < 1.5 * inside.height) return false;
  const marks = marksIn(await viewpoint.view.frame(), inside).length;
  if (marks < Math.max(FEWEST_MARKS, phrase.length / 2)) return false;
  const sure = (await captionsIn(box, viewpoint)).filter(({ confidence }) => confidence >= SURE);
  const isMisread = (caption: Match & { text: string }): boolean =>
    nearestName(phrase, [caption.text]) !== undefined && !isPartOf(phrase, caption);
  return sure.length === 0 || sure.some(isMisread);
}

/** The control's lines have the phrase between them, though the picture alone did not take them for one text. */
async function runsOverLines(phrase: string, box: Box, viewpoint: Viewpoint): Promise<boolean> {
  const lines = (await captionsIn(box, viewpoint)).toSorted((a, b) => a.y - b.y).map(({ text }) => text);
  return lines.length > 1 && phraseMatcher(phrase, {})(plainText(lines.join(' '))).length > 0;
}

/** The rest has been cut off, covered or left out for an ellipsis. */
function isPartOf(phrase: string, { text = '' }: Match): boolean {
  const [whole, read] = [plainText(phrase).toLowerCase(), text.toLowerCase()];
  return read.includes('..') || (read !== whole && (whole.startsWith(read) || whole.endsWith(read)));
}
