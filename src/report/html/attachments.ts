import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { checkSchema } from '../../system/check-schema.js';
import { filesOf, type Role } from '../evidence-paths.js';
import { type Markup, markup, trusted } from '../markup.js';
import type { ResultPath, SequenceResult } from '../result.js';
import { treeRows, type TreeRow } from '../tree-rows.js';

/** Before Base64. Past this a page is slow to open, so further files are linked instead. */
const EMBEDDED_BYTES = 24 * 1024 * 1024;
const SHOWN_OUTPUT = 32 * 1024;
const RANKS: Record<Role, number> = {
  failure: 0,
  output: 1,
  film: 1,
  screenshot: 1,
  tree: 1,
  treeText: 1,
  video: 2,
};

/** The full path of a file of the results folder, if it is there. */
export type Find = (file: ResultPath) => string | undefined;

interface Picture {
  readonly bytes: Buffer;
  /** The id of the element that holds its data, once there is one. */
  holder?: string;
}

/** The pictures, videos and program output that go inside the page: as much as fits, the evidence of failures first. */
export class Attachments {
  /** How many files did not fit. */
  linked = 0;
  private readonly pictures = new Map<ResultPath, Picture>();
  private readonly byContents = new Map<string, Picture>();
  private readonly outputs = new Map<ResultPath, string>();
  private readonly trees = new Map<ResultPath, readonly TreeRow[]>();
  private room = EMBEDDED_BYTES;
  private holders = 0;

  /** `sequences` come most important first. `folder` is what to give `accept`, where that can work. */
  constructor(
    sequences: readonly SequenceResult[],
    find: Find,
    readonly folder?: string,
  ) {
    const files = sequences.flatMap((sequence) => [...filesOf(sequence)]);
    for (const [file, role] of files.sort(([, a], [, b]) => RANKS[a] - RANKS[b])) {
      const found = find(file);
      if (found === undefined || role === 'treeText') continue;
      if (statSync(found).size > this.room) this.linked++;
      else if (role === 'tree') this.addTree(file, readFileSync(found, 'utf8'));
      else if (role === 'output') this.addOutput(file, readFileSync(found, 'utf8'));
      else this.addPicture(file, readFileSync(found));
    }
  }

  /** Equal pictures are embedded once; the page's script fills in the copies. */
  image(file: ResultPath, alt: string): Markup {
    const picture = this.pictures.get(file);
    if (!picture) return markup`<img alt="${alt}" loading="lazy" src="${urlOf(file)}">`;
    if (picture.holder) return markup`<img alt="${alt}" data-copy-of="${picture.holder}">`;
    picture.holder = `picture:${++this.holders}`;
    const type = picture.bytes[0] === 0xff ? 'jpeg' : 'png';
    const data = trusted(picture.bytes.toString('base64'));
    return markup`<img alt="${alt}" id="${picture.holder}" src="data:image/${type};base64,${data}">`;
  }

  video(file: ResultPath): Markup {
    const bytes = this.pictures.get(file)?.bytes;
    const source = bytes ? trusted(`data:video/webm;base64,${bytes.toString('base64')}`) : urlOf(file);
    return markup`<video controls muted playsinline preload="none" src="${source}"></video>`;
  }

  /** The end of a program's output. */
  output(file: ResultPath): string | undefined {
    return this.outputs.get(file);
  }

  tree(file: ResultPath): readonly TreeRow[] | undefined {
    return this.trees.get(file);
  }

  private addTree(file: ResultPath, json: string): void {
    try {
      this.trees.set(file, checkSchema(treeRows, JSON.parse(json)));
      // Its quotes are escaped in the page.
      this.room -= 2 * Buffer.byteLength(json);
    } catch {
      // A shard from another machine may be damaged, which costs its tree and not the report.
    }
  }

  private addOutput(file: ResultPath, text: string): void {
    const end = text.length > SHOWN_OUTPUT ? `…${text.slice(-SHOWN_OUTPUT)}` : text;
    this.outputs.set(file, end.replace(/\r\n?/g, '\n'));
    this.room -= Buffer.byteLength(end);
  }

  private addPicture(file: ResultPath, bytes: Buffer): void {
    const hash = createHash('sha256').update(bytes).digest('hex');
    const picture = this.byContents.get(hash) ?? { bytes };
    if (picture.bytes === bytes) this.room -= bytes.length;
    this.byContents.set(hash, picture);
    this.pictures.set(file, picture);
  }
}

export function urlOf(file: ResultPath): string {
  // Buffer replaces a lone surrogate, on which `encodeURIComponent` throws.
  return Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
}
