import { sharedWithPrefixes } from './pause.js';
import type { ScriptStep } from './script.js';

const LISTED_LINES = 8;

/** What has happened on a display since it was fresh. */
export class History {
  private readonly ran: string[] = [];
  private readonly remarks = new Set<string>();

  add(steps: readonly ScriptStep[]): void {
    for (const { meaning } of steps) this.ran.push(meaning);
  }

  /** Something happened that `sightloop run` would not do. */
  remark(sentence: string): void {
    this.remarks.add(sentence);
  }

  /** In sentences, how it differs from one run of these steps from the start. */
  differencesFrom(steps: readonly ScriptStep[]): string[] {
    const meanings = steps.map(({ meaning }) => meaning);
    if (meanings.join() === this.ran.join()) return [...this.remarks];
    const shared = sharedWithPrefixes(this.ran, meanings);
    const leftOut = steps.filter((_, at) => shared[at] === shared[at + 1]);
    const lines = [...new Set(leftOut.map(({ start }) => start.line))];
    const listed = lines.slice(0, LISTED_LINES).join(', ') + (lines.length > LISTED_LINES ? ' and more' : '');
    return [
      ...(lines.length === 1 ? [`Line ${listed} did not run as it now stands.`] : []),
      ...(lines.length > 1 ? [`Lines ${listed} did not run as they now stand.`] : []),
      ...(this.ran.length > steps.length ? ['A step ran twice, or has been removed since it ran.'] : []),
      ...this.remarks,
    ];
  }
}
