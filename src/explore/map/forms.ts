// Which button makes a form count.
import { bottomOf } from '../../vision/geometry.js';
import { isDeadly, type Anchor, type Move } from './atlas.js';
import { HIGHEST_LINE, type Widget } from './front.js';

export type InView = ReadonlyMap<Anchor, Widget>;

/** The likeliest first. */
// prettier-ignore
const COMMITS = ['ok', 'apply', 'save', 'done', 'add', 'create', 'submit', 'set', 'rename', 'find', 'search', 'go', 'run', 'next', 'finish'];
const LEAVING = /^(cancel|close|quit|exit|help|)$/i;

/** By its name. In a main window, one above all the fields is on a toolbar, and has nothing to do with them. */
export function commitIn(inView: InView): Move | undefined {
  const fields = [...inView].filter(([{ moves }]) => [...moves.values()].some(({ slot }) => slot));
  const top = Math.min(...fields.map(([, { box }]) => box.y));
  const rankOf = ({ name }: Move): number => COMMITS.indexOf(name.toLowerCase());
  return buttonsIn(inView, ({ box }, { place }) => place.isDialog || bottomOf(box) > top)
    .filter((move) => rankOf(move) >= 0)
    .sort((a, b) => rankOf(a) - rankOf(b))[0];
}

/** The button that is likeliest to use what has been put into a field. */
export function buttonFor(anchor: Anchor, inView: InView): Move | undefined {
  const field = inView.get(anchor)?.box;
  if (!field || (field.height > HIGHEST_LINE && !anchor.place.isDialog)) return undefined;
  const isAfter = ({ box }: Widget): boolean =>
    box.y >= bottomOf(field) || (box.x > field.x && bottomOf(box) > field.y);
  const staysHere = (move: Move): boolean =>
    !LEAVING.test(move.name) &&
    !move.hasQuit &&
    !isDeadly(move) &&
    [...move.reveals].every(({ place }) => place === anchor.place);
  return commitIn(inView) ?? buttonsIn(inView, isAfter).find(staysHere);
}

function buttonsIn(inView: InView, fits: (widget: Widget, anchor: Anchor) => boolean): Move[] {
  return [...inView].flatMap(([anchor, widget]) =>
    ['button', 'text'].includes(widget.role) && !widget.hasTick && fits(widget, anchor)
      ? (anchor.moves.get('click') ?? [])
      : [],
  );
}
