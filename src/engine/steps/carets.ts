// A thin bar in a snapshot is a caret only if it is where the keyboard is, or blinks.
import { changedArea } from '../../vision/pixels.js';
import { contains, type Box } from '../../vision/geometry.js';
import type { Context } from '../context.js';
import type { View } from '../sight/view.js';

export class Carets {
  /** By place. Watching a bar that is steady takes a whole blink, so that is done once. */
  private readonly verdicts = new Map<string, boolean>();

  constructor(private readonly context: Context) {}

  /** A bar that has not been looked into has the benefit of the doubt. */
  readonly isCaret = ({ x, y }: Box): boolean => this.verdicts.get(`${x},${y}`) ?? true;

  /** Gives the change that `compare` finds. If it finds none but for a bar, that is looked into first. */
  async compare(
    compare: (isCaret: (bar: Box) => boolean) => string | undefined,
    view: View,
  ): Promise<string | undefined> {
    const bars: Box[] = [];
    const change = compare((bar) => {
      bars.push(bar);
      return this.isCaret(bar);
    });
    const [bar] = bars;
    if (change !== undefined || !bar || this.verdicts.has(`${bar.x},${bar.y}`)) return change;
    this.verdicts.set(
      `${bar.x},${bar.y}`,
      (await this.hasKeyboard(bar, view)) || (await this.blinks(bar, view)),
    );
    return compare(this.isCaret);
  }

  private async hasKeyboard(bar: Box, view: View): Promise<boolean> {
    if (!this.context.run.offers('controls')) return false;
    const { controls } = await view.controls({ roles: ['textbox', 'spinbutton'] });
    return controls.some(({ focused, box }) => focused && contains(box, bar));
  }

  private async blinks(bar: Box, view: View): Promise<boolean> {
    const { screen, clock, times, isStill } = this.context.run;
    if (isStill) return false;
    const frame = await view.frame();
    for (const end = clock.now() + times.blink; clock.now() < end;) {
      await clock.sleep(times.steady);
      if (changedArea(frame, await screen.frame(), bar)) return true;
    }
    return false;
  }
}
