import { type Markup, markup } from '../markup.js';
import type { Verdict } from '../verdict.js';

/** Each verdict has a shape of its own as well as a colour. */
export function verdictIcon(verdict: Verdict): Markup {
  return markup`<i class="icon ${verdict}" role="img" aria-label="${verdict}"></i>`;
}
