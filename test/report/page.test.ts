import { writeFileSync } from 'node:fs';
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { expect, test } from 'vitest';
import { printable } from '../../src/system/escape.js';
import { encodePng } from '../../src/vision/image-file.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { inBrowsers, reportOf, soon, widthOf } from './pages.js';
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

const suiteReport = reportOf(() => runOnScreen(SUITE, ['--retries', '1']));

inBrowsers((open, isDarkSystem) => {
  test('failures come first, with the wanted image, the nearest miss, the line and the output', async () => {
    const { page, names, sequence } = await open(await suiteReport());
    expect(await page.locator('h1').innerText()).toBe('2 failed, 1 flaky, 1 passed');
    expect(await names()).toEqual(['Signs in', printable(HOSTILE), 'Flaky', 'Fills the form']);

    const body = sequence('b').locator('.attempt > .body').first();
    const failure = body.locator('> .failure');
    expect(await failure.locator('mark').innerText()).toContain('- click: { image: ../images/sign-in.png }');
    expect(await widthOf(failure.getByAltText('The wanted image'))).toBe(160);
    expect(await widthOf(failure.getByAltText('The nearest miss'))).toBe(160);
    expect(await body.locator('> section > pre').innerText()).toBe('server ready\n');

    await failure.getByAltText('The screen when it failed').click({ force: true });
    expect(await widthOf(page.locator('dialog[open] img'))).toBe(1280);
    await page.keyboard.press('Escape');

    await sequence('b').getByText('Attempt 1 of 2').click();
    expect(await widthOf(sequence('b').getByAltText('The screen when it failed').last())).toBe(1280);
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
    const { sequence, press } = await open(await suiteReport());
    const caption = () => sequence('a').locator('.film output').innerText();
    await press('/', ...'fills', 'Tab', 'Enter');
    const target = sequence('a').locator('.stage rect.target');
    expect(
      await target.evaluate((rect) =>
        ['x', 'y', 'width', 'height'].map((name) => Number(rect.getAttribute(name))),
      ),
    ).toEqual([380, 450, 170, 64]);
    expect(await caption()).toMatch(/^1\. at first · sequences\/a\.yml:11/);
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

  test('a sequence has a link, the address follows, and a link leads past any filter', async () => {
    const { page, names, sequence, press } = await open(await suiteReport());
    const hash = () => page.evaluate(() => location.hash);
    await sequence('a').getByText('Fills the form').click();
    expect(await hash()).toBe('#sequence:a');
    await press('k');
    expect(await hash()).toBe('#sequence:c');
    await sequence('b').getByRole('link', { name: '#b' }).click();
    expect([await hash(), await sequence('b').getAttribute('open')]).toEqual(['#sequence:b', '']);

    await sequence('a').getByText('Fills the form').click();
    await page.getByRole('button', { name: 'Failed 2' }).click();
    await page.getByRole('searchbox').fill('signs');
    await page.evaluate(() => (location.hash = '#sequence:c'));
    await soon(names).toHaveLength(4);
    await page.evaluate(() => (location.hash = '#sequence:a'));
    await soon(() => sequence('a').locator('> summary:focus').count()).toBe(1);
    expect(await sequence('a').getAttribute('open')).toBe('');
    expect((await sequence('a').boundingBox()).y).toBeLessThan(70);
  });

  test('every picture enlarges to its full size, with a caption and arrow keys', async () => {
    const { page, sequence, press } = await open(await suiteReport(), {
      viewport: { width: 700, height: 500 },
    });
    const shown = async () => [
      await page.locator('dialog output').innerText(),
      (await page.locator('dialog img').boundingBox()).width,
    ];
    await sequence('b').getByAltText('The wanted image').first().click();
    await soon(shown).toEqual([
      expect.stringMatching(/^The wanted image: \.\.\/images\/sign-in\.png.*×3/),
      480,
    ]);
    expect(
      await page.locator('dialog .cut-out').evaluate((each) => getComputedStyle(each).backgroundImage),
    ).toContain('conic');
    await press('ArrowRight');
    await soon(shown).toEqual([expect.stringMatching(/^The nearest miss: at \d+,\d+/), 480]);
    await press('ArrowRight');
    await soon(shown).toEqual([expect.stringMatching(/^The screen when it failed/), 1280]);
    await press('f');
    expect((await shown())[1]).toBeLessThanOrEqual(700);
    await press('Escape');
    expect(await page.locator('dialog').isVisible()).toBe(false);
  });

  test.each(['Enter', 'ArrowDown'])(
    '%s in the filter goes to the first result, and arrows bring its strip into view',
    async (key) => {
      const { sequence, press } = await open(await suiteReport(), { viewport: { width: 500, height: 520 } });
      await press('/', ...'fills', key, 'Enter');
      await sequence('a').locator('.stage img').waitFor();
      await press('ArrowRight');
      const { y, height } = await sequence('a').locator('.film').boundingBox();
      expect([y >= 0, y + height <= 520]).toEqual([true, true]);
    },
  );

  test('every attempt has a heading', async () => {
    const { sequence } = await open(await suiteReport());
    const headings = (id) => sequence(id).locator('.attempt > summary').allTextContents();
    expect(await headings('b')).toEqual([
      expect.stringMatching(/^Attempt 2 of 2/),
      expect.stringMatching(/^Attempt 1 of 2/),
    ]);
    expect(await headings('c')).toEqual([
      expect.stringMatching(/^Attempt 1 of 2/),
      expect.stringMatching(/^Attempt 2 of 2/),
    ]);
  });

  test('markup in names and messages stays text', async () => {
    const { page, sequence } = await open(await suiteReport());
    const body = sequence('theme').locator('> .body');
    for (const part of ['> .note', '.cause span', '.columns section > pre', '.gallery figcaption', '.name']) {
      expect(await body.locator(part).first().textContent()).toContain(printable(HOSTILE));
    }
    expect(await page.locator('script, [onerror]').count()).toBe(1);
  });

  test("it follows the system's theme, and can be switched", async () => {
    const { page } = await open(await suiteReport());
    const isDark = () =>
      page
        .locator('body')
        .evaluate((body) => Number(/\d+/.exec(getComputedStyle(body).backgroundColor)) < 128);
    expect(await isDark()).toBe(isDarkSystem);
    await page.getByRole('button', { name: 'Light / dark' }).click();
    expect(await isDark()).toBe(!isDarkSystem);
    await page.reload();
    expect(await isDark()).toBe(!isDarkSystem);
  });

  test('nothing sticks out of a phone-sized window', async () => {
    const { page } = await open(await suiteReport(), { viewport: { width: 360, height: 700 } });
    await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
    expect(await page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth)).toBe(0);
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
    expect(await sequence('b').getByAltText('The screen when it failed').getAttribute('src')).toMatch(
      /^data:/,
    );
    await page.getByRole('searchbox').fill('number 998.');
    expect(await names()).toEqual(['Number 998.']);
    await sequence('s998').locator('summary').click();
    expect(await widthOf(sequence('s998').locator('.stage img'))).toBe(160);
    await page.getByRole('searchbox').fill('s9');
    await sequence('s9').locator('summary').click();
    expect(await widthOf(sequence('s9').getByAltText('noise'))).toBe(1000);
  });
});
