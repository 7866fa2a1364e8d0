// The part that a node plays within its parent.
import { ROLES, type Role } from './controls.js';
import { VIEWS, type Habits, type Kind, type TreeNode } from './tree.js';

/** What a role depends on, of a node and of its parent. */
interface Standing {
  readonly node: TreeNode;
  readonly kind: Kind;
  readonly role?: Role;
  readonly habits: Habits;
  readonly inCombo: boolean;
  readonly inPopup: boolean;
  readonly holdsEntries: boolean;
}

const OPTIONS = new Set<Kind>(['menuitem', 'listitem', 'treeitem', 'cell']);

export async function roleIn(parent: Standing, { node, kind, inCombo }: Standing): Promise<Role | undefined> {
  if (inCombo) {
    // libadwaita shows the choice as a list of one.
    if (parent.habits.relativeBoxes && !parent.inPopup) return kind === 'textbox' ? kind : undefined;
    // Its arrow and the label of its choice are parts of it. Whatever its options are made of, they are items.
    if (OPTIONS.has(kind) || (kind === 'label' && parent.kind === 'list')) return 'listitem';
    return kind === 'textbox' ? kind : undefined;
  }
  // In Swing any widget may draw an item.
  if (kind === 'label' || kind === 'cell' || (kind === 'group' && parent.habits.strayBoxes)) {
    if (parent.kind === 'tree' || (parent.kind === 'label' && parent.role === 'treeitem')) return 'treeitem';
    if (parent.kind === 'list') return 'listitem';
    if (parent.kind === 'table') return parent.inPopup && parent.habits.ownComboBoxes ? 'listitem' : 'cell';
    if (parent.kind === 'cell' && kind === 'cell') return undefined;
  }
  // Swing gives an entry that can be ticked the role of the tick.
  const isTick = kind === 'checkbox' || kind === 'radio';
  if (isTick && parent.kind === 'menu' && parent.habits.strayBoxes) return 'menuitem';
  // Likewise a cell.
  if (isTick && parent.kind === 'table' && parent.habits.strayBoxes) return 'cell';
  if (kind === 'button' && parent.kind === 'menubar' && parent.habits.separateMenus) return 'menuitem';
  if (kind === 'date') return 'textbox';
  if (kind === 'header') return parent.kind === 'table' || parent.kind === 'tree' ? 'button' : 'cell';
  if (kind !== 'menu') return ROLES.find((role) => role === kind);
  if (parent.habits.separateMenus) return undefined;
  const isEntry = (parent.kind === 'menubar' || parent.holdsEntries) && (await node.name()) !== '';
  return isEntry ? 'menuitem' : undefined;
}

/** Whether a popup begins with the child. */
export function opens(parent: Standing, { kind, inCombo }: Standing): boolean {
  if (parent.role === 'menuitem') return parent.kind === 'menu' || kind === 'menu';
  if (parent.inPopup) return false;
  if (parent.kind === 'button' && parent.holdsEntries) return kind === 'menuitem' || kind === 'menu';
  if (kind !== 'menu') return inCombo && VIEWS.has(kind);
  return parent.kind !== 'menubar' || parent.habits.separateMenus === true;
}
