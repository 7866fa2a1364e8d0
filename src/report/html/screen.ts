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

/** The page's script shows it at full size, under `caption`. */
export function zoomable(view: Markup, caption: string): Markup {
  return markup`<button type="button" class="zoom" title="Enlarge" data-caption="${caption}">${view}</button>`;
}

/** Panels of which the page's script shows one at a time, at first the first. Without it, all are shown. */
export function tabs(panels: readonly (readonly [label: string, panel: Content])[]): Markup {
  const buttons = panels.map(
    ([label], index) => markup`<button type="button" aria-pressed="${String(index === 0)}">${label}</button>`,
  );
  return markup`<div class="tabs"><div class="switch">${buttons}</div>${panels.map(([, panel]) => markup`<div class="panel">${panel}</div>`)}</div>`;
}

export function outline({ x, y, width, height }: Box, kind: 'target' | 'miss' | 'region' | 'cover'): Markup {
  return markup`<rect class="${kind}" x="${x - PADDING}" y="${y - PADDING}" width="${width + 2 * PADDING}" height="${height + 2 * PADDING}" rx="${PADDING}"/>`;
}

export function pointerPath(points: readonly Point[]): Content {
  return [
    points.length > 1 && markup`<polyline points="${points.map(({ x, y }) => `${x},${y} `)}"/>`,
    points.map(({ x, y }) => markup`<circle cx="${x}" cy="${y}" r="${POINT_RADIUS}"/>`),
  ];
}
