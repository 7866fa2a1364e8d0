// The programs that build a form, and what each of them can do.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { FORM_SIZE, type Delay } from './form.js';

export type Feature =
  | 'tree'
  | 'menus'
  | 'tables'
  | 'links'
  | 'mixed'
  | 'transparency'
  | 'rightToLeft'
  | 'wrapping'
  | 'suggestions'
  | 'itemButtons'
  | 'unlisted'
  | 'hiddenItems'
  | 'drawnTables'
  | 'listViews';

export interface Toolkit {
  features: Feature[];
  delays: Delay[];
  /** Besides 1. */
  scales: number[];
  launch(port: number, scale: number): { launch: string[]; env?: Record<string, string> };
}

/** Debian's own, which is the one that has the toolkits. */
const PYTHON = ['/usr/bin/python3', '-B'];
const DELAYS: Delay[] = ['timer', 'worker', 'compute', 'sleep', 'child'];
const program = (file: string) => path.join(import.meta.dirname, 'programs', file);

function pythonFor(version: string) {
  const other = version === '4' && process.env.SIGHTLOOP_HUNT_GTK;
  return other ? [path.join(import.meta.dirname, `../../.tools/bin/python-gtk-${other}`), '-B'] : PYTHON;
}

const gtk = (version: string, ...more: Feature[]): Toolkit => ({
  features: [
    'tree',
    'menus',
    'tables',
    'mixed',
    'transparency',
    'rightToLeft',
    'wrapping',
    'hiddenItems',
    'itemButtons',
    ...more,
  ],
  delays: DELAYS,
  scales: [2],
  launch: (port, scale) => ({
    launch: [...pythonFor(version), program('gtk.py'), version, `${port}`],
    env: { GDK_SCALE: `${scale}`, GSK_RENDERER: 'cairo' },
  }),
});

export const TOOLKITS: Record<string, Toolkit> = {
  gtk3: gtk('3', 'suggestions'),
  gtk4: gtk('4', 'drawnTables', 'listViews'),
  qt: {
    features: [
      'tree',
      'menus',
      'tables',
      'mixed',
      'rightToLeft',
      'wrapping',
      'suggestions',
      'hiddenItems',
      'itemButtons',
      'transparency',
    ],
    delays: DELAYS,
    scales: [1.5, 2],
    launch: (port, scale) => ({
      launch: [...PYTHON, program('qt.py'), `${port}`],
      env: { QT_SCALE_FACTOR: `${scale}` },
    }),
  },
  swing: {
    features: ['tree', 'menus', 'tables', 'rightToLeft'],
    delays: DELAYS,
    scales: [2],
    launch: (port, scale) => ({
      launch: [
        'java',
        '-XX:TieredStopAtLevel=1',
        `-Dsun.java2d.uiScale=${scale}`,
        program('Form.java'),
        `${port}`,
      ],
    }),
  },
  tk: {
    features: ['menus', 'wrapping'],
    delays: ['timer', 'compute', 'sleep', 'child'],
    scales: [],
    launch: (port) => ({ launch: ['wish', program('form.tcl'), `${port}`] }),
  },
  web: {
    features: [
      'tree',
      'tables',
      'links',
      'mixed',
      'transparency',
      'rightToLeft',
      'wrapping',
      'hiddenItems',
      'itemButtons',
      'unlisted',
    ],
    delays: ['timer', 'compute'],
    scales: [1.5, 2],
    launch: (port, scale) => ({
      // prettier-ignore
      launch: [
        'chromium', '--no-sandbox', '--no-first-run', '--test-type', '--disable-gpu', '--disable-sync',
        '--disable-background-networking', '--disable-component-update',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        `--force-device-scale-factor=${scale}`, `--window-size=${FORM_SIZE.width},${FORM_SIZE.height + 30}`,
        `--app=${pathToFileURL(program('form.html'))}#${port}`,
      ],
    }),
  },
};

/** With `noTrees`, as it is met over VNC or by a sequence that uses no controls. */
export function toolkitOf(name: string, noTrees = false): Toolkit {
  const toolkit = TOOLKITS[name];
  return { ...toolkit, features: toolkit.features.filter((feature) => !noTrees || feature !== 'tree') };
}
