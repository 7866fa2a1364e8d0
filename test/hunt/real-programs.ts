// The programs of the sweep. Each shows three screens: its first, an open menu or another page, and a dialog or a third page.
import path from 'node:path';

export interface RealProgram {
  /** A shell command. */
  launch: string;
  /** A control that shows that it has started. */
  ready: object;
  /** The steps that lead from each screen to the next. */
  next: object[][];
  /** On its second screen. */
  showsMenu?: true;
}

const control = (role: string, name: string) => ({ role, name });
const click = (role: string, name: string) => ({ click: control(role, name) });
const press = (...keys: string[]) => ({ press: keys });

/** One of the menu bar's menus, and then what an entry leads to. */
const withMenuBar = (launch: string, menu: string, ...entries: string[]): RealProgram => ({
  launch,
  ready: control('menuitem', menu),
  next: [[click('menuitem', menu)], [press('escape', 'escape'), { menu: entries }]],
  showsMenu: true,
});

const withKeys = (launch: string, ready: object, first: string, second: string): RealProgram => ({
  launch,
  ready,
  next: [[press(first)], [press('escape'), press(second)]],
  showsMenu: true,
});

const withPages = (launch: string, role: string, ...pages: string[]): RealProgram => ({
  launch,
  ready: control(role, pages[0]),
  next: pages.map((page) => [click(role, page)]),
});

const PAGE = path.join(import.meta.dirname, '../controls/forms/app.html');
const CHROMIUM =
  'chromium --no-sandbox --no-first-run --test-type --disable-gpu --force-renderer-accessibility';

/** By lane: this system, and Debian 13 for the current toolkits. */
export const REAL_PROGRAMS: Record<string, Record<string, RealProgram>> = {
  here: {
    galculator: withMenuBar('galculator', 'View', 'Edit', 'Preferences'),
    mousepad: withMenuBar('mousepad', 'File', 'Edit', 'Preferences'),
    geany: withMenuBar('geany', 'Document', 'Search', 'Find'),
    'virt-manager': withMenuBar(
      'virt-manager --no-fork --test-options=first-run -c test:///default',
      'File',
      'Edit',
      'Connection Details',
    ),
    calc: withMenuBar('localc --norestore --nologo', 'Data', 'Format', 'Cells'),
    'gtk3-widget-factory': withPages('gtk3-widget-factory', 'radio', 'Page 2', 'Page 3'),
    'gtk4-widget-factory': withPages('gtk4-widget-factory', 'tab', 'Page 2', 'Page 3'),
    keepassxc: withMenuBar('keepassxc', 'Database', 'Tools', 'Settings'),
    sqlitebrowser: withMenuBar('sqlitebrowser', 'File', 'Edit', 'Preferences'),
    featherpad: withMenuBar('featherpad', 'Edit', 'Options', 'Preferences'),
    jedit: withMenuBar('jedit -nosplash -noserver -settings="$HOME/.jedit"', 'View', 'Search', 'Find'),
    jconsole: {
      launch: 'jconsole',
      ready: control('button', 'Cancel'),
      next: [
        [click('button', 'Cancel'), click('menuitem', 'Connection')],
        [press('escape'), { menu: ['Help', 'About JConsole'] }],
      ],
    },
    chromium: withKeys(`${CHROMIUM} '${PAGE}'`, control('button', 'Reload'), 'alt+f', 'ctrl+h'),
    firefox: withKeys(`firefox-esr '${PAGE}'`, control('button', 'Reload'), 'alt+f', 'ctrl+shift+o'),
  },
  'debian-13': {
    'gnome-calculator': withKeys('gnome-calculator', control('button', '7'), 'f10', 'ctrl+comma'),
    'gnome-text-editor': withKeys('gnome-text-editor', control('button', 'Open'), 'f10', 'ctrl+comma'),
    nautilus: withKeys('nautilus /usr', control('button', 'Main Menu'), 'f10', 'ctrl+comma'),
    dolphin: withKeys('dolphin /usr', control('any', 'share'), 'f10', 'ctrl+shift+comma'),
    kate: withMenuBar('kate --block', 'File', 'Settings', 'Configure Kate'),
    kcalc: withMenuBar('kcalc', 'Settings', 'Settings', 'Configure KCalc'),
  },
};
