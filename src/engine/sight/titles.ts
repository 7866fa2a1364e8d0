// Which windows a title means.
import type { DesktopWindow } from '../../desktop/desktop.js';
import { describeName, fits } from '../../language/matcher.js';
import type { Name } from '../../language/model.js';
import { quote } from '../../language/values.js';
import { Miss } from '../halt.js';
import type { Viewpoint } from './viewpoint.js';

const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s/g, ' ');

export function hasTitle(actual: string, title: Name): boolean {
  return typeof title === 'string' ? plain(actual).includes(plain(title)) : fits(actual, title);
}

/** Topmost first. Those that have just this title win over those that only have it as a part. */
export function titled(title: Name, windows: readonly DesktopWindow[]): readonly DesktopWindow[] {
  const containing = windows.filter((window) => hasTitle(window.title, title));
  if (typeof title !== 'string') return containing;
  const whole = containing.filter((window) => plain(window.title) === plain(title));
  const exact = whole.filter((window) => window.title === title);
  return [exact, whole].find((some) => some.length > 0) ?? containing;
}

export async function windowTitled(title: Name, viewpoint: Viewpoint): Promise<DesktopWindow | Miss> {
  return titled(title, await viewpoint.view.windows())[0] ?? windowMiss(title, viewpoint);
}

export async function windowMiss(title: Name, { view, run }: Viewpoint): Promise<Miss> {
  const titles = (await view.windows()).map((window) => quote(window.title));
  const open = titles.length > 0 ? `the open windows are ${titles.join(', ')}` : 'no window is open';
  return new Miss(`window ${describeName(title)} did not appear`, {
    detail: [open, ...run.programs.ended].join('; '),
  });
}
