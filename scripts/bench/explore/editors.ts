// How much of a real editor's menus is used, and whether its tour passes. The entries are counted without Sightloop.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { asRead } from '../../../src/engine/sight/control-names.js';
import type { Exploration } from '../../../src/explore/result.js';
import { sightloop } from '../../../test/support/cli.js';
import { newFolder, REPLAYS } from './planted-runs.js';

export const EDITORS = ['mousepad', 'featherpad'];

export async function exploreEditor(editor: string, seconds: number, cwd = newFolder()) {
  const enabled = await enabledEntries(editor, cwd);
  const flags = ['--json', '--duration', `${seconds}`, '--seed', '101', '--tour', 'tour.yml'];
  const { screens }: Exploration = (await sightloop(['explore', ...flags, '--', editor], { cwd })).json();
  const labels = new Set(screens.flatMap(({ used }) => used));
  const unused = enabled.filter((label) => !labels.has(label));
  const tours = await sightloop(['run', '--json', '--out', 'tours', '--repeat', `${REPLAYS}`, 'tour.yml'], {
    cwd,
  });
  const passes = (tours.json().sequences ?? []).filter(({ status }) => status === 'Succeeded').length;
  return { enabled: enabled.length, used: enabled.length - unused.length, unused, passes };
}

/** Those of a fresh start, as explore.json names them. */
export async function enabledEntries(editor: string, cwd: string): Promise<string[]> {
  const steps = [
    { launch: [editor], sandbox: true },
    { expect: { role: 'menuitem', name: 'File' } },
    {
      run: ['/usr/bin/python3', path.join(import.meta.dirname, 'menu_entries.py')],
      sandbox: true,
      as: 'paths',
    },
    { log: '${paths}' },
  ];
  writeFileSync(path.join(cwd, 'entries.yml'), JSON.stringify({ format: 'sequence', steps }));
  const result = (await sightloop(['run', '--json', '--out', 'entries', 'entries.yml'], { cwd })).json();
  const paths: string[][] = JSON.parse(result.sequences[0].logs[0]);
  return [...new Set(paths.map((names) => `menu ${names.map(asRead).join(' › ')}`))];
}
