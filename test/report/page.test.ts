import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { randomBytes } from 'node:crypto';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { printable } from '../../src/system/escape.js';
import { encodePng } from '../../src/vision/image-file.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { launchChromium } from './browser.js';
import { FLAKY, HOSTILE, IMAGES, runOnScreen } from './support.js';

const SUITE = {
  'sequences/a.yml': `
name: Fills the form
tags: [smoke]
steps:
  - repeatCount: 2
    name: twice
    steps:
      - if: { var: iterationIndex, equals: "0" }
        name: first time
        else: [{ name: later, press: tab }]
        then: [{ name: at first, click: { image: ../images/cancel.png } }]
      - { name: last, click: { x: 5, y: 6 } }
finally: [{ name: tidy, log: done }]
`,
  'sequences/b.yml': `
name: Signs in
steps:
  - run: [node, -p, "'server ready'"]
  - click: { image: ../images/sign-in.png }
    timeoutMs: 0
`,
  'sequences/c.yml': FLAKY,
  'sequences/d.json': JSON.stringify({
    id: 'theme',
    name: HOSTILE,
    description: HOSTILE,
    steps: [{ name: HOSTILE, type: 'a' }, { screenshot: HOSTILE }, { log: HOSTILE }, { fail: HOSTILE }],
  }),
};

let browser;
let report: string;
const alone = mkdtempSync(path.join(os.tmpdir(), 'sightloop-test-'));

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  rmSync(alone, { recursive: true });
});

/** The suite's report, taken away from its folder. */
async function suiteReport() {
  if (!report) {
    const { out } = await runOnScreen(SUITE, ['--retries', '1']);
    copyFileSync(path.join(out, 'report.html'), (report = path.join(alone, 'report.html')));
  }
  return report;
}

/** The test fails if the page logs an error or asks for anything that `allowed` does not match. */
async function open(file: string, { hash = '', allowed = /^data:|report\.html/, ...options } = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(dialog.message()));
  page.on('request', (request) => allowed.test(request.url()) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(pathToFileURL(file).href + hash);
  return {
    page,
    names: () => page.locator('.sequence:visible h2').allTextContents(),
    sequence: (id: string) => page.locator(`[id="sequence:${id}"]`),
  };
}

const widthOf = (image) => image.evaluate((element) => element.decode().then(() => element.naturalWidth));

test('failures come first, with the wanted image, the nearest miss, the line and the output', async () => {
  const { page, names, sequence } = await open(await suiteReport());
  expect(await page.locator('h1').innerText()).toBe('2 failed, 1 flaky, 1 passed');
  expect(await names()).toEqual(['Signs in', printable(HOSTILE), 'Flaky', 'Fills the form']);

  const body = sequence('b').locator('> .body');
  const failure = body.locator('> .failure');
  expect(await failure.locator('mark').innerText()).toContain('- click: { image: ../images/sign-in.png }');
  expect(await widthOf(failure.getByAltText('The wanted image'))).toBe(160);
  expect(await widthOf(failure.getByAltText('The nearest miss'))).toBe(160);
  expect(await body.locator('> section > pre').innerText()).toBe('server ready\n');

  await failure.getByAltText('The screen when it failed').click({ force: true });
  expect(await widthOf(page.locator('dialog[open] img'))).toBe(1280);
  await page.keyboard.press('Escape');

  await body.getByText('Attempt 1 of 2').click();
  expect(await widthOf(body.locator('.attempt').getByAltText('The screen when it failed'))).toBe(1280);
});

test('steps are a tree, with iterations and branches', async () => {
  const { sequence } = await open(await suiteReport(), { hash: '#sequence:a' });
  const rows = sequence('a').locator('.steps tbody tr');
  await rows.first().waitFor();
  const tree = await rows.evaluateAll((all) =>
    all.map((row) => '>'.repeat(row.style.getPropertyValue('--depth')) + row.cells[0].innerText.trim()),
  );
  expect(tree).toEqual([
    'twice 2 iterations',
    '>first time ×2 · then 1, else 1',
    ...['>>then', '>>at first', '>>else', '>>later'],
    '>last ×2',
    ...['finally', 'tidy'],
  ]);
});

test('sequences are filtered by status and by text', async () => {
  const { page, names } = await open(await suiteReport());
  await page.getByRole('button', { name: 'Flaky 1' }).click();
  expect(await names()).toEqual(['Flaky']);
  await page.getByRole('searchbox').fill('SMOKE twice');
  expect(await page.getByText('No sequence matches').isVisible()).toBe(true);
  await page.getByRole('button', { name: 'All 4' }).click();
  expect(await names()).toEqual(['Fills the form']);
  await page.getByRole('searchbox').fill('step_timeout');
  expect(await names()).toEqual(['Signs in', 'Flaky']);
});

