import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';
import { folderOnC, sightloop } from './wine.js';

test("the smoke sequence types, and saves through Notepad's menu", async () => {
  const cwd = folderOnC({ 'windows.yml': readFileSync(path.join(ROOT, 'test/smoke/windows.yml')) });
  const { status, output } = await sightloop(['run', 'windows.yml'], { cwd });
  expect(status, output).toBe(0);
});

test('text is pasted and copied, the window is moved and minimised, and the program is stopped', async () => {
  const cwd = folderOnC({
    'a.yml': `
      defaults: { timeoutMs: 30000 }
      steps:
        - launch: [notepad]
          as: editor
        - focus: Notepad
        - type: "Grüße\\n  世界"
          by: paste
        - copy: other
        - press: [ctrl+a, ctrl+c]
        - expect: { clipboard: { equals: "Grüße\\n  世界" } }
        - move: Notepad
          to: { x: 60, y: 70 }
        - minimize: Notepad
        - expect: { window: Notepad, minimized: true }
        - expect: { exited: editor, mode: absent }
        - stop: editor
        - expect: { window: Notepad, minimized: true, mode: absent }`,
  });
  const { status, output } = await sightloop(['run', 'a.yml'], { cwd });
  expect(status, output).toBe(0);
});
