import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { inBrowsers, reportOf, soon, widthOf } from './pages.js';
import { BASELINE, CANVAS, runOnScreen, STROKE } from './support.js';

const SUITE = {
  'sequences/crash.yml': `
steps:
  - launch: [node, -e, "process.exit(1)"]
  - repeatCount: 1
    steps: [{ sleep: 60000 }]`,
  'sequences/rule.yml': `
rules: [{ name: Stop, when: { elapsedMs: 0 }, then: [{ fail: stopped }] }]
steps: [{ expect: { file: never } }]`,
  'sequences/shaky.yml': `
steps:
  - forEach: [a, b, c, d]
    steps: [{ name: mostly fails, expect: { var: item, equals: d }, onFail: ignore }]
  - name: second go
    run: [node, -e, "fs.existsSync('tried') || (fs.writeFileSync('tried', ''), process.exit(1))"]
    retry: { maxAttempts: 3, backoffMs: 0 }
  - { name: ignored, fail: no matter, onFail: ignore }`,
  'sequences/loop.yml': `
id: a b
description: Counts sheep
steps:
  - forEach: [a, b, c]
    steps: [{ name: before, press: tab }, { expect: { var: item, matches: "[ab]" } }]`,
  'sequences/twin.yml': 'id: a%20b\nsteps: [run: [node, -p, "1"]]',
  'sequences/lib/keys.yml': `
commands:
  used:
    - press: a
  unused:
    - press: b`,
  'sequences/film.yml': `
include: [lib/keys.yml]
steps:
  - press: tab
  - commandId: used
  - forEach: [{ key: x }]
    steps: [{ type: "\${item.key}" }]
  - repeatCount: 45
    steps: [{ press: down }]
  - fail: here
finally: [{ press: escape }]`,
  'sequences/tagged.json': JSON.stringify(
    {
      blocks: [{ type: 'repeatCount', maxIterations: 1, steps: [{ commandId: 'third' }] }],
      steps: [
        { order: 2, commandId: 'second' },
        { order: 1, commandId: 'first' },
      ],
      commands: { first: [{ log: 'a' }], second: [{ log: 'b' }], third: [{ log: 'c' }] },
    },
    null,
    2,
  ),
  'sequences/dark.yml':
    'screenshots: off\nsteps: [{ click: { image: ../images/sign-in.png }, timeoutMs: 0 }]',
  'sequences/paint.yml': CANVAS,
  [BASELINE]: STROKE,
};
const FILMED = {
  'sequences/a.yml': `
steps:
  - click: { x: 100, y: 100 }
  - repeatCount: 2
    steps: [{ sleep: 300 }, { name: inner, sleep: 400 }]
  - fail: here`,
};

const suiteReport = reportOf(() => runOnScreen(SUITE));
const filmedReport = reportOf(() => runOnScreen(FILMED, ['--video', 'on']));

