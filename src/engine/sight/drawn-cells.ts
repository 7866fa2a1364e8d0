// The picture serves for a table whose rows are in no tree. It tells their words and places, and nothing else.
import { ROLES, type Control, type ControlList } from '../../desktop/controls/controls.js';
import { quote } from '../../language/values.js';
import { centreOf, contains, dotAt, grown, type Box } from '../../vision/geometry.js';
import type { Miss } from '../halt.js';
import { captionsIn, inDoubt } from './captions.js';
import type { Where } from './finder.js';
import { showsAt } from './reach.js';
import type { Viewpoint } from './viewpoint.js';

export interface DrawnCell extends Control {
  /** The edge of its table or an ellipsis may have left only a part of its words. */
  readonly mayBeCut: boolean;
}

/** The words of a whole cell keep at least so far from the edge of their table. */
const MARGIN = 1;

export async function drawnCells(
  { unexplained }: ControlList,
  { region, window, within }: Where,
  viewpoint: Viewpoint,
): Promise<DrawnCell[]> {
  if (unexplained.length === 0) return [];
  const { controls } = await viewpoint.view.controls({ roles: ROLES, window: window?.id });
  const tables = controls.filter(
    ({ role, box, key, ancestors }) =>
      role === 'table' &&
      unexplained.some((area) => contains(area, box) && contains(box, area)) &&
      (!within || [...ancestors, key].some((each) => within.has(each))),
  );
  const cells: DrawnCell[] = [];
  for (const table of tables) {
    const headers = controls.filter(({ ancestors }) => ancestors.includes(table.key));
    for (const { x, y, width, height, text } of await captionsIn(table.box, viewpoint)) {
      const box = { x, y, width, height };
      const point = centreOf(box);
      const holds = (area: Box): boolean => contains(area, dotAt(point));
      if (!holds(region) || headers.some((header) => holds(header.box))) continue;
      if (!(await showsAt(table, point, viewpoint))) continue;
      cells.push({
        ...table,
        key: `${table.key}#${x},${y}`,
        role: 'cell',
        name: text,
        label: undefined,
        box,
        ancestors: [...table.ancestors, table.key],
        drawnIn: table,
        mayBeCut: !contains(grown(table.box, -MARGIN), box) || /(\.\.|…)$/.test(text),
      });
    }
  }
  return cells;
}

export function doubtAboutDrawn({ box, name }: Control): Miss {
  const complaint = `the table that shows ${quote(name)} gave no accessibility tree for its rows`;
  return inDoubt(box, complaint, 'only a "cell" that shows whole is known there, and only by its "name"');
}
