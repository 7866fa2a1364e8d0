// What a control holds. Toolkits agree on text and numbers, and each has its own way with a combo box.
import { intersection, type Box } from '../../vision/geometry.js';
import { SECRET_LABEL, type Control, type Options, type Role } from './controls.js';
import { listedChildren, type Habits, type Kind, type TreeNode } from './tree.js';

const MOST_DEPTH = 8;
/** Stands in a web page's text for each element inside it. */
const EMBEDDED = '\uFFFC';
/** A shortcut, or the arrow of a submenu. A key on its own, such as "Up", could be a part of the name. */
const MENU_HINT = / (((Ctrl|Strg|Alt|Shift|Umschalt|Maj|Meta|Super|Cmd) ?\+|[⌘⌥⇧⌃]).+|F\d\d?|[>›❯▶▸►])$/u;

export async function isSecret(control: Control, node: TreeNode, habits: Habits): Promise<boolean> {
  if (await node.isSecret()) return true;
  const unmarked = habits.unmarkedSecrets === true && control.role === 'textbox';
  return unmarked && SECRET_LABEL.test(`${control.name} ${control.label ?? ''}`);
}

export async function valueOf(
  { role }: Control,
  node: TreeNode,
  habits: Habits,
): Promise<string | undefined> {
  switch (role) {
    case 'textbox':
      return (await node.kind()) === 'date' ? dateIn(node) : node.content();
    case 'slider':
      return node.content();
    case 'progressbar':
      return (await node.states()).mixed ? undefined : node.content();
    case 'terminal':
      return (await node.content())?.trimEnd();
    case 'alert':
    case 'status':
    case 'tooltip':
      return (await wordsInside(node)) || node.name();
    case 'spinbutton':
      return (await textInside(node)) ?? node.content();
    case 'combobox':
      return choiceOf(node, habits);
    case 'cell':
    case 'listitem':
    case 'treeitem':
    case 'label': {
      const text =
        (await node.content()) ?? (habits.innerLabels ? (await wordsInside(node)) || undefined : undefined);
      return text === undefined || text.includes(EMBEDDED) ? (await node.name()) || wordsInside(node) : text;
    }
    default:
      return undefined;
  }
}

/** The keyboard goes to a part of these. */
export async function hasFocusInside({ role }: Control, node: TreeNode): Promise<boolean> {
  const hasParts =
    role === 'spinbutton' || role === 'combobox' || (role === 'textbox' && (await node.kind()) === 'date');
  const parts = hasParts ? await descendants(node, ['textbox', 'spinbutton']) : [];
  return (await Promise.all(parts.map((part) => part.states()))).some(({ focused }) => focused);
}

/** As it is drawn, such as 03/14/2031. */
async function dateIn(node: TreeNode): Promise<string> {
  const parts = await descendants(node, ['spinbutton', 'label']);
  const texts = await Promise.all(parts.map((part) => part.content()));
  return texts.join('').replace(/\s/g, ' ');
}

/** For a control with no name. Qt calls a tool button that stays down a check box. */
export async function otherNameOf(node: TreeNode, role: Role, habits: Habits): Promise<string> {
  if (role === 'checkbox' || role === 'radio') return (await node.tooltip?.()) ?? '';
  return role === 'combobox' && habits.innerLabels ? ((await choiceOf(node, habits)) ?? '') : '';
}

/** What a person would call a control that is not a field, where the toolkit's name for it may differ. */
export async function captionOf(
  node: TreeNode,
  role: Role,
  name: string,
  habits: Habits,
): Promise<string | undefined> {
  if (habits.innerLabels && role !== 'label' && role !== 'dialog') {
    const words = await labelsInside(node);
    // A row is named after its title, and has a subtitle too.
    return role !== 'button' && words.includes(name) ? undefined : words.join(' ');
  }
  if (!habits.paddedNames || (role !== 'menuitem' && role !== 'tab')) return undefined;
  const [button] = role === 'tab' ? await descendants(node, ['button']) : [];
  const ending = role === 'tab' ? ` ${(await button?.name()) ?? ''}` : MENU_HINT.exec(name)?.[0];
  return ending && name.endsWith(ending) ? name.slice(0, -ending.length) : undefined;
}

/** For a control that leaves its words to the labels in it. */
export async function wordsInside(node: TreeNode): Promise<string> {
  return (await labelsInside(node)).join(' ');
}