inBrowsers((open) => {
  const openAt = async (id: string, options = {}) => {
    const opened = await open(await suiteReport(), { hash: `#sequence:${id}`, ...options });
    const body = opened.sequence(id);
    await body.locator('.steps').waitFor();
    const rows = () =>
      body
        .locator('.steps tr[data-place]')
        .evaluateAll((all) =>
          all.map((row) => `${row.querySelector('.icon').ariaLabel} ${row.cells[0].textContent}`),
        );
    return { ...opened, body, rows };
  };

  test('the tree blames the program that failed, and the table the rule', async () => {
    const { rows, sequence } = await openAt('crash');
    expect((await rows()).map((row) => row.split(' ', 2).join(' '))).toEqual([
      'failed launch',
      'canceled repeatCount',
      'canceled sleep',
    ]);
    expect(await sequence('rule').locator('.rules tbody td').allTextContents()).toEqual([
      'Stop',
      '1',
      '1',
      '1',
    ]);
    expect(await sequence('rule').locator('.failure').count()).toBe(1);
    expect(await sequence('dark').locator('.sample').allTextContents()).toEqual([
      'No picture was kept',
      'No picture was kept',
    ]);
  });

  test('a step that failed on the way to passing says so', async () => {
    const { rows } = await openAt('shaky');
    expect((await rows()).slice(1)).toEqual([
      expect.stringMatching(
        /^flaky mostly fails ×4 failed 3 of 4 timesFailed in iteration 3, and was let pass by onFail: STEP_TIMEOUT/,
      ),
      expect.stringMatching(/^flaky second go passed on try 2/),
      'flaky ignoredFailed, and was let pass by onFail: FAILED_BY_STEP no matter',
    ]);
  });

  test('a click on a step goes to its run nearest the failure, and names it', async () => {
    const { body } = await openAt('a%20b');
    const caption = () => body.locator('.film output').textContent();
    expect(await caption()).toMatch(/^The screen when it failed.* · iteration 3 · /);
    await body.getByRole('button', { name: 'before', exact: true }).click();
    expect(await caption()).toMatch(/^3\. before.* · iteration 3 · /);
    await body.getByRole('button', { name: 'before', exact: true }).click();
    expect(await caption()).toMatch(/^1\. before.* · iteration 1 · /);
  });

  test('the filter knows descriptions and ids, each id has its own link, and no link leaves the page', async () => {
    const { page, body } = await openAt('a%2520b');
    expect(await body.locator('.file').textContent()).toBe('sequences/twin.yml');
    expect(await page.locator('a:not([href^="#"])').count()).toBe(0);
    for (const [words, file] of [
      ['sheep', 'loop'],
      ['#shaky', 'shaky'],
    ]) {
      await page.getByRole('searchbox').fill(words);
      expect(await page.locator('.sequence:visible .file').allTextContents()).toEqual([
        `sequences/${file}.yml`,
      ]);
    }
  });

  test('steps stand in the order of running', async () => {
    const { rows } = await openAt('tagged');
    expect((await rows()).slice(0, 4).map((row) => /first|second|third|repeat/.exec(row)[0])).toEqual([
      'first',
      'second',
      'repeat',
      'third',
    ]);
  });

  test('the film strip opens on the failure, marks its gap, and ties each frame to one row', async () => {
    const { body, rows } = await openAt('film');
    const caption = () => body.locator('.film output').textContent();
    const current = () => body.locator('tr.current .name').allTextContents();
    expect((await rows()).join()).not.toContain('press "b"');
    expect(await caption()).toMatch(/^The screen when it failed · sequences\/film\.yml:10/);
    const strip = await body.locator('.frames > *').allTextContents();
    expect([strip[10], ...strip.slice(-3)]).toEqual(['9 inputs not pictured', '48', 'Failed', '49']);

    await body.locator('.frame').nth(1).click();
    expect(await caption()).toMatch(/^2\. press "?a"? · sequences\/lib\/keys\.yml:4/);
    expect(await current()).toHaveLength(1);
    await body.getByRole('button', { name: 'type "${item.key}"' }).click();
    expect(await caption()).toMatch(/^3\. type "x" · sequences\/film\.yml:7/);
  });

  test('a snapshot is shown side by side, and at full size under a slider', async () => {
    const { body, press } = await openAt('paint', { viewport: { width: 900, height: 200 } });
    for (const name of ['Baseline', 'Actual', 'Difference']) {
      expect(await widthOf(body.locator('.side-by-side').getByAltText(name))).toBe(394);
    }
    expect(await body.locator('.accept code').textContent()).toBe(
      `sightloop accept ${path.dirname(fileURLToPath(body.page().url()))} --only paint`,
    );
    await body.getByRole('button', { name: 'Slider' }).click();
    const baseline = body.locator('.wipe').getByAltText('Baseline');
    expect(await baseline.boundingBox()).toMatchObject({ width: 394, height: 294 });
    expect(await body.locator('.wipe-frame').evaluate((frame) => frame.scrollTop)).toBeGreaterThan(0);
    await body.getByRole('slider').focus();
    await press('Home');
    expect(await baseline.evaluate((image) => getComputedStyle(image.parentElement).clipPath)).toContain(
      '100%',
    );
  });

  test('the video opens on the failure, goes to each run of a step that is clicked, and plays', async () => {
    const { page } = await open(await filmedReport());
    const video = page.locator('video');
    const seconds = () =>
      video.evaluate((each) => (each.seeking || each.readyState < 2 ? -1 : each.currentTime));
    await soon(seconds).toBeGreaterThan(1.3);
    expect(await video.evaluate((each) => each.videoWidth)).toBe(1280);
    const spans = JSON.parse(await page.locator('tr:has-text("inner")').getAttribute('data-spans'));
    expect(spans).toHaveLength(2);
    for (const run of [2, 1]) {
      const [startMs] = spans[run - 1];
      await page.getByRole('button', { name: 'inner' }).click();
      expect(await page.locator('.video output').textContent()).toBe(`inner · run ${run} of 2`);
      await soon(seconds).toBeCloseTo(startMs / 1000, 2);
      expect(await page.locator('tr.current .name').allTextContents()).toEqual(['inner']);
    }
    await video.evaluate((each) => each.play());
    await page.getByRole('button', { name: 'Screen before each input' }).click();
    expect(await video.evaluate((each) => each.paused)).toBe(true);
    await page.locator('.frame').first().click();
    await soon(seconds).toBeCloseTo(
      Number(await page.locator('.frame').first().getAttribute('data-at')) / 1000,
      2,
    );
    await page.getByRole('button', { name: 'Video', exact: true }).click();
    await video.evaluate((each) => each.play());
    await soon(() => video.evaluate((each) => each.ended)).toBe(true);
  });
});
