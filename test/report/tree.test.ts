import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { mendOf } from '../../src/report/mend.js';
import { rowsOf, treeText } from '../../src/report/tree-rows.js';
import { openPage, startStudio } from '../studio/driver.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { launchChromium } from './browser.js';

const box = (y: number) => ({ x: 0, y, width: 20, height: 10 });
const control = (role: string, name: string, y = 0, ancestors = []) => {
  return { key: `${name}${y}`, role, name, box: box(y), ancestors, window: 1, enabled: true };
};

test('nests the controls of the windows in question, and tells twins apart', () => {
  const controls = [
    control('button', 'Edit', 40, ['pane', 'Orders0']),
    control('table', 'Orders'),
    control('button', 'Edit', 20),
    { ...control('button', 'Private'), window: 2 },
    { ...control('group', ''), key: 'pane' },
  ];
  const tree = { windows: [{ id: 1, title: 'Shop', box: box(0) }], controls };
  expect(treeText(rowsOf(tree))).toBe(
    'window "Shop" at 10,5\n  table "Orders" at 10,5\n    button "Edit" at 10,45\n  button "Edit" at 10,25\n',
  );
  expect(
    rowsOf(tree)
      .slice(2)
      .map(({ target }) => target),
  ).toEqual([
    '{ role: button, name: Edit, in: { role: table, name: Orders } }',
    '{ role: button, name: Edit, index: 0 }',
  ]);
  expect(rowsOf(tree, 2).at(-1).text).toBe('and 2 more');
});

test.each([
  ['Save', ['Save changes', 'Cancel'], 'Save changes'],
  ['Sign in', ['Log in', 'Help'], 'Log in'],
  ['Colour', ['Color, main'], undefined],
  ['Apply', ['Apply, close'], '"Apply, close"'],
  ['Save', ['Save all', 'Save as'], undefined],
  ['Save', ['Save', 'Save all'], undefined],
  ['Send', ['Send later'], undefined],
  ['OK', ['Cancel'], undefined],
  ['Lock', ['Unlock'], undefined],
  ['Sign in', ['Sign out'], undefined],
  ['Page 1', ['Page 2'], undefined],
  ['Save', ["Don't save"], undefined],
])('for a missed %s among %j it proposes %s', (name, names, proposed) => {
  const line = (written: string) => `  - click: { role: button, name: ${written} } # why`;
  const failure = {
    code: 'STEP_TIMEOUT',
    message: `button "${name}" did not appear`,
    place: { path: 'steps[0]' },
    tree: { controls: names.map((each) => control('button', each)) },
  };
  const mend = mendOf(failure, `steps:\n${line(name)}\n${line('Send later')}\n`);
  expect(mend && [mend.line, mend.text]).toEqual(proposed && [2, line(proposed)]);
});

test('proposes an entry of the menu that was open, and a list that can be typed in', () => {
  const mendIn = (step: string, message: string, evidence: object) =>
    mendOf({ code: 'STEP_TIMEOUT', message, place: { path: 'steps[0]' }, ...evidence }, `steps:\n- ${step}`)
      ?.text;
  const entries = ['Line Wrapping', 'Indent Type', 'Indent Width'];
  expect(
    mendIn('menu: [Document, Indent Typ, Tabs]', 'menu entry "Indent Typ" did not appear in "Document"', {
      entries,
    }),
  ).toBe('- menu: [Document, Indent Type, Tabs]');
  const controls = [
    control('combobox', 'Replace with'),
    control('textbox', 'Replace with', 1, ['Replace with0']),
  ];
  expect(mendIn('fill: Replace wiht', 'field "Replace wiht" did not appear', { tree: { controls } })).toBe(
    '- fill: Replace with',
  );
});

