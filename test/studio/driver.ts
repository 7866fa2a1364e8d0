// Uses the studio as a person does: by what the page shows, with the mouse and the keyboard.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { systemClock } from '../../src/system/clock.js';
import { createVision } from '../../src/vision/create-vision.js';
import { decodeFrame } from '../../src/vision/image-file.js';
import { startSightloop } from '../support/cli.js';

/** As a program to record, with no way to the network. */
export const CHROMIUM = [
  'chromium --no-sandbox --no-first-run --test-type --disable-gpu --disable-background-networking',
  '--disable-component-update --host-resolver-rules="MAP * ~NOTFOUND"',
].join(' ');

/** One for all pages, since its readers are slow to start. They do not keep the process alive. */
const vision = createVision({});

export async function startStudio(cwd: string, args = ['--size', '1024x640'], env = {}) {
  const started = startSightloop(['studio', 'test.yml', '--no-open', ...args], {
    cwd,
    env,
  });
  await started.seen('Ctrl+C');
  const stop = () => (started.child.kill('SIGINT'), started.done);
  return { ...started, url: started.output.stdout.trim(), stop };
}

export type User = Awaited<ReturnType<typeof openPage>>;

export async function openPage(browser: Browser, url: string, cwd: string) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const errors: Error[] = [];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  const canvas = page.locator('canvas');
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  /** Until the studio has had nothing to do for a moment. */
  const idle = async () => {
    for (let quiet = 0; quiet < 4; await systemClock.sleep(100))
      quiet = (await page.locator('.status.busy').count()) > 0 ? 0 : quiet + 1;
  };
  const frame = async (part?: number[]) => {
    const address = await canvas.evaluate((whole: HTMLCanvasElement, box) => {
      const [x, y, width, height] = box ?? [0, 0, whole.width, whole.height];
      const cut = Object.assign(document.createElement('canvas'), { width, height });
      cut.getContext('2d').drawImage(whole, -x, -y);
      return cut.toDataURL();
    }, part);
    return decodeFrame({ name: 'page', bytes: Buffer.from(address.split(',')[1], 'base64') });
  };
  /** Waits for words in the page's picture or in a box of it, whatever the studio is doing. */
  const sees = async (words: string, box?: number[]) => {
    for (const end = Date.now() + 60_000; Date.now() < end; await systemClock.sleep(200))
      if ((await vision.findText(await frame(box), words, { caseSensitive: true })).matches.length > 0)
        return;
    throw new Error(`"${words}" is not in the picture, which has: ${await vision.readText(await frame())}`);
  };
  /** Waits for words in the page's picture, and gives their place in the page. Of several, the lowest. */
  const find = async (text: string, right = 0) => {
    for (const end = Date.now() + 60_000; Date.now() < end; await systemClock.sleep(200)) {
      await idle();
      const picture = await frame();
      const [match] = (await vision.findText(picture, text, { caseSensitive: true })).matches.toSorted(
        (a, b) => b.y - a.y,
      );
      if (!match) continue;
      const shown = (await canvas.boundingBox())!;
      const scale = shown.width / picture.width;
      return [
        shown.x + (match.x + match.width / 2 + right) * scale,
        shown.y + (match.y + match.height / 2) * scale,
      ] as const;
    }
    throw new Error(`"${text}" is not in the picture, which has: ${await vision.readText(await frame())}`);
  };
  const text = async () => (await page.locator('.cm-line').allTextContents()).join('\n');

  await idle();
  return {
    page,
    errors,
    button,
    idle,
    find,
    sees,
    text,
    click: async (words: string, right = 0) => page.mouse.click(...(await find(words, right))),
    hover: async (words: string) => page.mouse.move(...(await find(words))),
    type: (keys: string) => page.keyboard.type(keys, { delay: 30 }),
    async launch(command: string) {
      await page.getByLabel('Program', { exact: true }).fill(command);
      await page.keyboard.press('Enter');
      await page.locator('.modes .record[aria-pressed=true]').waitFor();
      await idle();
      await canvas.focus();
    },
    /** Adds a check of these words, choosing the offer that has `offer` in it. */
    async pick(words: string, offer: string | RegExp) {
      await button('Pick').click();
      await page.mouse.click(...(await find(words)));
      await page.locator('.options button', { hasText: offer }).first().click();
      await idle();
    },
    async save() {
      await idle();
      await button('Save').click();
      await page.getByText('Saved', { exact: true }).waitFor();
      return readFileSync(path.join(cwd, 'test.yml'), 'utf8');
    },
  };
}