test('the keyboard alone filters, opens a sequence and steps through its film strip', async () => {
  const { page, sequence } = await open(await suiteReport());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const caption = () => sequence('a').locator('.film output').innerText();
  await press('/', ...'fills', 'Tab', 'Enter');
  const target = sequence('a').locator('.stage rect.target');
  expect(
    await target.evaluate((rect) =>
      ['x', 'y', 'width', 'height'].map((name) => Number(rect.getAttribute(name))),
    ),
  ).toEqual([380, 450, 170, 64]);
  expect(await caption()).toMatch(/^1\. at first · line 11/);
  await press('ArrowRight', 'ArrowRight');
  expect(await caption()).toMatch(/^3\. later/);
  expect(await sequence('a').locator('tr.current .name').innerText()).toBe('later');
  await sequence('a').locator('.frame[aria-current=true]').focus();
  await press('End', 'ArrowRight');
  expect(await caption()).toMatch(/^4\. last/);
  await sequence('a').getByRole('button', { name: 'Previous input' }).press('Enter');
  expect(await caption()).toMatch(/^3\. later/);
  expect(await widthOf(sequence('a').locator('.stage img'))).toBe(1280);
});

test('markup in names and messages stays text', async () => {
  const { page, sequence } = await open(await suiteReport());
  const body = sequence('theme').locator('> .body');
  for (const part of [
    '> .note',
    '> .failure .cause span',
    '.columns section > pre',
    '.gallery figcaption',
    '.name',
  ]) {
    expect(await body.locator(part).first().textContent()).toContain(printable(HOSTILE));
  }
  expect(await page.locator('script, [onerror]').count()).toBe(1);
});

test.each(['light', 'dark'])('it follows a %s system, and can be switched', async (colorScheme) => {
  const { page } = await open(await suiteReport(), { colorScheme });
  const isDark = () =>
    page.locator('body').evaluate((body) => Number(/\d+/.exec(getComputedStyle(body).backgroundColor)) < 128);
  expect(await isDark()).toBe(colorScheme === 'dark');
  await page.getByRole('button', { name: 'Light / dark' }).click();
  expect(await isDark()).toBe(colorScheme !== 'dark');
});

test('nothing sticks out of a phone-sized window', async () => {
  const { page } = await open(await suiteReport(), { viewport: { width: 360, height: 700 } });
  await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(360);
});

test('with 1,000 sequences and more pictures than fit, the failure is inside and the rest are linked', async () => {
  const run = await runOnScreen({
    'sequences/a.yml': SUITE['sequences/a.yml'],
    'sequences/b.yml': SUITE['sequences/b.yml'],
  });
  const [passed, failed] = run.result().sequences;
  const sequences = Array.from({ length: 999 }, (_, index) => ({
    ...passed,
    id: `s${index}`,
    name: `Number ${index}.`,
    film: [],
  }));
  for (const each of sequences.slice(0, 10)) {
    each.screenshots = [{ name: 'noise', image: `${each.id} #.png` }];
    const noise = await encodePng({ width: 1000, height: 1000, data: randomBytes(4_000_000) });
    writeFileSync(path.join(run.out, each.screenshots[0].image), noise);
  }
  for (const each of sequences.slice(-2))
    each.film = passed.film.map((frame) => ({ ...frame, image: 'small.png' }));
  writeFileSync(path.join(run.out, 'small.png'), IMAGES['images/cancel.png']);
  writeFileSync(
    path.join(run.out, 'result.json'),
    JSON.stringify({ ...run.result(), sequences: [...sequences, failed] }),
  );
  const out = folderWith();
  await sightloop(['merge', run.out, '--out', out]);

  const { page, names, sequence } = await open(path.join(out, 'report.html'), { allowed: /^(data|file):/ });
  expect(await page.locator('.notice').innerText()).toContain('2 files of evidence did not go inside');
  expect(await sequence('b').getByAltText('The screen when it failed').getAttribute('src')).toMatch(/^data:/);
  await page.getByRole('searchbox').fill('number 998.');
  expect(await names()).toEqual(['Number 998.']);
  await sequence('s998').locator('summary').click();
  expect(await widthOf(sequence('s998').locator('.stage img'))).toBe(160);
  await page.getByRole('searchbox').fill('s9');
  await sequence('s9').locator('summary').click();
  expect(await widthOf(sequence('s9').getByAltText('noise'))).toBe(1000);
});