const FORM = `
import gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk
window, column = Gtk.Window(title="Shop"), Gtk.Box(orientation="vertical", spacing=8, margin=16)
for part in (Gtk.Label(label="Name"), Gtk.Entry(max_length=12), Gtk.Label(label="Code"), Gtk.Entry(text="hunter2", visibility=False),
             Gtk.Button(label="Place order now"), Gtk.Button(label="<img src=x>")):
    column.add(part)
window.add(column)
window.show_all()
Gtk.main()`;
const sequence = (steps: string) => `display: { size: 640x400 }
defaults: { timeoutMs: 1000 }
steps:
  - launch: [/usr/bin/python3, form.py]
  - { focus: Shop, timeoutMs: 60000 }
  - { expect: { role: textbox, name: Name }, timeoutMs: 60000 }
${steps}`;
const RENAMED = sequence(
  '  - { fill: Name, value: Ann, timeoutMs: 60000 }\n  - click: { role: button, name: Place order }\n',
);

async function browser() {
  const launched = await launchChromium();
  onTestFinished(() => launched.close());
  return launched;
}

test('a failure shows its tree, what was there, and the line for a renamed control', async () => {
  const secret = `secrets: [WORD]\n${sequence('  - { fill: Name, value: "${WORD}", timeoutMs: 60000 }\n  - fail: here\n')}`;
  const cut = sequence('  - { fill: Name, value: A name that is too long, timeoutMs: 12000 }\n');
  const cwd = folderWith({ 'form.py': FORM, 'renamed.yml': RENAMED, 'secret.yml': secret, 'cut.yml': cut });
  const { stdout } = await sightloop(['run', '.', '--display', 'virtual'], {
    cwd,
    env: { WORD: 'swordfish' },
  });
  expect(stdout).toContain('line 8 would then be: - click: { role: button, name: Place order now }');
  expect(stdout).toContain('did not come to hold');
  const out = path.join(cwd, 'sightloop-results');
  const read = (file: string) => readFileSync(path.join(out, file), 'utf8');
  expect(read('renamed/failure-tree.txt')).toMatch(
    /^window "Shop".*\n(.*\n)* {2}textbox "Name" value="Ann" focused at/,
  );
  expect(read('secret/failure-tree.txt')).toContain('value="***"');
  for (const file of readdirSync(out, { recursive: true }).filter((name) => /\.(txt|json|html)$/.test(name)))
    expect(read(file), file).not.toMatch(/hunter2|swordfish/);

  const page = await (await browser()).newPage({ viewport: { width: 1280, height: 1100 } });
  await page.goto(`${pathToFileURL(path.join(out, 'report.html'))}#sequence:renamed`);
  expect(await page.locator('[data-id=cut] .comparison').textContent()).toMatch(
    /Wanted.*holding "A name that is too long".*Foundit holds "A name that "/s,
  );
  const [failure, film] = ['.failure', '.film'].map((part) => page.locator(`[data-id=renamed] ${part}`));
  expect(await failure.locator('.mend mark').textContent()).toContain('name: Place order now }');
  await failure.getByRole('button', { name: 'button "<img src=x>"' }).hover();
  expect(await failure.locator('.tree code').textContent()).toBe('{ role: button, name: <img src=x> }');
  const outline = await failure.locator('rect.pointed').boundingBox();
  await failure.getByRole('button', { name: 'window "Shop"' }).hover();
  await page.mouse.move(outline.x + outline.width / 2, outline.y + outline.height / 2);
  expect(await failure.locator('.tree .pointed').textContent()).toBe('button "<img src=x>"');
  await film.locator('.frame').first().click();
  expect(await film.locator('.tree li').allTextContents()).toContainEqual(
    expect.stringContaining('textbox "Name"'),
  );
  await page.getByRole('searchbox').fill('value="Ann"');
  expect(await page.locator('.sequence:visible h2').allTextContents()).toEqual(['renamed']);
  expect(await failure.locator('.tree li:visible').count()).toBe(1);
});

test('the studio writes the line for a renamed control on request, and goes on', async () => {
  const cwd = folderWith({ 'form.py': FORM, 'test.yml': RENAMED });
  const studio = await startStudio(cwd, []);
  onTestFinished(async () => void (await studio.stop()));
  const { page, button, text } = await openPage(await browser(), studio.url, cwd);
  await button('Run all').click();
  await button('Use this line').waitFor();
  expect(await text()).toBe(RENAMED);
  await button('Use this line').click();
  await expect.poll(text, { timeout: 30_000 }).toBe(RENAMED.replace('Place order', 'Place order now'));
  await button('Continue').click();
  await page.locator('.notice.passed').waitFor();
});
