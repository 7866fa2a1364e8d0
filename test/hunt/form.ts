// A form and the steps that are tried on it, as plain data, so that a case can be saved and run again.

export const FORM_SIZE = { width: 680, height: 470 };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How a program spends the time before a change. During `timer` and `worker` it goes on taking input. */
export type Delay = 'timer' | 'worker' | 'compute' | 'sleep' | 'child';

/** What a program does when a widget is used. */
export interface Effect {
  delay: Delay;
  ms: number;
  change: [id: string, property: 'shown' | 'value' | 'place', ...values: (string | number | boolean)[]];
}

export interface Widget {
  id: string;
  /** The scene that it comes from. */
  kind?: string;
  /**
   * A `cover` is an opaque panel that lies over its window and takes the clicks. A table has a column for each word of
   * its text. A `drawnTable` keeps its rows out of the tree, and a `listView` makes its items from a model.
   */
  // prettier-ignore
  type:
    | 'label' | 'button' | 'checkbox' | 'textbox' | 'spinbutton' | 'combobox' | 'link' | 'entry'
    | 'cover' | 'scroller' | 'group' | 'paragraph' | 'menu' | 'dialog'
    | 'table' | 'drawnTable' | 'row' | 'cell' | 'list' | 'listView' | 'listitem';
  /** The id of the widget that holds it. Default: the window. */
  parent?: string;
  /** In its parent. Rows, items, links and menus are placed by the toolkit. */
  box?: Box;
  text?: string;
  /** The name that the tree is told, in place of the text. */
  alias?: string;
  /** The id of a field's label. */
  label?: string;
  /** The toolkit is told of that label. Otherwise only its place says whose it is. */
  tied?: boolean;
  options?: string[];
  /** What a text box offers in a popup while it is typed in. */
  suggestions?: string[];
  /** The most characters that it takes. */
  limit?: number;
  /** Of a check box: `true`, `false` or `mixed`. A spin button takes 0 to 100. */
  value?: string;
  shown?: boolean;
  enabled?: boolean;
  transparent?: boolean;
  /** The id of a cover that shows once the pointer has come to this widget. */
  reveals?: string;
  /** It is drawn, but kept out of the tree. */
  unlisted?: boolean;
  /** In pixels. */
  scrolled?: number;
  /** The width of a view's border, in pixels. It hides what is scrolled under it. */
  frame?: number;
  /** The width of what a view holds, if that is more than its own. It then has a scroll bar along its bottom. */
  wide?: number;
  effects?: Effect[];
}

export interface Form {
  rightToLeft: boolean;
  /** A parent comes before its children. */
  widgets: Widget[];
}

export type Name = string | { contains: string } | { matches: string } | { equals: string };

/** A target or a condition, as a sequence writes it. `answers.ts` gives each key its meaning. */
export interface Query {
  text?: string;
  role?: string;
  name?: Name;
  value?: Name;
  checked?: boolean;
  enabled?: boolean;
  in?: Query;
  has?: Query;
  offscreen?: boolean;
  count?: number | { min?: number; max?: number };
  names?: Name[];
}

export type Step =
  | { do: 'click'; target: Query }
  | { do: 'expect' | 'if'; target: Query; absent: boolean }
  | { do: 'fill' | 'select' | 'check'; label: string; in?: Query; value: string }
  | { do: 'menu'; entries: string[] };

export interface Probe {
  /** The scene that it comes from. */
  kind: string;
  /** The name of a button that is clicked right before the step, with no pause between them. */
  after?: string;
  step: Step;
}

/** The last probe is the one in question. */
export interface Case {
  toolkit: string;
  scale: number;
  /** Sightloop has only the picture. */
  noTrees?: boolean;
  form: Form;
  probes: Probe[];
}

export function written(step: Step): object {
  const field = 'label' in step && (step.in ? { text: step.label, in: step.in } : step.label);
  switch (step.do) {
    case 'click':
      return { click: step.target };
    case 'expect':
    case 'if':
      return { [step.do]: { ...step.target, ...(step.absent && { mode: 'absent' }) } };
    case 'fill':
      return { fill: field, value: step.value };
    case 'select':
      return { select: field, option: step.value };
    case 'check':
      return { [step.value === 'true' ? 'check' : 'uncheck']: field };
    case 'menu':
      return { menu: step.entries };
  }
}
