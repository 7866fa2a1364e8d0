import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../report/browser.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { openPage, startStudio } from './driver.js';

const PATIENT = { timeout: 60_000 };

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function open(text: string) {
  const cwd = folderWith({ 'test.yml': text });
  const studio = await startStudio(cwd);
  const openTab = async () => {
    const user = await openPage(browser, studio.url, cwd);
    onTestFinished(() => user.page.close());
    return user;
  };
  onTestFinished(async () => void (await studio.stop()));
  const read = (name: string) => readFileSync(path.join(cwd, name), 'utf8');
  return { ...(await openTab()), cwd, studio, openTab, read };
}

test(
  'a failed run pauses, and goes on from the mended step in the same program',
  { timeout: 240_000 },
  async () => {
    const { page, button, read, cwd, studio, find, save, errors } = await open(`# Greets.
steps:
  - launch: echo $$ >> pids; exec mousepad
  - focus: Mousepad
  - type: Hello there
  - expect: Hallo there
    timeoutMs: 4000
  - type: " again"
  - expect: Hello there again
`);
    await button('Run all').click();
    await page.locator('.running-line', { hasText: 'Hallo' }).waitFor();
    await page.getByText('Paused at line 6').waitFor();
    expect(await page.locator('figure', { hasText: 'Nearest' }).textContent()).toContain('Hello there');

    await page.locator('.failed-line').click();
    await page.keyboard.press('End');
    for (let left = 'allo there'.length; left > 0; left--) await page.keyboard.press('Backspace');
    await page.keyboard.type('ello there');
    await page.keyboard.press('Control+Enter');
    await page.locator('.notice.passed').waitFor();
    expect(read('pids')).toMatch(/^\d+\n$/);

    await button('Pick').click();
    const [x, y] = await find('Hello there again');
    await page.mouse.move(x, y);
    await page.locator('.box', { hasText: 'Hello there again' }).waitFor();
    await page.mouse.move(x - 80, y - 9);
    await page.mouse.down();
    await page.mouse.move(x + 20, y + 12);
    await page.mouse.up();
    await page.locator('.options button', { hasText: 'snapshot' }).click();

    await button('Record').click();
    await page.mouse.click(...(await find('Search')));
    await button('Other targets').click();
    await page.locator('.options button', { hasText: /^image/ }).click();
    expect(await save()).toMatch(
      /^# Greets.\n.*- snapshot: view-1\n.*- click: \{ image: images\/test-1.png \}\n$/s,
    );
    expect(errors).toEqual([]);

    const pid = read('pids').trim();
    expect((await studio.stop()).status).toBe(130);
    expect(existsSync(`/proc/${pid}/cwd`)).toBe(false);
    const { status, stdout } = await sightloop(
      ['run', 'test.yml', '--display', 'virtual', '--size', '1024x640'],
      { cwd },
    );
    expect(status, stdout).toBe(0);
  },
);

test(
  'loses no text to a problem, a reload, a second tab, the disk or Ctrl+C',
  { timeout: 240_000 },
  async () => {
    const { page, button, text, save, openTab, cwd, studio, read } = await open('steps:\r\n  - log: one\r\n');
    const typeAt = async (tab: typeof page, place: string, keys: string) => {
      await tab.getByLabel('Sequence').focus();
      await tab.keyboard.press(place);
      await tab.keyboard.insertText(keys);
    };
    await typeAt(page, 'Control+End', '  - clik: OK');
    await page.getByRole('button', { name: /Line 3.*"click"/ }).waitFor();

    let isCut = false;
    let cut = () => {};
    await page.routeWebSocket(/socket/, (socket) => {
      if (isCut) return socket.close();
      const server = socket.connectToServer();
      cut = () => void ((isCut = true), server.close(), socket.close());
    });
    await page.reload();
    await expect.poll(text, PATIENT).toContain('clik: OK');

    const other = await openTab();
    cut();
    await page.getByText('The studio does not answer').waitFor();
    await typeAt(page, 'Control+End', ' # offline');
    await page.getByText('Not saved').waitFor();
    await typeAt(other.page, 'Control+Home', '# other tab\n');
    isCut = false;
    await expect.poll(other.text, PATIENT).toContain('offline');
    expect(await save()).toBe('# other tab\r\nsteps:\r\n  - log: one\r\n  - clik: OK # offline');
    await other.page.close();

    writeFileSync(path.join(cwd, 'test.yml'), 'steps:\n  - log: two\n');
    await expect.poll(text, PATIENT).toContain('log: two');
    await typeAt(page, 'Control+End', '  - doub');
    await page.keyboard.press('Control+Space');
    await page.getByRole('option', { name: /doubleClick/ }).click();
    await page.getByText('Not saved').waitFor();
    writeFileSync(path.join(cwd, 'test.yml'), 'steps:\n  - log: three\n');
    await button('Save').click();
    await button('Load theirs').waitFor();

    expect((await studio.stop()).stderr).toContain('test.yml.unsaved');
    expect(read('test.yml')).toBe('steps:\n  - log: three\n');
    expect(read('test.yml.unsaved')).toBe('steps:\n  - log: two\n  - doubleClick: ');
  },
);

