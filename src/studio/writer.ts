import path from 'node:path';
import { baselineName } from '../language/snapshots.js';
import { isMapping, writeStep, writeValue, type Written } from '../language/write.js';
import { shortened, type Proposal } from '../session/targets/propose.js';
import type { Draft, Span } from './draft.js';
import type { StoredFile } from './stored-file.js';
import { secretName } from '../session/secret-names.js';
import { addingSecret, namesUnder, slotUnder } from './yaml-edits.js';

/** A step that has been put into the draft. */
export interface Entry {
  readonly span: Span;
  readonly text: string;
}

/** Puts steps into the draft, and what they need into its header and beside its file. */
export class Writer {
  /** @param secrets The environment's, to which those that are typed are added. They are never written. */
  constructor(
    private readonly draft: Draft,
    private readonly file: StoredFile,
    private readonly secrets: Record<string, string | undefined>,
  ) {}

  /** Before the step at which a run has paused, else at the end. */
  add(step: Written): Entry {
    const { draft } = this;
    const { opening, at, indent } = slotUnder(draft.text, 'steps');
    if (opening) draft.change(opening);
    const from = draft.nextLine === undefined ? at : Math.min(at, draft.startOf(draft.nextLine));
    return this.put(from, from, `${marked(step, indent)}\n`);
  }

  /** What the author has edited since is theirs, so the new step is then added instead. */
  replace(entry: Entry, step: Written): Entry {
    if (!this.isIntact(entry)) return this.add(step);
    const indent = entry.text.slice(0, entry.text.indexOf('-'));
    return this.put(entry.span.from, entry.span.to, `${marked(step, indent)}\n`);
  }

  remove(entry: Entry): void {
    if (this.isIntact(entry)) this.draft.change({ ...entry.span, insert: '' });
  }

  /** The target as a step states it. An image is saved for that. */
  async target({ target, image }: Proposal): Promise<unknown> {
    if (!image) return shortened(target);
    const nameOf = (number: number): string => `images/${this.stem}-${number}.png`;
    const name = nameOf(this.file.firstFree(nameOf));
    await this.file.writeBeside(name, image);
    return { image: name, ...target };
  }

  /** Saves a baseline, and gives the name of its snapshot. */
  async snapshot(png: Uint8Array): Promise<string> {
    const fileOf = (number: number): string => `snapshots/${this.stem}/${baselineName(`view-${number}`)}`;
    const number = this.file.firstFree(fileOf);
    await this.file.writeBeside(fileOf(number), png);
    return `view-${number}`;
  }

  /** Adds to `regions`, and gives the name. */
  region(region: Written): string {
    const taken = namesUnder(this.draft.text, 'regions');
    const name = numbered('area', (each) => !taken.includes(each));
    const { opening, at, indent } = slotUnder(this.draft.text, 'regions');
    if (opening) this.draft.change(opening);
    this.draft.change({ from: at, insert: `${indent}${name}: ${writeValue(region)}\n` });
    return name;
  }

  /** Gives the name of a secret with this value. `own` is that of the same text before it grew. */
  secret(label: string, value: string, own?: string): string {
    const { secrets, draft } = this;
    const name =
      own ??
      namesUnder(draft.text, 'secrets').find((each) => secrets[each] === value) ??
      secretName(label, (each) => !secrets[each]);
    secrets[name] = value;
    for (const change of addingSecret(draft.text, name)) draft.change(change);
    return name;
  }

  hasSecret(value: string): boolean {
    return namesUnder(this.draft.text, 'secrets').some((name) => this.secrets[name] === value);
  }

  private get stem(): string {
    return path.parse(this.file.path).name;
  }

  private isIntact({ span, text }: Entry): boolean {
    return this.draft.text.slice(span.from, span.to) === text;
  }

  private put(from: number, to: number, text: string): Entry {
    this.draft.change({ from, to, insert: text });
    return { span: this.draft.follow(from, from + text.length), text };
  }
}

function numbered(base: string, isFree: (name: string) => boolean): string {
  let name = base;
  for (let number = 2; !isFree(name); number++) name = `${base}_${number}`;
  return name;
}

function marked(step: Written, indent: string): string {
  const text = writeStep(step, indent);
  return hasPoint(step) ? text.replace(/$/m, ' # a point: it breaks if the layout moves') : text;
}

function hasPoint(value: unknown): boolean {
  if (!isMapping(value)) return false;
  const inner = Object.entries(value).filter(([key]) => key !== 'offset' && key !== 'region');
  return 'x' in value || inner.some(([, each]) => hasPoint(each));
}
