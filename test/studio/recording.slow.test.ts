import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../report/browser.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { CHROMIUM, openPage, startStudio, type User } from './driver.js';

/** `REPLAYS=10` measures how reliably a recording replays. */
const REPLAYS = Number(process.env.REPLAYS ?? 1);
const TIMEOUT = { timeout: 240_000 + REPLAYS * 60_000 };

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function record(cwd: string, work: (user: User) => Promise<void>) {
  const studio = await startStudio(cwd);
  onTestFinished(async () => void (await studio.stop()));
  const user = await openPage(browser, studio.url, cwd);
  await work(user).catch(async (error) => {
    throw new Error(`${error.message}\nThe editor has:\n${await user.text()}`);
  });
  const saved = await user.save();
  expect(user.errors).toEqual([]);
  await user.page.close();
  await studio.stop();
  return saved;
}

const stepsOf = (text: string) => text.slice(text.indexOf('steps:') + 'steps:'.length);

async function expectReplays(cwd: string, env = {}) {
  for (let replay = 1; replay <= REPLAYS; replay++) {
    const { status, stdout } = await sightloop(['run', 'test.yml', '--display', 'virtual'], { cwd, env });
    expect(status, `replay ${replay}: ${stdout}`).toBe(0);
  }
}

test('records mousepad through its Save As dialog', TIMEOUT, async () => {
  const cwd = folderWith();
  const saved = await record(cwd, async ({ page, launch, type, click, find, pick }) => {
    await launch('mousepad');
    await type('Buy more tex');
    await page.keyboard.press('Backspace');
    await type('a today');
    // As an input method or a dead key gives it: with no key.
    await page.keyboard.insertText(' at the caf');
    const browserItself = await page.context().newCDPSession(page);
    await browserItself.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
    await page.keyboard.insertText('é');
    await page.mouse.dblclick(...(await find('today')));
    await type('tomorrow');
    await click('File');
    await click('Save As');
    await find('Cancel');
    await page.keyboard.press('Control+a');
    await type('note.txt');
    await click('Save');
    await find('note.txt - Mousepad');
    await pick('Buy more tea', /window.*note.txt - /);
  });
  expect(stepsOf(saved)).toBe(`
  - launch: [mousepad]
    cwd: \${tempDir}
  - focus: Mousepad
  - type: Buy more tea today at the café
  - doubleClick: today
  - type: tomorrow
  - menu: [File, Save As]
  - focus: Save As
  - fill: Name
    value: note.txt
  - click: { role: button, name: Save }
  - expect: { window: note.txt - Mousepad }
`);
  await expectReplays(cwd);
  await expectReplays(cwd);
  expect(readdirSync(cwd).sort()).toEqual(['sightloop-results', 'test.yml']);
});

test('records the password of KeePassXC as a secret', TIMEOUT, async () => {
  const cwd = folderWith();
  const password = 'correct horse 7';
  const cli = (...args: string[]) =>
    execFileSync('keepassxc-cli', args, {
      cwd,
      input: `${password}\n${password}\n`,
      stdio: 'pipe',
      env: { ...process.env, HOME: cwd },
    });
  cli('db-create', '--set-password', '--decryption-time', '100', 'vault.kdbx');
  cli('add', 'vault.kdbx', 'Library card');
  const saved = await record(cwd, async ({ launch, type, click, find, pick }) => {
    await launch('keepassxc vault.kdbx');
    await find('Enter Password');
    await type(password);
    await click('Unlock');
    await pick('Library card', /^control/);
  });
  expect(saved).not.toContain('horse');
  expect(saved).toContain('secrets: [PASSWORD]\n');
  expect(stepsOf(saved)).toBe(`
  - launch: [keepassxc, vault.kdbx]
  - focus: KeePassXC
  - fill: Enter Password
    value: \${PASSWORD}
  - click: { role: button, name: Unlock }
  - expect: { role: label, name: Passwords / Library card }
`);
  await expectReplays(cwd, { PASSWORD: password });
});

