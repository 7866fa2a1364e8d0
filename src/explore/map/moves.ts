// The things that can be done with a widget or a menu's entry, as steps.
import { literal } from '../../language/template.js';
import type { Written } from '../../language/write.js';
import { HIGHEST_LINE, type Entry, type Widget } from './front.js';

export type MoveKind =
  'menu' | 'command' | 'tab' | 'setting' | 'option' | 'value' | 'row' | 'context' | 'extra';

export interface Action {
  readonly kind: MoveKind;
  /** Tells it from the widget's other actions. */
  readonly variant: string;
  /** Of a widget's actions of one kind, the lower come first. */
  readonly rank?: number;
  /** Actions with the same slot undo each other, as those on one field do. */
  readonly slot?: string;
  /** It puts its slot back as it was at first. */
  readonly isUndoing?: boolean;
  /** For the widget as it shows now, since its target depends on what else does. */
  readonly steps: (widget: Widget) => Written[];
}

/** An ordinary one comes first, since it may enable something. */
export const AWKWARD_VALUES = [
  'abc',
  '',
  '0',
  '-1',
  '99999999999999999999',
  'W'.repeat(300),
  `'"<&%s\\`,
  'Żółć 漢字 مرحبا 🙂',
] as const;
const LONGEST_TYPED = 40;
const MOST_OPTIONS = 8;

const plain = (kind: MoveKind, key: string): Action => ({
  kind,
  variant: key,
  steps: ({ target }) => [{ [key]: target }],
});

const ESCAPE: Action = { kind: 'extra', variant: 'escape', steps: () => [{ press: 'escape' }] };
/** What a program draws by itself is in no tree, but may have a menu. */
const MIDDLE_MENU: Action = {
  kind: 'context',
  variant: 'rightClick',
  rank: 4,
  steps: () => [{ rightClick: { region: { window: 'active' } } }],
};

export async function actionsOn(widget: Widget, isInDialog: boolean): Promise<Action[]> {
  const { role, key, name, box, isOn, first = key } = widget;
  const forFirst = first === key ? [plain('context', 'rightClick')] : [];
  switch (role) {
    case 'menuitem':
      return [{ kind: 'menu', variant: 'menu', steps: () => [{ menu: [literal(name)] }] }];
    case 'tab':
      return [plain('tab', 'click'), ...forFirst];
    case 'checkbox':
    case 'switch':
      return [
        { ...plain('setting', isOn ? 'uncheck' : 'check'), slot: key },
        { ...plain('extra', isOn ? 'check' : 'uncheck'), slot: key, isUndoing: true },
      ];
    case 'radio':
      return [{ ...plain(isOn ? 'extra' : 'setting', 'check'), slot: first, isUndoing: isOn }];
    case 'combobox': {
      const { options } = (await widget.details?.()) ?? {};
      return options ? spread(options).map((option) => selecting(option, key)) : [plain('menu', 'click')];
    }
    case 'textbox':
      return box.height > HIGHEST_LINE
        ? [...filling(['abc', ...AWKWARD_VALUES.slice(-3)], key), plain('context', 'rightClick')]
        : filling(AWKWARD_VALUES, key);
    case 'spinbutton': {
      const { range } = (await widget.details?.()) ?? {};
      const numbers = range
        ? [range.min, range.max, 0, -1].filter((n) => n >= range.min && n <= range.max)
        : [0];
      return filling([...new Set(numbers.map((number) => String(Number(number.toFixed(2)))))], key);
    }
    case 'slider':
      return ['home', 'end'].map((press) => ({
        kind: 'option',
        variant: press,
        slot: key,
        steps: ({ target }) => [{ click: target }, { press }],
      }));
    case 'listitem':
    case 'treeitem':
    case 'cell':
      return [
        { ...plain('row', 'click'), slot: first },
        { ...plain('row', 'doubleClick'), rank: 2 },
        ...forFirst,
      ];
    case 'window':
      return [plain('extra', 'close'), ESCAPE, ...(isInDialog ? [] : [MIDDLE_MENU])];
    default:
      return [widget.hasTick ? { ...plain('setting', 'click'), slot: key } : plain('command', 'click')];
  }
}

/** Chooses an entry of what `opener` has opened. */
export function choosing({ name, role }: Entry, opener: Action, widget: Widget): Action {
  if (widget.role === 'combobox' && opener.kind === 'menu') return selecting(name, widget.key);
  const steps = (now: Widget): Written[] => {
    const before = opener.steps(now);
    if (role === 'listitem') return [...before, { click: { role, name: literal(name) } }];
    const path = before.at(-1)?.menu;
    return Array.isArray(path)
      ? before.with(-1, { menu: [...(path as unknown[]), literal(name)] })
      : [...before, { menu: [literal(name)] }];
  };
  return { kind: 'command', variant: `${opener.variant} › ${name}`, steps };
}

export function selecting(option: string, slot: string): Action {
  const steps = ({ target }: Widget): Written[] => [{ select: target, option: literal(option) }];
  return { kind: 'option', variant: `select ${option}`, slot, steps };
}

function filling(values: readonly string[], slot: string): Action[] {
  return values.map((value, rank) => ({
    kind: 'value',
    variant: `fill ${value}`,
    rank,
    slot,
    steps: ({ target }) => [{ fill: target, value, by: value.length > LONGEST_TYPED ? 'paste' : undefined }],
  }));
}

/** Of a long list the first few and the last, which is where faults are. */
function spread(options: readonly string[]): readonly string[] {
  return options.length <= MOST_OPTIONS
    ? options
    : [...options.slice(0, MOST_OPTIONS - 1), ...options.slice(-1)];
}
