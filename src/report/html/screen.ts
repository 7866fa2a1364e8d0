import type { Box, Point, Size } from '../../vision/geometry.js';
import { type Content, type Markup, markup } from '../markup.js';

/** So that the line does not hide the edge of what it points out. */
const PADDING = 5;
const POINT_RADIUS = 7;

/** A picture of the screen with marks drawn over it, in the screen's own pixels. */
export function screenView(image: Markup, screen?: Size, marks?: Content): Markup {
  const overlay =
    screen && markup`<svg viewBox="0 0 ${screen.width} ${screen.height}" aria-hidden="true">${marks}</svg>`;
  return markup`<span class="screen">${image}${overlay}</span>`;
}

export function zoomable(view: Markup): Markup {
  return markup`<button type="button" class="zoom" title="Enlarge">${view}</button>`;
}

export function outline({ x, y, width, height }: Box, kind: 'target' | 'miss' | 'region'): Markup {
  return markup`<rect class="${kind}" x="${x - PADDING}" y="${y - PADDING}" width="${width + 2 * PADDING}" height="${height + 2 * PADDING}" rx="${PADDING}"/>`;
}

export function pointerPath(points: readonly Point[]): Content {
  return [
    points.length > 1 && markup`<polyline points="${points.map(({ x, y }) => `${x},${y} `)}"/>`,
    points.map(({ x, y }) => markup`<circle cx="${x}" cy="${y}" r="${POINT_RADIUS}"/>`),
  ];
}
