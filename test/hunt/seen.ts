// How much of each widget shows, by the boxes that its program has logged.
import type { Box, Form, Widget } from './form.js';
import type { Log } from './program.js';

/**
 * `clipped`: its scroller shows enough of it to click. `sliver`: it shows less, or just nothing. `partly`: a part is covered.
 * `behind`: a modal dialog is open. `offscreen`: it is scrolled away. `gone`: it is hidden or transparent.
 */
type Exposure = 'clear' | 'clipped' | 'sliver' | 'partly' | 'covered' | 'behind' | 'offscreen' | 'gone';

/** A widget as it is now. */
export interface Seen extends Widget {
  name?: string;
  exposure: Exposure;
  /** From its parent outwards. */
  ancestors: Widget[];
}

const CLICKABLE_PX = 10;
/** Toolkits round, and differ on whether a border belongs to a box. */
const SLACK_PX = 2;
const VIEWS = ['scroller', 'table', 'drawnTable', 'list', 'listView'];

/** Its sides are negative where the boxes lie apart. */
function overlap(a: Box, b: Box) {
  return {
    width: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    height: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  };
}

export function see({ widgets }: Form, { states }: Log): Seen[] {
  const byId = new Map(widgets.map((widget) => [widget.id, widget]));
  const ancestorsOf = ({ parent }: Widget) =>
    parent ? [byId.get(parent), ...ancestorsOf(byId.get(parent))] : [];
  const showing = (type: string) => widgets.filter((one) => one.type === type && states.get(one.id).shown);

  function exposureOf(widget: Widget, ancestors: Widget[]): Exposure {
    const { shown, box } = states.get(widget.id) ?? {};
    if (!shown) return 'gone';
    if (showing('dialog').length > 0)
      return [widget, ...ancestors].some(({ type }) => type === 'dialog') ? 'clear' : 'behind';
    const view = ancestors.find(({ type }) => VIEWS.includes(type));
    const inView = view ? overlap(box, states.get(view.id).box).height : box.height;
    if (inView < -SLACK_PX || box.height === 0) return 'offscreen';
    const covers = showing('cover').filter((cover) => cover !== widget && !ancestors.includes(cover));
    const hidden = covers.map(({ id }) => overlap(box, states.get(id).box));
    if (hidden.some(({ width, height }) => width >= box.width && height >= box.height)) return 'covered';
    if (hidden.some(({ width, height }) => width > 0 && height > 0)) return 'partly';
    // A check box draws nothing above and below its tick and its words.
    if (inView < (widget.type === 'checkbox' ? box.height / 2 : CLICKABLE_PX)) return 'sliver';
    return inView < box.height ? 'clipped' : 'clear';
  }

  return widgets.map((widget) => {
    const ancestors = ancestorsOf(widget);
    const value = states.get(widget.id)?.value;
    const cells = widgets.filter(({ type, parent }) => type === 'cell' && parent === widget.id);
    const own = cells.length > 0 ? cells.map(({ text }) => text).join(' ') : widget.text;
    const name = widget.type === 'label' ? value : (byId.get(widget.label)?.text ?? own);
    return { ...widget, name, value, ancestors, exposure: exposureOf(widget, ancestors) };
  });
}

export const isWhole = ({ exposure }: Seen) => exposure === 'clear';
export const isReachable = ({ exposure }: Seen) => exposure === 'clear' || exposure === 'clipped';
export const isInSight = (one: Seen) => isReachable(one) || ['sliver', 'partly'].includes(one.exposure);
export const liesIn = (inner: Seen, outer: Seen) => inner.ancestors.some(({ id }) => id === outer.id);