test('records a form that has no accessibility tree', TIMEOUT, async () => {
  const cwd = folderWith({ 'order.tcl': readFileSync(path.join(import.meta.dirname, 'order.tcl')) });
  const saved = await record(cwd, async ({ page, launch, type, click, hover, pick }) => {
    await launch('wish order.tcl');
    await click('Recipient', 160);
    await type('Reception');
    await page.keyboard.press('Tab');
    await type('Leeds');
    await click('Door code', 160);
    await type('open-sesame');
    await click('Parcel');
    await hover('Speed');
    await click('Express');
    await click('Send');
    await pick('to Reception in', /^text/);
  });
  expect(saved).toContain('secrets: [DOOR_CODE]\n');
  expect(stepsOf(saved)).toBe(`
  - launch: [wish, order.tcl]
  - focus: Parcel desk
  - fill: Recipient
    value: Reception
  - fill: City
    value: Leeds
  - fill: Door code
    value: \${DOOR_CODE}
  - menu: [Parcel, Speed, Express]
  - click: Send
  - expect: Express to Reception in Leeds
`);
  await expectReplays(cwd, { DOOR_CODE: 'open-sesame' });
});

test('records a list, a check box, a double click and a submenu', TIMEOUT, async () => {
  const cwd = folderWith({
    'gtk.py': readFileSync(path.join(import.meta.dirname, '../controls/forms/gtk.py')),
  });
  const saved = await record(cwd, async ({ page, launch, click, hover, find, pick }) => {
    await launch('/usr/bin/python3 gtk.py 3');
    await click('Land 1');
    await click('Land 4');
    await click('Gift wrap');
    await page.mouse.dblclick(...(await find('Order')));
    await click('File');
    await hover('Export');
    await click('As PDF');
    await pick('Gift wrap', 'checked');
  });
  expect(stepsOf(saved)).toBe(`
  - launch: [/usr/bin/python3, gtk.py, "3"]
  - focus: Order form
  - select: Country
    option: Land 4
  - check: Gift wrap
  - doubleClick: { role: button, name: Order }
  - menu: [File, Export, As PDF]
  - expect: { role: checkbox, name: Gift wrap, checked: true }
`);
  await expectReplays(cwd);
});

test('keeps what a terminal does not show out of the file', TIMEOUT, async () => {
  const cwd = folderWith({
    'ask.sh':
      'read -p "User: " user; read -sp "Password: " word; echo; echo "$user has ${#word} letters"; read',
  });
  const saved = await record(cwd, async ({ launch, page, sees, pick }) => {
    await launch('xterm -T Login -fa Mono -fs 12 -e bash ask.sh');
    await sees('User');
    await page.keyboard.type('margaret\npassword\n', { delay: 30 });
    await pick('letters', /^text/);
  });
  expect(stepsOf(saved)).toContain(`
  - type: margaret
  - press: enter
  - type: \${PASSWORD}
  - press: enter
`);
  await expectReplays(cwd, { PASSWORD: 'password' });
});

