import { stripVTControlCharacters } from 'node:util';
import type { Redact } from '../system/redact.js';
import { counted } from '../system/counting.js';

/** Characters kept at each end. */
const KEPT = 256 * 1024;
/** No secret is this long: GitHub's limit is 48 KB. */
const SAFE_MARGIN = 64 * 1024;

/** The start and the end of what a step's programs print. It is masked whole, so no split hides a secret. */
export class OutputBuffer {
  private head = '';
  private tail = '';
  private length = 0;

  add(text: string): void {
    const room = KEPT - this.head.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    this.length += text.length;
    if (this.tail.length > 2 * KEPT) this.tail = this.tail.slice(-KEPT);
  }

  text(redact: Redact): string {
    // A colour code may stand inside a secret.
    const clean = (text: string): string => redact(stripVTControlCharacters(text));
    if (this.length <= 2 * KEPT) return clean(this.head + this.tail);

    // Half a secret cannot be recognised, so the line that each cut goes through is dropped.
    const [head, tail] = [clean(this.head), clean(this.tail.slice(-KEPT))];
    const headEnd = Math.max(head.lastIndexOf('\n'), head.length - SAFE_MARGIN, 0);
    const tailStart = Math.min(tail.indexOf('\n') + 1 || Infinity, SAFE_MARGIN);
    const note = `[the middle of ${counted(this.length, 'character')} is left out]`;
    return `${head.slice(0, headEnd)}\n${note}\n${tail.slice(tailStart)}`;
  }
}