test('keeps its buttons and the cursor in place, in a small window too', async () => {
  const { page, button, text, cwd, errors } = await open(
    `steps:\n  - log: one\n  - log: two\n  - expect: { file: go }\n    timeoutMs: 60000\n  - fail: here\n# `,
  );
  await page.setViewportSize({ width: 900, height: 700 });
  const places = () =>
    page.locator('.runbar button').evaluateAll((all) => all.map((each) => each.getBoundingClientRect().x));
  const before = await places();
  for (const line of ['two', 'file: go']) {
    await button('Step').click();
    await page.locator('.next-line', { hasText: line }).waitFor();
    expect(await places()).toEqual(before);
  }
  expect(await page.getByLabel('Log').locator('pre').textContent()).toBe('one\ntwo');

  await button('Continue').dblclick();
  await page.locator('.running-line').waitFor();
  expect(await places()).toEqual(before);
  await page.getByLabel('Sequence').focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('typed during');
  writeFileSync(path.join(cwd, 'go'), '');
  await page.getByText('Paused at line 6').waitFor();
  await page.keyboard.type(' and after');
  expect(await text()).toMatch(/- fail: here\n# typed during and after$/);
  expect((await page.locator('.editor').boundingBox()).height).toBeGreaterThan(300);
  expect(errors).toEqual([]);
});

test('a new file is valid, and is recorded on the display that it states', async () => {
  const cwd = folderWith();
  const studio = await startStudio(cwd, []);
  onTestFinished(async () => void (await studio.stop()));
  const { page, text } = await openPage(browser, studio.url, cwd);
  onTestFinished(() => page.close());
  await expect.poll(() => page.locator('canvas').getAttribute('width'), PATIENT).toBe('1280');
  expect(await text()).toBe('name: test\ndisplay: { size: 1280x800, fonts: bundled }\nsteps: []\n');
  expect(await page.getByLabel('Problems').count()).toBe(0);
});

test('stops a run, and says when a program or the display has died', { timeout: 240_000 }, async () => {
  const { page, button, read, idle, text, studio } = await open(`steps:
  - launch: echo $$ > pid; exec sleep 600
  - sleep: 500000
`);
  await button('Run all').click();
  await page.locator('.running-line', { hasText: '500000' }).waitFor();
  await button('Stop').click();
  await page.locator('.next-line', { hasText: '500000' }).waitFor();

  process.kill(Number(read('pid')), 'SIGKILL');
  await page.getByText('A program has failed').waitFor();
  await button('Restart on a fresh display').click();
  await page.getByText('No window is open').waitFor();

  await idle();
  await page.getByLabel('Program', { exact: true }).fill('no-such-program');
  await button('Launch').click();
  await page.getByText('there is no such program').waitFor();
  expect(await text()).not.toContain('no-such-program');

  await page.getByText('500000').click();
  await button('To line').click();
  await page.getByText('Paused, with no failure').waitFor();
  process.kill(xvfbUnder(studio.child.pid), 'SIGKILL');
  await page.getByText('The display is gone').waitFor();
  await button('Restart on a fresh display').click();
  await page.getByText('No window is open').waitFor();
});

/** The X server that this process has started. */
function xvfbUnder(pid: number): number {
  if (readFileSync(`/proc/${pid}/comm`, 'utf8') === 'Xvfb\n') return pid;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return children.map((child) => xvfbUnder(Number(child))).find(Boolean) ?? NaN;
}
