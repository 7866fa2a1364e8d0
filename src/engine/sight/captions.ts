// The picture as a witness against the tree: a name that no control has may still be written on the screen.
import { distance } from 'fastest-levenshtein';
import { ROLES, type Control, type Role } from '../../desktop/controls/controls.js';
import { quote } from '../../language/values.js';
import {
  boxAround,
  centreOf,
  contains,
  dotAt,
  intersection,
  wholeOf,
  type Box,
} from '../../vision/geometry.js';
import type { Match } from '../../vision/vision.js';
import { Miss } from '../halt.js';
import { asRead, describeControl, hasName, isSameName, namesOf } from './control-names.js';
import { showsAt } from './reach.js';
import type { Viewpoint } from './viewpoint.js';

/** The words on these say what they are. Those on a field or a row say what it holds. */
export const CAPTIONED: readonly Role[] = ['button', 'checkbox', 'radio', 'link', 'menuitem', 'tab'];
/** A caption that differs from its control's name in no more than this share of its letters is that name, misread. */
const MISREAD = 0.35;

/** The labels in a box, each without the tick, the icon or the arrow that may be read as a part of it. */
export async function captionsIn(
  box: Box,
  { view, run, signal }: Viewpoint,
): Promise<(Match & { text: string })[]> {
  const labels = await view.texts(box, { language: run.sequence.defaults.language, signal });
  return labels
    .map((label) => ({
      ...label,
      text: (label.text ?? '').replace(/^[^\p{L}\p{N}]+ | [^\p{L}\p{N}]+$/gu, ''),
    }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

interface Testimony {
  readonly found: readonly Control[];
  readonly doubt?: Miss;
}

/**
 * What the picture says of a name that none of the controls has.
 * @param unexplained Popups and views whose contents are in no tree.
 */
export async function askPicture(
  name: string | undefined,
  controls: readonly Control[],
  unexplained: readonly Box[],
  roles: readonly Role[],
  viewpoint: Viewpoint,
): Promise<Testimony> {
  const { isQuick, view, run } = viewpoint;
  // While the screen still changes, what is waited for is far likelier to be on its way.
  if (isQuick && view.takenAt < run.screen.changedAt + run.times.moment) return { found: [] };
  const { found, doubt }: Testimony =
    name === undefined ? { found: [] } : await byCaption(name, controls, viewpoint);
  // With no name to go by, a popup may still be the menu that is asked about.
  const popups = roles.includes('menuitem') ? await view.popups() : [];
  const areas = unexplained.filter(
    (area) => name !== undefined || popups.some((popup) => contains(popup, area)),
  );
  return { found, doubt: doubt ?? (await doubtIn(areas, name, viewpoint)) };
}

/** Those of the controls that go by another name in the tree, and show this one. */
export async function byCaption(
  name: string,
  controls: readonly Control[],
  viewpoint: Viewpoint,
): Promise<Testimony> {
  const { view, run, signal, isQuick } = viewpoint;
  const frame = await view.frame();
  const goal = asRead(name);
  const others = controls.filter(
    (control) => CAPTIONED.includes(control.role) && !mayBeMisread(control, goal),
  );
  const region = others.length > 0 && intersection(boxAround(others.map(({ box }) => box)), wholeOf(frame));
  if (!region) return { found: [] };
  const query = { region, quick: true, language: run.sequence.defaults.language, signal };
  const finding = await run.vision.findText(frame, goal, query);
  // The caption may have been misread, and the second reader is worth asking about one that is nearly the name.
  const nearest = finding.matches.length > 0 || isQuick ? undefined : await finding.nearest();
  const matches = nearest && isNearly(nearest.text ?? '', goal) ? [nearest] : finding.matches;

  let unclear: Control | undefined;
  const showing: Control[] = [];
  for (const control of others) {
    const match = matches.find((each) => contains(control.box, dotAt(centreOf(each))));
    const box = match && intersection(control.box, region);
    if (!box || !(await showsAt(control, centreOf(match), viewpoint))) continue;
    const captions = await captionsIn(box, viewpoint);
    if (captions.some(({ text }) => isSameName(text, goal))) showing.push(control);
    else if (captions.some(({ text }) => isNearly(text, goal) && !mayBeMisread(control, text)))
      unclear = control;
  }
  // "Save" may be all that a cover or a narrow place has left of "Save all".
  const mayBeCut = (control: Control): boolean =>
    namesOf(control).some((own) => own.startsWith(goal) || own.endsWith(goal));
  const cut = showing.find(mayBeCut);
  return {
    found: showing.filter((control) => !mayBeCut(control)),
    doubt: cut
      ? inDoubt(cut.box, `${describeControl(cut)} shows only ${quote(goal)}`, 'use its whole name, or "text"')
      : unclear &&
        inDoubt(
          unclear.box,
          `the caption of ${describeControl(unclear)} could not be told from ${quote(goal)}`,
          'use that name',
        ),
  };
}

async function doubtIn(
  areas: readonly Box[],
  name: string | undefined,
  viewpoint: Viewpoint,
): Promise<Miss | undefined> {
  const { view, run, signal, isQuick } = viewpoint;
  const query = { quick: isQuick, language: run.sequence.defaults.language, signal };
  const frame = await view.frame();
  for (const region of areas) {
    if (
      name !== undefined &&
      (await run.vision.findText(frame, asRead(name), { ...query, region })).matches.length === 0
    )
      continue;
    const shown = (await captionsIn(region, viewpoint)).find(
      ({ text }) => name === undefined || isSameName(text, name),
    );
    if (!shown) continue;
    // A control of another role may lie over the view.
    const { controls } = await view.controls({ roles: ROLES });
    if (
      controls.some(
        (control) => hasName(control, shown.text) && contains(control.box, dotAt(centreOf(shown))),
      )
    )
      continue;
    const complaint = `the popup or view that shows ${quote(shown.text)} gave no accessibility tree`;
    return inDoubt(shown, complaint, 'use "text" or "menu" there');
  }
  return undefined;
}

export function inDoubt({ x, y, width, height }: Box, complaint: string, detail: string): Miss {
  const evidence = { candidates: [{ x, y, width, height, confidence: 1 }] };
  // It may be a tooltip, or the look of what is hovered over.
  return new Miss(complaint, {
    code: 'UNSUPPORTED',
    detail,
    mayBeHidden: true,
    evidence: () => Promise.resolve(evidence),
  });
}

function mayBeMisread(control: Control, caption: string): boolean {
  return namesOf(control).some((own) => isNearly(own, caption));
}

function isNearly(text: string, caption: string): boolean {
  return distance(text.toLowerCase(), caption.toLowerCase()) <= Math.max(1, MISREAD * caption.length);
}

/** Those of the controls whose `_` or `&` is an access key's mark, if the name needs it to be, and is not drawn. */
export async function withoutDrawnMarks(
  name: string,
  controls: readonly Control[],
  { view, run, signal }: Viewpoint,
): Promise<Control[]> {
  const drawsMark = async (control: Control): Promise<boolean> => {
    const written = [control.name, control.label ?? ''].map(asRead);
    const marked = written.find((each) => isSameName(each.replace(/[_&]/, ''), name));
    if (!marked || control.offscreen || written.some((each) => isSameName(each, name))) return false;
    const region = CAPTIONED.includes(control.role) ? control.box : undefined;
    const query = { region, language: run.sequence.defaults.language, signal };
    return (await run.vision.findText(await view.frame(), marked, query)).matches.length > 0;
  };
  const drawn = await Promise.all(controls.map(drawsMark));
  return controls.filter((_, at) => !drawn[at]);
}
