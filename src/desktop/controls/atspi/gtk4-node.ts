import { bottomOf, centreOf, type Box } from '../../../vision/geometry.js';
import type { ContainerRole } from '../controls.js';
import { listedChildren, unlessGone, type Grid, type Kind, type NodeStates, type TreeNode } from '../tree.js';
import { POPUP_LAYER, ROLE, WINDOW_COORDINATES } from './constants.js';
import { AtspiNode } from './node.js';

/** What GTK 4.8 calls a widget that was given no name. */
const DEFAULT_NAME = /^((Gtk|Adw)[A-Z]\w+|Tab)$/;
/** GTK 4.8 gives these no role that AT-SPI knows. */
const CONTAINERS: Partial<Record<string, ContainerRole>> = {
  'column header': 'header',
  row: 'row',
  'tool bar': 'toolbar',
};
const LOWEST_ROW = 24;

/** GTK 4 speaks AT-SPI by itself, and differently from one version to the next. */
export class Gtk4Node extends AtspiNode {
  protected override readonly coordinates = WINDOW_COORDINATES;

  override async kind(): Promise<Kind> {
    // WebKit's page is another process's, and its boxes count from a corner that nothing tells.
    if (!this.key.startsWith(`${this.source.busName}/`)) return 'socket';
    const trueRole = (await this.role()) === ROLE.filler ? await this.roleName() : undefined;
    if (trueRole === 'column header') return 'button';
    // A column view is one whether or not its rows can be expanded.
    if ((await this.role()) === ROLE.treeTable) return 'table';
    if (trueRole === 'widget' && (await super.ownName()) === 'GtkTreeView') return 'table';
    const kind = await super.kind();
    return kind === 'group' && this.source.habits.padding && (await this.isTreeView()) ? 'table' : kind;
  }

  override async containerRole(): Promise<ContainerRole | undefined> {
    if ((await this.role()) !== ROLE.filler) return super.containerRole();
    return (await super.ownName()) === 'GtkInfoBar' ? 'alert' : CONTAINERS[await this.roleName()];
  }

  /** A drop-down claims to be labelled by its own choice. */
  override async labelledBy(): Promise<TreeNode | undefined> {
    const label = (await super.labelledBy()) ?? (await this.titleOfFrame());
    return (await this.kind()) === 'combobox' && (await label?.kind()) !== 'label' ? undefined : label;
  }

  override async states(): Promise<NodeStates> {
    const [states, has] = await Promise.all([super.states(), this.stateBits()]);
    // Neither "showing" nor "enabled" means anything here.
    const showing = has('visible') && !has('defunct') && !has('iconified') && (await this.isMapped());
    return {
      ...states,
      showing,
      enabled: has('sensitive'),
      checked: states.checked || (has('pressed') && !states.mixed),
    };
  }

  protected override async ownChildren(): Promise<readonly AtspiNode[] | Grid> {
    const children = await super.ownChildren();
    const mayHideRows =
      this.source.habits.padding !== undefined && !('rows' in children) && (await this.role()) === ROLE.list;
    return mayHideRows ? this.withHiddenRows(children) : children;
  }

  override embeddedPage(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  override async isPopover(): Promise<boolean> {
    const kind = await this.kind();
    if (kind !== 'menu' && kind !== 'group' && kind !== 'dialog') return false;
    return (await unlessGone(this.askOnce<number>('Component', 'GetLayer'))) === POPUP_LAYER;
  }

  async isStackPage(): Promise<boolean> {
    return (await this.roleName()) === 'tab panel';
  }

  protected override async ownName(): Promise<string> {
    const name = await super.ownName();
    if (name !== '' && !DEFAULT_NAME.test(name)) return name;
    // The label of a menu's entry is not in the tree, but the entry points to it.
    const label = (await this.kind()) === 'menuitem' ? await this.labelledBy() : undefined;
    return (await label?.content()) ?? '';
  }

  protected override async isSwitch(role: number): Promise<boolean> {
    return role === ROLE.checkBox && (await this.roleName()) === 'switch';
  }

  /** Later versions give it neither a role nor a name. It lies right in a pane, and holds nothing but its headers. */
  private async isTreeView(): Promise<boolean> {
    const hasRole = async (node: TreeNode | undefined, role: number): Promise<boolean> =>
      node instanceof Gtk4Node && (await node.role()) === role;
    const parts = await super.ownChildren();
    if ('rows' in parts) return false;
    if ((await Promise.all(parts.map((part) => hasRole(part, ROLE.pushButton)))).includes(false))
      return false;
    if (!(await hasRole(await this.parent(), ROLE.scrollPane))) return false;
    const [own, ...headers] = await Promise.all([this, ...parts].map((node) => node.box()));
    return headers.every((header) => 2 * (header?.height ?? 0) < (own?.height ?? 0));
  }

  /** In GTK 4.14 nothing ties a frame to the title above what it holds. */
  private async titleOfFrame(): Promise<TreeNode | undefined> {
    if (this.source.habits.padding !== 'added' || (await this.containerRole()) !== 'group') return undefined;
    const [title, contents, more] = await listedChildren(this);
    if (!title || !contents || more || (await title.kind()) !== 'label') return undefined;
    const [above, below] = await Promise.all([title.box(), contents.box()]);
    return above && below && bottomOf(above) <= below.y ? title : undefined;
  }

  private roleName(): Promise<string> {
    return this.askOnce('Accessible', 'GetRoleName');
  }

  /**
   * At first, a page that is behind another kept its last box, and only `Contains` told. Later versions leave such a
   * page out of the tree, and their `Contains` is wrong.
   */
  private async isMapped(): Promise<boolean> {
    const box = this.source.habits.padding ? undefined : await this.box();
    if (!box) return true;
    const { x, y } = centreOf(box);
    return this.ask<boolean>('Component', 'Contains', 'iiu', [x, y, WINDOW_COORDINATES]);
  }

  /** libadwaita leaves a row with a spin button out of its list. The hit test still finds it, in the gap that it leaves. */
  private async withHiddenRows(listed: readonly AtspiNode[]): Promise<readonly AtspiNode[]> {
    const [own, ...boxes] = await Promise.all([this, ...listed].map((node) => node.box()));
    if (!own) return listed;
    const rows: AtspiNode[] = [];
    let y = own.y;
    for (let index = 0; index <= listed.length; index++) {
      const [row, box] = [listed[index], boxes[index]];
      while ((row ? (box?.y ?? y) : bottomOf(own)) - y >= LOWEST_ROW) {
        const hidden = await this.rowAt(own, y + LOWEST_ROW / 2);
        const found =
          hidden && !listed.includes(hidden) && (await hidden.states()).showing && (await hidden.box());
        if (!hidden || !found || bottomOf(found) <= y) break;
        rows.push(hidden);
        y = bottomOf(found);
      }
      if (row) rows.push(row);
      if (box) y = Math.max(y, bottomOf(box));
    }
    return rows;
  }

  private async rowAt(own: Box, y: number): Promise<AtspiNode | undefined> {
    const point = { x: centreOf(own).x, y };
    const outer = (await (await this.parent())?.box()) ?? own;
    // The hit test takes the list's place in its parent off the point twice.
    for (const asked of [{ x: point.x + own.x - outer.x, y: y + own.y - outer.y }, point]) {
      let node = await this.childAt(asked);
      while (node && (await node.parent()) !== this) node = await node.parent();
      const box = await node?.box();
      if (box && box.y <= y && y < bottomOf(box)) return node;
    }
    return undefined;
  }
}
