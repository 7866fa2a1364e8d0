import path from 'node:path';
import { expect, test } from 'vitest';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const SEQUENCE = `
matrix: [{ scale: 2, theme: dark }, { scale: 1.5, theme: light }]
display: { size: 900x600, scale: "\${scale}", theme: "\${theme}" }
defaults: { timeoutMs: 30000 }
steps:
  - forEach: [gtk, qt]
    steps:
      - launch: [/usr/bin/python3, ${JSON.stringify(path.join(import.meta.dirname, 'appearance.py'))}, "\${item}"]
      - expect: { window: "\${item}", as: shown }
      - log: \${shown} \${shown.width}
`;

test.each([
  ['virtual', 'gtk light 200'],
  ['wayland', 'gtk light 300'],
])(
  'GTK and Qt take the scale and the theme on --display %s, whatever this machine has',
  async (display, gtk) => {
    const { json } = await sightloop(['run', 'a.yml', '--display', display, '--json'], {
      cwd: folderWith({ 'a.yml': SEQUENCE }),
      env: { GTK_THEME: 'Adwaita:dark', QT_SCALE_FACTOR: '3' },
    });
    expect(json().sequences.map(({ logs }) => logs)).toEqual([
      ['gtk dark 400', 'qt dark 400'],
      [gtk, 'qt light 300'],
    ]);
  },
);
