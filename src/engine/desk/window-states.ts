// The condition `window`.
import type { DesktopWindow } from '../../desktop/desktop.js';
import { describeName, fillName } from '../../language/matcher.js';
import type { CheckOf, Condition, WindowState } from '../../language/model.js';
import { WINDOW_STATES } from '../../language/terms.js';
import { parseSize, quote } from '../../language/values.js';
import { Halt, Miss } from '../halt.js';
import type { Run } from '../run.js';
import { judgeCount } from '../sight/counts.js';
import { notThere, type Judgement } from '../sight/judgement.js';
import { storedAs } from '../sight/search.js';
import { hasTitle, titled, windowMiss } from '../sight/titles.js';
import type { Viewpoint } from '../sight/viewpoint.js';

/** Of the windows with the title, the topmost that is as described. */
export async function judgeWindow(
  check: CheckOf<'window'> & Partial<Pick<Condition, 'absent'>>,
  viewpoint: Viewpoint,
): Promise<Judgement> {
  const { run, view, variables } = viewpoint;
  const title = fillName(check.title, variables);
  const size = check.size === undefined ? undefined : parseSize(variables.fill(check.size));
  const minimised = check.states.minimized === undefined ? [] : await minimisedOf(run);
  const is: Record<WindowState, (window: DesktopWindow) => boolean | Promise<boolean>> = {
    focused: ({ active }) => active,
    minimized: (window) => minimised.includes(window),
    maximized: (window) => run.windowManager.isMaximized(window),
    fullscreen: (window) => run.windowManager.isFullscreen(window),
  };
  const differenceOf = async (window: DesktopWindow): Promise<string | undefined> => {
    for (const state of WINDOW_STATES) {
      const wanted = check.states[state];
      if (wanted !== undefined && wanted !== (await is[state](window)))
        return wanted ? `not ${state}` : state;
    }
    const { width, height } = window.box;
    return size && (size.width !== width || size.height !== height) ? `${width}x${height}` : undefined;
  };
  const wanted = [
    ...Object.entries(check.states).map(([state, holds]) => (holds ? state : `not ${state}`)),
    ...(size ? [`${size.width}x${size.height}`] : []),
  ].join(' and ');
  if (check.count) {
    const named = [...(await view.windows()), ...minimised].filter((window) => hasTitle(window.title, title));
    const differences = await Promise.all(named.map(differenceOf));
    const windows = named.filter((_, index) => differences[index] === undefined);
    const subject = `window ${describeName(title)}${wanted && ` (${wanted})`}`;
    const stored = windows[0] && storedAs(check.as, windows[0].title, windows[0].box);
    return {
      ...judgeCount(
        subject,
        check.count,
        windows.map((window) => quote(window.title)),
        variables,
      ),
      stored,
    };
  }
  let miss: Miss | undefined;
  const all = [...(await view.windows()), ...minimised];
  // A window with just this title must not hide one that has it as a part, if none is to be there.
  for (const window of check.absent
    ? all.filter((each) => hasTitle(each.title, title))
    : titled(title, all)) {
    const [subject, difference] = [`window ${quote(window.title)}`, await differenceOf(window)];
    if (difference === undefined) {
      const stays = new Miss(`${subject} did not ${wanted === '' ? 'go away' : `stop being ${wanted}`}`);
      return {
        holds: true,
        miss: stays,
        stored: storedAs(check.as, window.title, window.box),
        places: [window.box],
      };
    }
    miss ??= new Miss(`${subject} did not come to be ${wanted}`, { detail: `it is ${difference}` });
  }
  return notThere(miss ?? (await windowMiss(title, viewpoint)));
}

function minimisedOf({ windows }: Run): Promise<readonly DesktopWindow[]> {
  if (windows.minimised) return windows.minimised();
  throw new Halt('UNSUPPORTED', 'this display cannot tell which windows are minimised').fatal();
}
