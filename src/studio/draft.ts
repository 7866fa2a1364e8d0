import { ChangeSet, Text } from '@codemirror/state';
import { UsageError } from '../system/errors.js';
import type { Update } from './protocol.js';

export interface Change {
  readonly from: number;
  readonly to?: number;
  readonly insert: string;
}

/** A stretch of the text that moves with the edits around it. */
export interface Span {
  from: number;
  to: number;
}

/** The text just after the recorder last wrote to it, with the line that the pause then had. */
export interface Recorded {
  readonly text: string;
  readonly nextLine?: number;
}

const RECORDER = 'recorder';
const STUDIO = 'studio';
const FOLLOWED_SPANS = 500;

/**
 * The text that is being edited. It lives here, not in a page, so that it outlasts a reload. Every tab and the
 * recorder send changes to one numbered list, and a tab that is behind rebases its own, so none is lost.
 */
export class Draft {
  /** The start of the line at which a paused run goes on. It moves with each edit, until the runner sets it right. */
  private next?: number;
  private doc: Text;
  private readonly updates: Update[] = [];
  private spans: Span[] = [];
  private recorded?: Recorded;

  constructor(
    text: string,
    private readonly onChange: (version: number, updates: readonly Update[]) => void,
  ) {
    this.doc = Text.of(text.split('\n'));
  }

  get text(): string {
    return this.doc.toString();
  }

  get version(): number {
    return this.updates.length;
  }

  get nextLine(): number | undefined {
    return this.next === undefined ? undefined : this.doc.lineAt(this.next).number;
  }

  set nextLine(line: number | undefined) {
    this.next = line === undefined ? undefined : this.startOf(line);
  }

  startOf(line: number): number {
    return this.doc.line(Math.min(line, this.doc.lines)).from;
  }

  /** Gives what tells where a line of the present text stands after later edits. */
  trackLines(): (line: number) => number {
    const { doc, version } = this;
    return (line) => {
      const offset = this.since(version).reduce(
        (at, { changes }) => ChangeSet.fromJSON(changes).mapPos(at, 1),
        doc.line(Math.min(line, doc.lines)).from,
      );
      return this.doc.lineAt(offset).number;
    };
  }

  takeRecorded(): Recorded | undefined {
    const { recorded } = this;
    this.recorded = undefined;
    return recorded;
  }

  since(version: number): readonly Update[] {
    return this.updates.slice(version);
  }

  /** Changes to an older version are dropped: their tab sends them again once it has caught up. */
  receive(version: number, updates: readonly Update[]): void {
    if (version !== this.version) return;
    for (const { clientID, changes } of updates) this.apply(ChangeSet.fromJSON(changes), clientID);
  }

  /** For what the recorder writes. */
  change(change: Change): void {
    this.apply(ChangeSet.of(change, this.doc.length), RECORDER);
    this.recorded = { text: this.text, nextLine: this.nextLine };
  }

  /** The lines that are the same at its start and its end are left alone, so that cursors stay. */
  replace(text: string): void {
    const [old, lines] = [this.text, text].map((each) => each.split(/^/m)) as [string[], string[]];
    let from = 0;
    while (old.length > 0 && old[0] === lines[0]) {
      from += old.shift()?.length ?? 0;
      lines.shift();
    }
    while (old.length > 0 && old.at(-1) === lines.at(-1)) for (const each of [old, lines]) each.pop();
    const change = { from, to: from + old.join('').length, insert: lines.join('') };
    if (text !== this.text) this.apply(ChangeSet.of(change, this.doc.length), STUDIO);
  }

  /** Throws if the line is no longer as it `was`. */
  replaceLine(number: number, was: string | undefined, insert: string): void {
    const { from, to, text } = this.doc.line(number);
    if (text !== was)
      throw new UsageError(`Line ${number} has been edited since it failed. Change it by hand.`);
    this.replace(this.doc.sliceString(0, from) + insert + this.doc.sliceString(to));
  }

  follow(from: number, to: number): Span {
    const span = { from, to };
    this.spans = [...this.spans.slice(-FOLLOWED_SPANS), span];
    return span;
  }

  private apply(changes: ChangeSet, clientID: string): void {
    this.doc = changes.apply(this.doc);
    for (const span of this.spans) {
      span.from = changes.mapPos(span.from, 1);
      span.to = Math.max(span.from, changes.mapPos(span.to, -1));
    }
    if (this.next !== undefined) this.next = changes.mapPos(this.next, 1);
    const update = { clientID, changes: changes.toJSON() as unknown };
    this.updates.push(update);
    this.onChange(this.version - 1, [update]);
  }
}