test('cuts icons without their hover look, and offers only checks that tell and last', TIMEOUT, async () => {
  const cwd = folderWith({ 'desk.py': readFileSync(path.join(import.meta.dirname, 'desk.py')) });
  const saved = await record(cwd, async ({ page, launch, find, button, idle, pick }) => {
    await launch('/usr/bin/python3 desk.py');
    await find('Till');
    const [[left, keys], [middle]] = [await find('Refund'), await find('Icons')];
    const scale = (await page.locator('canvas').boundingBox()).width / 1024;
    for (const across of [-167, -141]) {
      await page.mouse.move(middle + across * scale, keys + 42 * scale);
      await idle();
      await page.mouse.click(middle + across * scale, keys + 42 * scale);
    }
    await pick('Icons box ring', /^text/);
    const offersAt = async (x: number, y: number) => {
      await page.mouse.click(x, y);
      await page.locator('.options').waitFor();
      const texts = await page.locator('.options code').allTextContents();
      await button('Cancel').click();
      await page.locator('.options').waitFor({ state: 'detached' });
      return texts;
    };
    expect(await offersAt(left, keys)).toEqual([
      'expect: { role: button, name: Refund, enabled: false }',
      'expect: Refund',
      'expect: { window: Till }',
      'expect: { window: Desk }',
    ]);
    const display = await offersAt(middle, keys - 46 * scale);
    expect(display[0], display.join()).toMatch(/role: textbox.*value: "7"/);
    expect(display).not.toContain('expect: "7"');
    const document = await offersAt(...(await find('Dear reader')));
    expect(document).toContain('expect: Dear reader');
    expect(document[0]).toContain('value: { contains: Dear reader }');
    expect(document.join()).not.toContain('so on');
    await page.mouse.click(middle, keys - 46 * scale);
    await page.locator('.options button', { hasText: /^text/ }).click();
  });
  expect(stepsOf(saved)).toContain(`
  - focus: Desk
  - click: { image: images/test-1.png }
  - click: { image: images/test-2.png }
`);
  await expectReplays(cwd);
});

test(
  'names twins by what they are in, so that it replays when they have changed places',
  TIMEOUT,
  async () => {
    const cwd = folderWith({ 'twins.html': readFileSync(path.join(import.meta.dirname, 'twins.html')) });
    const saved = await record(cwd, async ({ page, launch, type, click, hover, find, pick, button }) => {
      await launch(`${CHROMIUM} --window-size=600,560 --app="file://$PWD/twins.html$ORDER" # twins.html`);
      await click('Street', 100);
      await type('Mill Lane');
      const [[x], [, y]] = [await find('Delete'), await find('Grace')];
      await page.mouse.click(x, y);
      await click('Back to draft');
      await hover('Ada');
      await click('Flag');
      await pick('Grace left', 'names:');
      await pick('Linus', 'count:');
      await page.mouse.click(...(await find('Read the terms', 190)));
      expect(await page.locator('.options').textContent()).not.toContain('Hidden trap');
      await button('Cancel').click();
    });
    expect(stepsOf(saved)).toContain(`
  - fill: { role: textbox, name: Street, in: { role: group, name: Shipping } }
    value: Mill Lane
  - click: { role: button, name: Delete, in: { role: row, has: { role: cell, name: Grace } } }
  - click: { role: button, name: { contains: Back to draft of } }
  - hover: { role: row, has: { role: cell, name: Ada } }
  - click: { role: button, name: Flag }
  - expect: { role: listitem, in: { role: list, name: History }, names: [Opened, Grace left Mill Lane, Ada flagged] }
  - expect: { role: row, in: { role: table }, count: 2 }
`);
    await expectReplays(cwd, { ORDER: '#other' });
  },
);

test('says at once what may not replay', TIMEOUT, async () => {
  const cwd = folderWith({
    'draw.tcl':
      'pack [canvas .c]; .c create text 150 40 -text Sketch; bind . <Return> {close [open drawing.txt w]; .c move all 0 20}',
  });
  const saved = await record(cwd, async ({ page, launch, find, idle }) => {
    await launch('wish draw.tcl');
    const [x, y] = await find('Sketch');
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const [across, down] of [
      [0, 80],
      [80, 80],
      [80, 0],
    ])
      await page.mouse.move(x + across, y + down);
    await page.mouse.up();
    await page.locator('.notice.warning', { hasText: 'along a curve' }).waitFor();
    await page.keyboard.press('Enter');
    await page.locator('.notice.warning', { hasText: 'drawing.txt' }).waitFor();
    await idle();
  });
  expect(saved).toMatch(
    /- drag: .* # may not replay: .*curve.*\n.*enter\n {2}# may not replay: .*drawing\.txt/,
  );
});
