import { renderJunit } from './junit.js';
import type { OwnedFolder } from './owned-folder.js';
import type { RunResult } from './result.js';
import { renderSummary } from './summary.js';

export const FILES = {
  result: 'result.json',
  events: 'events.jsonl',
  junit: 'junit.xml',
  summary: 'summary.md',
  report: 'report.html',
} as const;

/** result.json goes first: if the process is killed half way, the rest can be made from it with `merge`. */
export async function writeReports(folder: OwnedFolder, result: RunResult): Promise<void> {
  await folder.writeWhole(FILES.result, `${JSON.stringify(result, null, 2)}\n`);
  folder.write(FILES.junit, renderJunit(result));
  folder.write(FILES.summary, renderSummary(result));
  folder.check();
}
