import { type Content, type Markup, markup } from '../markup.js';
import type { ResultPath } from '../result.js';
import type { Attachments } from './attachments.js';

/** The page's script lists the rows of one of these trees: the only one, or that of the frame which is chosen. */
export function treeView(
  title: string,
  files: readonly (ResultPath | undefined)[],
  attachments: Attachments,
): Content {
  const data = [...new Set(files)].flatMap((file): Markup[] => {
    const rows = file === undefined ? undefined : attachments.tree(file);
    return rows ? [markup`<data data-file="${file}" value="${JSON.stringify(rows)}"></data>`] : [];
  });
  return (
    data.length > 0 &&
    markup`<section class="tree">${data}<header><h3>${title}</h3><input type="text" aria-label="Find a control" placeholder="Find a control"></header>
<ul></ul><p aria-live="polite"></p></section>`
  );
}
