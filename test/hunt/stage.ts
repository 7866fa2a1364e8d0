// What a scene is written with: a quarter of the window, names that no other scene has, and ways to ask.
import type { Box, Probe, Query, Step, Widget } from './form.js';
import type { Random } from './random.js';
import type { Feature, Toolkit } from './toolkits.js';

export const STAGE_SIZE = { width: 320, height: 190 };
export const ROW_HEIGHT = 36;

export interface Words {
  actions: string[];
  nouns: string[];
  values: string[];
}

// prettier-ignore
export const WORDS: Words = {
  actions: [
    'Archive', 'Publish', 'Refund', 'Approve', 'Reject', 'Export', 'Import', 'Rename', 'Delete', 'Forward', 'Reply', 'Print',
    'Share', 'Upload', 'Restore', 'Merge', 'Split', 'Verify', 'Connect', 'Pause', 'Resume', 'Discard', 'Submit', 'Undo',
    'Borrow', 'Renew', 'Extend', 'Attach', 'Search', 'Browse', 'Compare', 'Convert', 'Encrypt', 'Follow', 'Invite', 'Order',
  ],
  nouns: [
    'Street', 'City', 'Country', 'Phone', 'Company', 'Subject', 'Budget', 'Weight', 'Colour', 'Region', 'Owner', 'Project',
    'Vendor', 'Branch', 'Folder', 'Author', 'Genre', 'Season', 'Method', 'Format', 'Status', 'Source', 'Topic', 'Venue',
  ],
  values: [
    'amber', 'birch', 'cedar', 'dune', 'ember', 'fjord', 'grove', 'harbour', 'juniper', 'kestrel', 'meadow', 'nectar',
    'orchard', 'pebble', 'quartz', 'raven', 'spruce', 'thistle', 'walnut', 'yarrow', 'zephyr', 'basket', 'candle', 'dragon',
  ],
};

/** A box in the stage's row of that number, from 0 to 3. */
export const inRow = (row: number, x = 0, width = 130): Box => ({
  x,
  y: row * 46,
  width,
  height: ROW_HEIGHT,
});

export const numbered = (word: string, count: number) =>
  Array.from({ length: count }, (_, at) => `${word} ${at + 1}`);

export interface Scene {
  needs?: Feature;
  build(stage: Stage): void;
}

export class Stage {
  readonly probes: Probe[] = [];

  constructor(
    readonly kind: string,
    readonly random: Random,
    readonly toolkit: Toolkit,
    private readonly corner: { x: number; y: number },
    private readonly widgets: Widget[],
    private readonly unused: Words,
  ) {}

  has(feature: Feature) {
    return this.toolkit.features.includes(feature);
  }

  word(sort: keyof Words) {
    return this.unused[sort].pop();
  }

  add(type: Widget['type'], rest: Partial<Widget> = {}): Widget {
    const { box, parent } = rest;
    const placed = box && !parent && { box: { ...box, x: box.x + this.corner.x, y: box.y + this.corner.y } };
    const widget = { id: `w${this.widgets.length}`, kind: this.kind, type, ...rest, ...placed };
    this.widgets.push(widget);
    return widget;
  }

  button(box: Box, rest: Partial<Widget> = {}) {
    return this.add('button', { box, text: rest.text ?? this.word('actions'), ...rest });
  }

  /** A field with its label before it, which together fill the box. */
  field(type: Widget['type'], box: Box, rest: Partial<Widget> = {}, name = this.word('nouns')) {
    const [labelWidth, gap] = [box.width > 200 ? 90 : 66, 4];
    const label = this.add('label', { text: name, parent: rest.parent, box: { ...box, width: labelWidth } });
    const field = this.add(type, {
      box: { ...box, x: box.x + labelWidth + gap, width: box.width - labelWidth - gap },
      label: label.id,
      tied: this.random.oneIn(2),
      ...rest,
    });
    return Object.assign(field, { name });
  }

  row(table: Widget, ...cells: string[]) {
    const { id } = this.add('row', { parent: table.id });
    for (const text of cells) this.add('cell', { parent: id, text });
  }

  /** By its role where there is a tree, but now and then by its text. */
  target(name: string, role = 'button'): Query {
    return this.has('tree') && !this.random.oneIn(4) ? { role, name } : { text: name };
  }

  try(step: Step, after?: Widget) {
    if (!this.has('tree') && ('target' in step ? (step.target.role ?? step.target.in) : 'in' in step)) return;
    this.probes.push({ kind: this.kind, step, ...(after && { after: after.text }) });
  }

  click(name: string, role?: string, after?: Widget) {
    this.try({ do: 'click', target: this.target(name, role) }, after);
  }

  /** Asks whether it is there, or whether it is absent. The oracle knows the answer. */
  ask(target: Query, after?: Widget) {
    this.try(
      { do: after || this.random.oneIn(3) ? 'if' : 'expect', target, absent: this.random.oneIn(2) },
      after,
    );
  }

  /** Asks for a `count` or for `names`. */
  tally(target: Query) {
    this.try({ do: this.random.oneIn(4) ? 'if' : 'expect', target, absent: false });
  }

  enter(action: 'fill' | 'select' | 'check', label: string, value: string, after?: Widget) {
    this.try({ do: action, label, value }, after);
  }
}
