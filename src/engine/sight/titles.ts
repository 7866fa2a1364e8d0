// Which windows a title means.
import type { DesktopWindow } from '../../desktop/desktop.js';
import { quote } from '../../language/values.js';
import { Miss } from '../halt.js';
import type { Viewpoint } from './viewpoint.js';

const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s/g, ' ');

export function hasTitle(actual: string, title: string): boolean {
  return plain(actual).includes(plain(title));
}

/** Topmost first. Those that have just this title win over those that only have it as a part. */
export function titled(title: string, windows: readonly DesktopWindow[]): readonly DesktopWindow[] {
  const containing = windows.filter((window) => hasTitle(window.title, title));
  const whole = containing.filter((window) => plain(window.title) === plain(title));
  const exact = whole.filter((window) => window.title === title);
  return [exact, whole].find((some) => some.length > 0) ?? containing;
}

export async function windowTitled(title: string, viewpoint: Viewpoint): Promise<DesktopWindow | Miss> {
  return titled(title, await viewpoint.view.windows())[0] ?? windowMiss(title, viewpoint);
}

export async function windowMiss(title: string, { view, run }: Viewpoint): Promise<Miss> {
  const titles = (await view.windows()).map((window) => quote(window.title));
  const open = titles.length > 0 ? `the open windows are ${titles.join(', ')}` : 'no window is open';
  return new Miss(`window ${quote(title)} did not appear`, {
    detail: [open, ...run.programs.ended].join('; '),
  });
}
