// Lists that scroll, in the versions of GTK 4 that neither tell where a row is nor list those that they do not draw.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Widget } from '../hunt/form.js';
import { Program } from '../hunt/program.js';
import { replay } from '../hunt/shrink.js';
import { numbered } from '../hunt/stage.js';

const CASES = path.join(import.meta.dirname, 'cases');

async function start(scale = 1) {
  const program = await Program.start('gtk4', scale);
  onTestFinished(() => program.close());
  return program;
}

test.each(readdirSync(CASES))('%s comes out right', async (name) => {
  const saved = JSON.parse(readFileSync(path.join(CASES, name), 'utf8'));
  expect(await replay(await start(saved.scale), saved)).toMatchObject({ is: 'right' });
});

test('a list view is counted only if all its items are drawn', async () => {
  const listOf = (alias: string, x: number, count: number): Widget[] => [
    { id: alias, type: 'listView', alias, box: { x, y: 8, width: 240, height: 130 } },
    ...numbered(alias, count).map((text) => ({ id: text, type: 'listitem' as const, parent: alias, text })),
  ];
  const program = await start();
  await program.show({ rightToLeft: false, widgets: [...listOf('Few', 10, 3), ...listOf('Many', 350, 20)] });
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
    { scroll: { at: { role: 'list', name: 'Many' } }, until: last },
    { click: last },
  ]);
  await expect.poll(async () => (await program.report()).got).toEqual(['Many 20']);
});