async function labelsInside(node: TreeNode): Promise<string[]> {
  const parts = await descendants(node, ['label', 'cell']);
  // What an expander holds lies outside its box.
  const [own, isButton] = parts.length > 0 ? [await node.box(), (await node.kind()) === 'button'] : [];
  const boxes = await Promise.all(parts.map((part) => part.box()));
  // In a row that GTK 4 does not draw, no label has a size, though its cell may have kept one.
  const isUndrawn = own?.width === 0 || (!isButton && boxes.every((box) => !box?.width));
  const isOwn = (box?: Box): boolean =>
    isUndrawn || (!!box?.width && (!isButton || !own || intersection(box, own) !== undefined));
  const words = await Promise.all(parts.map(async (part, at) => (isOwn(boxes[at]) ? part.name() : '')));
  return words.filter((word) => word !== '');
}

export async function optionsOf(node: TreeNode, habits: Habits): Promise<Options | undefined> {
  // GTK 4 makes only the rows that are near the view.
  if (habits.innerLabels) return undefined;
  const [popup] = await descendants(node, ['menu', 'list']);
  const [list = popup] = popup && habits.strayBoxes ? await descendants(popup, ['list']) : [];
  if (!list) return habits.looseComboBoxes ? optionsElsewhere(node) : undefined;
  // A web page may put its options in groups.
  const options = await (habits.staleOptions ? descendants(list, ['menuitem']) : listedChildren(list));
  const names = await Promise.all(options.map((option) => option.name()));
  if (names.length === 0) return undefined;
  // WebKit's list is a window of GTK's, and the page does not learn what is highlighted there.
  if (!habits.staleOptions || habits.foreignLists) return { names };
  const states = await Promise.all(options.map((option) => option.states()));
  const focused = states.findIndex((each) => each.focused);
  return {
    names,
    highlighted: focused < 0 ? states.findIndex((each) => each.selected) : focused,
    disabled: names.filter((_, at) => !states[at]?.enabled),
  };
}

async function optionsElsewhere(node: TreeNode): Promise<Options | undefined> {
  const list = await node.controlled?.();
  const options = list ? await descendants(list, ['listitem']) : [];
  const names = await Promise.all(options.map((option) => option.name()));
  return names.length > 0 ? { names, mayBeMore: true } : undefined;
}

async function choiceOf(node: TreeNode, habits: Habits): Promise<string | undefined> {
  if (habits.innerLabels) {
    // libadwaita's row shows its choice as a list of one, and may have buttons of its own.
    const [list] = await descendants(node, ['list']);
    const [shown = list] = list ? [] : await descendants(node, ['button', 'textbox']);
    // The older combo box draws its choice, which is then not known.
    return shown && ((await shown.content()) ?? ((await wordsInside(shown)) || undefined));
  }
  if (habits.ownComboBoxes && (await descendants(node, ['combobox'])).length > 0) {
    const [field] = await descendants(node, ['textbox']);
    return field && (await field.states()).showing ? field.content() : undefined;
  }
  const typed = await textInside(node);
  if (typed !== undefined) return typed;
  const [list] = await descendants(node, ['menu']);
  const chosen = (await node.selectedChild()) ?? (await list?.selectedChild());
  if (chosen) return chosen.name();
  // In a Qt window, only the options themselves say which is chosen.
  const options =
    list && habits.staleOptions ? await optionsOf(node, { ...habits, foreignLists: false }) : undefined;
  if (options) return options.names[options.highlighted ?? -1];
  const text = await node.content();
  if (text === '' && habits.looseComboBoxes) return choiceBeside(node);
  return text === undefined && habits.namesChoice ? node.name() : text?.replaceAll(EMBEDDED, '');
}

/** Nothing can be written in a box that is narrower than it is high, so what stands on its line is its choice. */
async function choiceBeside(node: TreeNode): Promise<string> {
  const [box, parent] = await Promise.all([node.box(), node.parent?.()]);
  if (!box || !parent || box.width >= box.height) return '';
  const frame = await parent.box();
  return frame && frame.height < 2 * box.height ? wordsInside(parent) : '';
}

async function textInside(node: TreeNode): Promise<string | undefined> {
  const [field] = await descendants(node, ['textbox']);
  return field && !(await field.isSecret()) ? field.content() : undefined;
}

/** The outermost nodes of these kinds. Menus, lists and popovers are not entered. */
export async function descendants(node: TreeNode, kinds: readonly Kind[], depth = 0): Promise<TreeNode[]> {
  if (depth === MOST_DEPTH) return [];
  const found = (await listedChildren(node)).map(async (child) => {
    const kind = await child.kind();
    if (kinds.includes(kind)) return [child];
    const isApart = kind === 'menu' || kind === 'list' || (await child.isPopover());
    return isApart ? [] : descendants(child, kinds, depth + 1);
  });
  return (await Promise.all(found)).flat();
}
