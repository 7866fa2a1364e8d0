// What the hunt has found in later versions of GTK 4. The system's own is 4.18.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Widget } from '../hunt/form.js';
import { Program } from '../hunt/program.js';
import { replay } from '../hunt/shrink.js';
import { numbered } from '../hunt/stage.js';

const CASES = path.join(import.meta.dirname, 'cases');

async function start(version = '', scale = 1) {
  vi.stubEnv('SIGHTLOOP_HUNT_GTK', version);
  const program = await Program.start('gtk4', scale);
  onTestFinished(() => program.close());
  return program;
}

test.each(readdirSync(CASES))('%s comes out right', async (name) => {
  const saved = JSON.parse(readFileSync(path.join(CASES, name), 'utf8'));
  expect(await replay(await start(saved.version, saved.scale), saved)).toMatchObject({ is: 'right' });
});

test.each(['4.14', '', '4.22'])(
  'a list view is counted only if all its items are drawn %s',
  async (version) => {
    const listOf = (alias: string, x: number, count: number): Widget[] => [
      { id: alias, type: 'listView', alias, box: { x, y: 8, width: 240, height: 130 } },
      ...numbered(alias, count).map((text) => ({ id: text, type: 'listitem' as const, parent: alias, text })),
    ];
    const program = await start(version);
    await program.show({
      rightToLeft: false,
      widgets: [...listOf('Few', 10, 3), ...listOf('Many', 350, 20)],
    });
    const itemsOf = (name: string) => ({ role: 'listitem', in: { role: 'list', name } });
    const briefly = (step: object) => program.session.run({ ...step, timeoutMs: 2000 });

    await program.session.run({ expect: { ...itemsOf('Few'), count: 3 } });
    await expect(briefly({ expect: { ...itemsOf('Many'), count: { max: 10 } } })).rejects.toMatchObject({
      code: 'UNSUPPORTED',
    });
    const last = { ...itemsOf('Many'), name: 'Many 20' };
    await expect(briefly({ expect: { ...last, mode: 'absent' } })).rejects.toMatchObject({
      code: 'UNSUPPORTED',
    });
    await expect(briefly({ click: last })).rejects.toThrow('"scroll" with "until"');

    await program.session.run([
      { scroll: { direction: 'down', at: { role: 'list', name: 'Many' } }, until: last },
      { click: last },
    ]);
    await expect.poll(async () => (await program.report()).got).toEqual(['Many 20']);
  },
);

test.each(['4.14', '', '4.22'])(
  'a column view that scrolls leaves no doubt about buttons %s',
  async (version) => {
    const rows = numbered('Item', 20).flatMap((text): Widget[] => [
      { id: `${text} row`, type: 'row', parent: 'table' },
      { id: text, type: 'cell', parent: `${text} row`, text },
    ]);
    const table: Widget = {
      id: 'table',
      type: 'table',
      text: 'Owner',
      box: { x: 10, y: 8, width: 240, height: 130 },
    };
    const program = await start(version);
    await program.show({ rightToLeft: false, widgets: [table, ...rows] });
    const absent = (role: string, name: string) =>
      program.session.run({ expect: { role, name, mode: 'absent' }, timeoutMs: 5000 });
    await expect(absent('button', 'Refund')).resolves.not.toThrow();
    await expect(absent('cell', 'Item 20')).rejects.toMatchObject({ code: 'UNSUPPORTED' });
  },
);
