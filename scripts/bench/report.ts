import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../test/report/browser.js';
import { CLI, ROOT } from '../../test/support/cli.js';
import type { Report } from '../bench.js';

const ROUNDS = 5;

/** Every input changes the screen, so every one costs a new frame. */
export const EDITING = `
steps:
  - launch: mousepad
  - focus: Mousepad
  - repeatCount: 3
    steps:
      - type: "line \${iterationIndex}\\n"
      - click: Search
      - expect: Find and Replace
      - press: escape
      - expect: { text: Find and Replace, mode: absent }
`;

/** Each button has twenty twins, so that each tree's targets are as costly to work out as they get. */
const LIST = `
import gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk
window, rows = Gtk.Window(title="Invoices"), Gtk.ListBox()
for number in range(20):
    row, state = Gtk.Box(spacing=20), Gtk.Label(label="Due", width_chars=8)
    pay = Gtk.Button(label="Pay")
    pay.connect("clicked", lambda _, label=state: label.set_text("Paid"))
    for part in (Gtk.Label(label=f"Invoice {number}", width_chars=12), state, pay):
        row.add(part)
    rows.add(row)
window.add(rows)
window.show_all()
Gtk.main()`;

const PAYING = `
steps:
  - launch: [/usr/bin/python3, list.py]
  - repeatCount: 15
    steps:
      - click: { role: button, name: Pay, in: { role: listitem, has: { role: label, name: "Invoice \${iterationIndex}" } } }
  - expect: { role: label, name: Paid, count: 15 }
`;

const FORM = `
steps:
  - repeatCount: 3
    steps:
${'      - { click: { x: 10, y: 20 } }\n'.repeat(4)}${'  - log: a line\n'.repeat(15)}`;

export default async function (report: Report) {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'sightloop-bench-'));
  try {
    filmStrip(folder, report);
    trees(folder, report);
    await largeSuite(folder, report);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function filmStrip(cwd: string, report: Report) {
  report({
    name: 'a run on mousepad with the film strip',
    atMost: 1.1,
    ...besideScreenshotsOff(cwd, EDITING),
  });
}

/** The trees cannot be turned off but with their pictures, so the figure is the cost of both. */
function trees(cwd: string, report: Report) {
  writeFileSync(path.join(cwd, 'list.py'), LIST);
  const figure = besideScreenshotsOff(cwd, PAYING);
  const kept = readdirSync(path.join(cwd, 'on/test')).filter((name) => name.endsWith('-tree.json')).length;
  if (kept === 0) throw new Error('the run has kept no tree');
  const detail = `${figure.detail}; ${kept} trees`;
  report({ name: 'a passing run that keeps trees and pictures', atMost: 1.05, ...figure, detail });
}

function besideScreenshotsOff(cwd: string, steps: string) {
  const times = { on: [] as number[], off: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [screenshots, list] of Object.entries(times)) {
      writeFileSync(path.join(cwd, 'test.yml'), `screenshots: ${screenshots}${steps}`);
      const start = performance.now();
      execFileSync(process.execPath, [CLI, 'run', 'test.yml', '--display', 'virtual', '--out', screenshots], {
        cwd,
      });
      list.push(performance.now() - start);
    }
  }
  const [on, off] = [median(times.on), median(times.off)];
  const detail = `${on.toFixed(0)} ms and ${off.toFixed(0)} ms, medians of ${ROUNDS}`;
  return { value: on / off, unit: 'times one with screenshots off', detail };
}

async function largeSuite(cwd: string, report: Report) {
  const [small, large] = [runSuite(cwd, 100), runSuite(cwd, 1000)];
  report({
    name: 'summary of 1,000 sequences',
    value: statSync(path.join(large, 'summary.md')).size / 2 ** 20,
    unit: 'MiB',
    atMost: 1,
    detail: '20 steps and blocks each',
  });
  const browser = await launchChromium();
  try {
    const [few, many] = [await usePage(browser, small), await usePage(browser, large)];
    for (const action of ['open', 'filter'] as const) {
      report({
        name: `${action} the report of 1,000 sequences`,
        value: many[action] / few[action],
        unit: 'times that of 100',
        atMost: 12,
        detail: `${many[action].toFixed(0)} ms and ${few[action].toFixed(0)} ms in Chromium, medians of ${ROUNDS}`,
      });
    }
  } finally {
    await browser.close();
  }
}

function runSuite(cwd: string, count: number) {
  const [suite, out] = [path.join(cwd, `suite-${count}`), path.join(cwd, `results-${count}`)];
  mkdirSync(suite);
  for (let index = 0; index < count; index++) writeFileSync(path.join(suite, `form-${index}.yml`), FORM);
  const screen = path.join(ROOT, 'test/report/fixtures/screen.png');
  execFileSync(process.execPath, [CLI, 'run', suite, '--screen', screen, '--out', out], { stdio: 'ignore' });
  return out;
}

/** Each time runs until the browser has painted the outcome. */
async function usePage(browser, out: string) {
  const [open, filter] = [[] as number[], [] as number[]];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    const timed = async (action: () => Promise<unknown>) => {
      const start = performance.now();
      await action();
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
      return performance.now() - start;
    };
    open.push(await timed(() => page.goto(pathToFileURL(path.join(out, 'report.html')).href)));
    await timed(() => page.fill('#search', 'form-7'));
    filter.push(await timed(() => page.fill('#search', 'form')));
    await page.close();
  }
  return { open: median(open), filter: median(filter) };
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
