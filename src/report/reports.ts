import { displayName } from '../language/paths.js';
import { FILES } from './layout.js';
import { renderPage } from './html/page.js';
import { renderJunit } from './junit.js';
import type { OwnedFolder } from './owned-folder.js';
import type { ResultPath, RunResult } from './result.js';
import { renderSummary } from './summary.js';

/**
 * result.json goes first: if the process is killed half way, the rest can be made from it with `merge`.
 * @param project Where `accept` would be run. Without it the page offers no such command.
 */
export async function writeReports(folder: OwnedFolder, result: RunResult, project?: string): Promise<void> {
  await folder.writeWhole(FILES.result, `${JSON.stringify(result, null, 2)}\n`);
  // GitLab and Jenkins both look for an attachment from the working folder.
  const locate = (file: ResultPath): string => displayName(folder.find(file) ?? file, process.cwd());
  folder.write(FILES.junit, renderJunit(result, locate));
  folder.write(FILES.summary, renderSummary(result));
  folder.write(
    FILES.report,
    renderPage(result, (file) => folder.find(file), project && (displayName(folder.root, project) || '.')),
  );
  await folder.close();
}
