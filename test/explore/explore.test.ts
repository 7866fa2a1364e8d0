// The built command on small programs. planted.slow.test.ts has one of full size.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { marked } from 'marked';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { launchChromium } from '../report/browser.js';
import { sightloop, startSightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { commandFor, mended, type Plan } from './planted.js';

const HOSTILE = '<img src=x> ${x} `a` | ##[error]';
const EMPTY: Plan = {
  title: 'Planted',
  menus: [],
  buttons: [],
  rows: [],
  rowMenu: [],
  dialogs: [],
  faults: [],
};
const ONE_CRASH: Plan = {
  ...EMPTY,
  buttons: ['Break'],
  faults: [{ place: 'menu', effect: 'segv', on: 'Break', shortest: 1 }],
};

const explore = async (cwd: string, flags: string[], command: string[], env = {}) => {
  const ran = await sightloop(
    ['explore', '--json', '--seed', '1', '--size', '800x600', ...flags, '--', ...command],
    { cwd, env },
  );
  return { ...ran, result: ran.json() };
};

describe('a program with a crash that needs a setting, and an error in a submenu', () => {
  const plan: Plan = {
    ...EMPTY,
    menus: [
      {
        name: 'Tools',
        entries: [
          { name: 'More', entries: [{ name: HOSTILE }] },
          { name: 'Options', opens: 'Options' },
        ],
      },
    ],
    buttons: ['Sort', 'Erase all'],
    dialogs: [
      {
        title: 'Options',
        tabs: [
          { name: 'General', widgets: [] },
          { name: 'Speed', widgets: [{ type: 'tick', name: 'Fast' }] },
        ],
      },
    ],
    faults: [
      { place: 'menu', effect: 'raise', on: HOSTILE, shortest: 1 },
      { place: 'setting', effect: 'segv', on: 'Sort', setting: ['Fast', true], shortest: 5 },
      { place: 'pair', effect: 'abort', on: 'Erase all', shortest: 1 },
    ],
  };
  const cwd = mkdtempSync(path.join(os.tmpdir(), 'sightloop-test-'));
  const out = path.join(cwd, 'sightloop-results');
  let ran;
  beforeAll(async () => {
    ran = await explore(
      cwd,
      ['--max-failures', '2', '--avoid', 'ERASE', '--tour', 'tests/tour.yml'],
      commandFor(plan, 'gtk', cwd),
    );
  }, 400_000);
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));
  const stepsIn = (file: string) => parse(readFileSync(path.resolve(out, file), 'utf8')).steps.slice(1);

  test('each is found, confirmed and shrunk, and what is to be avoided is left alone', () => {
    const { findings } = ran.result;
    expect([ran.status, ran.result.status]).toEqual([1, 'Failed']);
    expect(JSON.parse(readFileSync(path.join(out, 'explore.json'), 'utf8'))).toEqual(ran.result);
    expect(findings).toMatchObject([
      { kind: 'crash', confirmed: true, title: 'The program was ended by SIGSEGV after button Sort' },
      { kind: 'error', confirmed: true, title: 'behaviour.MenuError: planted behind menu' },
    ]);
    expect(stepsIn(findings[0].file)).toEqual([
      { menu: ['Tools', 'Options'] },
      { click: { role: 'tab', name: 'Speed' } },
      { check: { role: 'checkbox', name: 'Fast' } },
      { click: { role: 'button', name: 'OK' } },
      { click: { role: 'button', name: 'Sort' } },
    ]);
    expect(stepsIn(findings[1].file)).toHaveLength(2);
    expect(ran.stderr).toMatch(/searching, \d+ s left: \d+ of \d+ controls used/);
  });

  test('the sequences fail where they lie, and pass once a message stands in for each fault', async () => {
    const statuses = async () => {
      const run = await sightloop([
        'run',
        '--json',
        '--out',
        folderWith(),
        '--timeout-scale',
        '0.5',
        path.join(out, 'findings'),
      ]);
      return run.json().sequences.map(({ status }) => status);
    };
    expect(await statuses()).toEqual(['Failed', 'Failed']);
    commandFor(mended(plan), 'gtk', cwd);
    expect(await statuses()).toEqual(['Succeeded', 'Succeeded']);
  });

  test('the tour opens and closes the dialog and its tabs, and passes', async () => {
    const steps = stepsIn('../tests/tour.yml');
    expect(steps).toContainEqual({ expect: { role: 'tab', name: 'Speed', selected: true } });
    expect(steps.at(-1)).toEqual({ expect: { window: 'Options', mode: 'absent' } });
    expect((await sightloop(['run', '--out', folderWith(), 'tests/tour.yml'], { cwd })).status).toBe(0);
  });

  test('the reports show steps, pictures and screens, and a name stays text', async () => {
    expect(marked.parse(readFileSync(path.join(out, 'summary.md'), 'utf8'))).not.toContain('<img');
    expect(ran.stdout + ran.stderr).not.toContain('##[');
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(pathToFileURL(path.join(out, 'report.html')).href);
      expect(await page.locator('h1').innerText()).toBe('2 new faults');
      expect(await page.locator('[data-verdict=error] pre').first().innerText()).toContain('<img src=x>');
      expect(
        await page
          .locator('img')
          .evaluateAll((all: HTMLImageElement[]) => all.map((img) => img.naturalWidth > 100)),
      ).toEqual(Array(5).fill(true));
      await page.getByRole('button', { name: /^Screen/ }).click();
      expect(await page.locator('.sequence:visible h2').allInnerTexts()).toEqual([
        'Planted',
        'Options › General',
        'Options › Speed',
      ]);
      await page.locator('.zoom:visible').first().click();
      await page.locator('dialog[open] img').waitFor();
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});

test('Ctrl+C keeps a finding, whose id makes it known to a run with another seed and two workers', async () => {
  const cwd = folderWith();
  const command = commandFor(ONE_CRASH, 'qt', cwd);
  const { child, seen, done } = startSightloop(['explore', '--json', '--', ...command], { cwd });
  await seen('SIGSEGV');
  child.kill('SIGINT');
  const canceled = await done;
  expect([canceled.status, canceled.json().status]).toEqual([130, 'Canceled']);
  const [{ id, confirmed, sequence }] = canceled.json().findings;
  expect([confirmed, sequence]).toEqual([false, expect.stringContaining('name: Break')]);

  const flags = ['--duration', '8', '--workers', '2', '--known', 'sightloop-results/explore.json'];
  const { status, result } = await explore(cwd, flags, command);
  expect([status, result.findings]).toMatchObject([0, [{ id, confirmed: true, known: true }]]);
});

test('a program that quits is no finding, and one with no tree is explored by its text', async () => {
  const cwd = folderWith();
  // By its name, Exit is left for last.
  const plan: Plan = {
    ...EMPTY,
    menus: [{ name: 'File', entries: [{ name: 'Finish', does: 'quit' }, { name: 'Exit' }] }],
    faults: [{ place: 'menu', effect: 'exit', on: 'Exit', shortest: 1 }],
  };
  const { result } = await explore(cwd, ['--max-failures', '1'], commandFor(plan, 'tk', cwd));
  expect(result.findings).toMatchObject([
    { confirmed: true, title: 'The program exited with status 70 after menu File › Exit' },
  ]);
  expect(result.screens[0].used).toContain('menu File › Finish');
});

test('the secret of a start sequence is in no file, though the program shows and prints it', async () => {
  const cwd = folderWith();
  const command = commandFor(
    { ...ONE_CRASH, title: 'Vault of hunter22', buttons: ['Copy hunter22', 'Break'] },
    'gtk',
    cwd,
  );
  writeFileSync(
    path.join(cwd, 'start.yml'),
    `secrets: [PIN]\nsteps:\n  - launch: echo "pin $PIN"; exec ${command.join(' ')}\n`,
  );
  const { stdout, stderr, result } = await explore(cwd, ['--max-failures', '1'], ['start.yml'], {
    PIN: 'hunter22',
  });
  expect(result.findings).toMatchObject([{ confirmed: true, output: expect.stringContaining('pin ***') }]);
  const files = readdirSync(path.join(cwd, 'sightloop-results'), {
    recursive: true,
    withFileTypes: true,
  }).filter((each) => each.isFile());
  expect(files.filter(({ name }) => name.endsWith('.png'))).toEqual([]);
  expect(
    [
      stdout,
      stderr,
      ...files.map((each) => readFileSync(path.join(each.parentPath, each.name), 'utf8')),
    ].join(),
  ).not.toContain('hunter22');
});

const ENDLESS_WINDOWS = 'for {set n 0} {1} {incr n} { toplevel .w$n; update; after 20 }';

test.each([
  ['never opens a window', ['sleep', '--', '600'], 2, 'it opened no window'],
  ['quits at once', ['echo', '--help'], 60, 'it ended before it had opened a window. It printed:\nUsage'],
  ['prints without end', ['yes'], 2, 'it opened no window. It printed:\n'],
  ['opens windows without end', ['wish', 'windows.tcl'], 60, 'it opened over 12 windows by itself'],
  ['is misspelt in a script', ['sh', '-c', 'no-such-program'], 60, 'it could not be run in the sandbox'],
  ['does not exist', ['no-such-program'], 60, 'there is no such program'],
])('a program that %s gives a clear result', async (_, command, seconds, error) => {
  const { status, stdout, result } = await explore(
    folderWith({ 'windows.tcl': ENDLESS_WINDOWS }),
    ['--duration', `${seconds}`],
    command,
  );
  expect([status, result]).toMatchObject([
    1,
    { status: 'Failed', error: expect.stringContaining(error), findings: [] },
  ]);
  expect(stdout.length).toBeLessThan(10_000);
});

test('a program that fails as it starts is a crash with no steps', async () => {
  const { status, result } = await explore(folderWith(), [], ['sh', '-c', 'echo no licence; exit 4']);
  const title = 'The program exited with status 4 as it started';
  expect([status, result.findings]).toMatchObject([
    1,
    [{ kind: 'crash', confirmed: true, title, output: 'no licence' }],
  ]);
  const again = await explore(
    folderWith({ known: result.findings[0].id }),
    ['--known', 'known'],
    ['sh', '-c', 'exit 4'],
  );
  expect([again.status, again.result.error]).toEqual([1, expect.stringContaining('before any control')]);
});
