import { centreOf, type Point } from '../../../vision/geometry.js';
import type { ContainerRole } from '../controls.js';
import { listedChildren, type Grid, type Kind, type TreeNode } from '../tree.js';
import { ROLE } from './constants.js';
import { AtspiNode } from './node.js';

/** Chromium takes a table with no header for a mere layout, and gives its parts no roles. */
const LAYOUT_KINDS: Partial<Record<string, Kind>> = { table: 'table', td: 'cell' };

/** A node of Chromium or Electron. */
export class ChromiumNode extends AtspiNode {
  override async kind(): Promise<Kind> {
    return LAYOUT_KINDS[await this.tagOfSection()] ?? super.kind();
  }

  override async containerRole(): Promise<ContainerRole | undefined> {
    return (await this.tagOfSection()) === 'tr' ? 'row' : super.containerRole();
  }

  /** A label is made of other nodes, which have the words. */
  override async name(): Promise<string> {
    return (await this.kind()) === 'label' ? this.ownName() : super.name();
  }

  override async id(): Promise<string | undefined> {
    const id = await this.attribute('id');
    return id === '' ? undefined : id;
  }

  override async content(): Promise<string | undefined> {
    // Its text may be old, and that of a part of a date is always empty.
    if ((await this.kind()) === 'spinbutton') return (await this.attribute('valuetext')) ?? '';
    if (await this.mayHaveOldText()) return this.newestText();
    const text = await super.content();
    return text && (await this.showsOnlyHint()) ? '' : text;
  }

  override async grid(): Promise<Grid | undefined> {
    if ((await this.tagOfSection()) !== 'table') return super.grid();
    const rows = await Promise.all((await listedChildren(this)).map(listedChildren));
    return {
      rows: rows.length,
      columns: Math.max(0, ...rows.map(({ length }) => length)),
      at: ({ row, column }) => Promise.resolve(rows[row]?.[column]),
      positionAt: () => Promise.resolve(undefined),
      headers: () => Promise.resolve([]),
    };
  }

  async handlesClicks(): Promise<boolean> {
    return (await this.actions())[0] === 'click';
  }

  async lastHitAround(point: Point): Promise<TreeNode | undefined> {
    return this.renewed().childAt(point);
  }

  protected override async isSwitch(role: number): Promise<boolean> {
    return role === ROLE.toggleButton && (await this.attribute('xml-roles')) === 'switch';
  }

  /** A page may give an element another role at any time. */
  protected override role(): Promise<number> {
    return this.ask('Accessible', 'GetRole');
  }

  /** A field that has a button of the browser's own in it may miss its last edit, until it loses the keyboard. */
  private async mayHaveOldText(): Promise<boolean> {
    if (!(await this.stateBits())('focused')) return false;
    const type = await this.attribute('text-input-type');
    return type === 'search' || type === 'number' || (await this.attribute('autocomplete')) === 'list';
  }

  /** A hit test makes the page describe the field again. */
  private async newestText(): Promise<string | undefined> {
    const box = await this.box();
    if (box) await this.hitAt(centreOf(box));
    return this.renewed().text();
  }

  /** An editor draws its placeholder with a style, and such words are the only ones in it that cannot be edited. */
  private async showsOnlyHint(): Promise<boolean> {
    const isEditable = async (node: ChromiumNode): Promise<boolean> => (await node.stateBits())('editable');
    const parts = (await isEditable(this)) ? await listedChildren(this) : [];
    const isHint = async (part: TreeNode): Promise<boolean> =>
      part instanceof ChromiumNode && (await part.kind()) === 'label' && !(await isEditable(part));
    return parts.length > 0 && (await Promise.all(parts.map(isHint))).every(Boolean);
  }

  private async tagOfSection(): Promise<string> {
    if ((await this.role()) !== ROLE.section) return '';
    return this.lasting('tag', async () => (await this.attribute('tag')) ?? '');
  }
}
