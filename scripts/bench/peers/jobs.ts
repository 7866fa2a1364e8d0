// Two jobs on real programs, as data, so that each tool does the same steps and makes the same checks.

/** `nth` is for the peers: the control's place among those of its role, where the tree ties no label to it. */
export type Step =
  | { do: 'window' | 'gone'; title: string }
  | { do: 'menu'; entries: string[] }
  | {
      do: 'click' | 'check' | 'uncheck' | 'fill' | 'select' | 'expect';
      role: string;
      name: string;
      value?: string;
      nth?: number;
    };

export interface Job {
  launch: string[];
  /** A control that shows that the program has started. The clock starts after it. */
  ready: { role: string; name: string };
  steps: Step[];
}

const window = (title: string): Step => ({ do: 'window', title });
const gone = (title: string): Step => ({ do: 'gone', title });
const menu = (...entries: string[]): Step => ({ do: 'menu', entries });
const click = (role: string, name: string): Step => ({ do: 'click', role, name });
const check = (name: string, nth?: number): Step => ({ do: 'check', role: 'checkbox', name, nth });
const uncheck = (name: string, nth?: number): Step => ({ do: 'uncheck', role: 'checkbox', name, nth });
const withValue =
  (action: 'fill' | 'select' | 'expect') =>
  (role: string, name: string, value?: string, nth?: number): Step => ({
    do: action,
    role,
    name,
    value,
    nth,
  });
const [fill, select, expect] = [withValue('fill'), withValue('select'), withValue('expect')];

export const JOBS: Record<string, Job> = {
  'virt-manager (GTK)': {
    launch: ['virt-manager', '--no-fork', '--test-options=first-run', '-c', 'test:///default'],
    ready: { role: 'treeitem', name: 'test Running' },
    steps: [
      window('Virtual Machine Manager'),
      menu('Edit', 'Preferences'),
      window('Preferences'),
      check('Enable XML editing'),
      click('tab', 'Polling'),
      check('Poll Disk I/O', 1),
      check('Poll Network I/O', 2),
      click('tab', 'New VM'),
      select('combobox', 'Graphics type', 'VNC', 0),
      select('combobox', 'Storage format', 'Raw', 1),
      click('tab', 'Console'),
      select('combobox', 'Graphical console scaling', 'Always', 0),
      click('tab', 'Feedback'),
      uncheck('Force Poweroff', 0),
      check('Pause', 2),
      click('button', 'Close'),
      gone('Preferences'),
      window('Virtual Machine Manager'),
      click('treeitem', 'test default'),
      menu('Edit', 'Connection Details'),
      window('test default - Connection Details'),
      click('tab', 'Virtual Networks'),
      click('button', 'net-add'),
      window('Create a new virtual network'),
      fill('textbox', 'Name', 'backstage', 0),
      select('combobox', 'Mode', 'Isolated', 0),
      click('button', 'Finish'),
      gone('Create a new virtual network'),
      window('test default - Connection Details'),
      expect('cell', 'backstage'),
    ],
  },
  'DB Browser for SQLite (Qt)': {
    launch: ['sqlitebrowser'],
    ready: { role: 'button', name: 'New Database' },
    steps: [
      window('DB Browser for SQLite'),
      menu('Edit', 'Preferences'),
      window('Preferences'),
      click('tab', 'Database'),
      select('combobox', 'Database encoding', 'UTF-16', 0),
      select('combobox', 'Default field type', 'TEXT', 1),
      fill('spinbutton', 'Prefetch block size', '20000', 0),
      click('tab', 'Data Browser'),
      fill('spinbutton', 'Symbol limit in cell', '300', 1),
      check('Show images in cell', 0),
      fill('textbox', 'Binary', 'bytes', 2),
      click('tab', 'Extensions'),
      check('Disable Regular Expression extension'),
      check('Allow loading extensions from SQL code'),
      click('button', 'Save'),
      gone('Preferences'),
      window('DB Browser for SQLite'),
      menu('Edit', 'Preferences'),
      window('Preferences'),
      click('tab', 'Database'),
      expect('combobox', 'Default field type', 'TEXT', 1),
      expect('spinbutton', 'Prefetch block size', '20000', 0),
      click('tab', 'Data Browser'),
      expect('textbox', 'Binary', 'bytes', 2),
      click('tab', 'Extensions'),
      uncheck('Disable Regular Expression extension'),
      click('button', 'Cancel'),
      gone('Preferences'),
    ],
  },
};

/** Like the peers, it looks only in the window that the job last named. */
export function forSightloop(steps: Step[]): object[] {
  let region: { window: string };
  return steps.map((step) => {
    switch (step.do) {
      case 'window':
        region = { window: step.title };
        return { expect: region };
      case 'gone':
        return { expect: { window: step.title, mode: 'absent' } };
      case 'menu':
        return { menu: step.entries };
    }
    const target = { role: step.role, name: step.name, region };
    if (step.do === 'expect') return { expect: { ...target, ...(step.value && { value: step.value }) } };
    if (step.do === 'select') return { select: target, option: step.value };
    return { [step.do]: target, ...(step.value && { value: step.value }) };
  });
}
