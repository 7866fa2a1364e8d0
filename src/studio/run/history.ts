import { sharedWithPrefixes } from './pause.js';
import type { Script, ScriptStep } from './script.js';

const LISTED_LINES = 8;

/** What has happened on a display since it was fresh. */
export class History {
  /** The `ending` of the script whose `finally` has run. */
  ending = '';
  private readonly ran: string[] = [];
  /** Indexes of `ran`. */
  private readonly brokenOff = new Set<number>();
  private readonly remarks = new Set<string>();

  add(steps: readonly ScriptStep[]): void {
    for (const { meaning } of steps) this.ran.push(meaning);
  }

  /** The step that is to run next has already done a part of its work. */
  breakOff(): void {
    this.brokenOff.add(this.ran.length);
  }

  /** Something happened that `sightloop run` would not do. */
  remark(sentence: string): void {
    this.remarks.add(sentence);
  }

  /** In sentences, how it differs from one run of these steps from the start. */
  differencesFrom({ steps, ending }: Script): string[] {
    const remarks = [
      ...(ending === this.ending ? [] : ['"finally" did not run as it now stands.']),
      ...this.remarks,
    ];
    const meanings = steps.map(({ meaning }) => meaning);
    for (const index of this.brokenOff) {
      const step = meanings[index] === this.ran[index] ? steps[index] : undefined;
      remarks.unshift(
        step
          ? `Line ${step.start.line} was broken off halfway, and begun again.`
          : 'A step was broken off halfway.',
      );
    }
    if (meanings.join() === this.ran.join()) return [...new Set(remarks)];
    const shared = sharedWithPrefixes(this.ran, meanings);
    const leftOut = steps.filter((_, at) => shared[at] === shared[at + 1]);
    const lines = [...new Set(leftOut.map(({ start }) => start.line))];
    const listed = lines.slice(0, LISTED_LINES).join(', ') + (lines.length > LISTED_LINES ? ' and more' : '');
    return [
      ...(lines.length === 1 ? [`Line ${listed} did not run as it now stands.`] : []),
      ...(lines.length > 1 ? [`Lines ${listed} did not run as they now stand.`] : []),
      ...(this.ran.length > steps.length ? ['A step ran twice, or has been removed since it ran.'] : []),
      ...new Set(remarks),
    ];
  }
}
