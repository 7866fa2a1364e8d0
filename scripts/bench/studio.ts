// The studio's delay and idle cost, and the size of what the MCP server says of a full window.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { parseDisplaySettings } from '../../src/desktop/display-settings.js';
import { openDisplay } from '../../src/desktop/open-display.js';
import { startProcess } from '../../src/system/process.js';
import { changedArea } from '../../src/vision/pixels.js';
import { wholeOf } from '../../src/vision/geometry.js';
import { launchChromium } from '../../test/report/browser.js';
import { openPage, startStudio } from '../../test/studio/driver.js';
import { cleanEnvironment, CLI } from '../../test/support/cli.js';
import type { Report } from '../bench.js';
import { inFolder, median } from './lib/processes.js';

const KEYS = 15;
const IDLE_SECONDS = 10;
/** The whole window changes colour at each key, so that a caret cannot be taken for the answer. */
const FLIP = `wm title . Flip
. configure -width 900 -height 560 -background white
place [label .words -text Ready] -x 20 -y 20
bind . <Key> { . configure -background [expr {[. cget -background] eq "white" ? "black" : "white"}] }`;

export default async function (report: Report) {
  await inFolder({ 'flip.tcl': FLIP }, async (cwd) => {
    const direct = await directDelay(cwd);
    const { using, recording, idle } = await throughStudio(cwd);
    const atMost = Math.max(100, Math.round(3 * direct));
    const detail = `median of ${KEYS}; a direct capture shows it in ${direct.toFixed(1)} ms`;
    report({ name: 'a key shows in the page', value: using, unit: 'ms', atMost, detail });
    report({
      name: 'the same, straight after a recorded click',
      value: recording,
      unit: 'ms',
      atMost,
      detail,
    });
    report({
      name: 'an idle studio',
      value: idle * 100,
      unit: '% of a core',
      atMost: 3,
      detail: 'recording, with a page open',
    });
    report({
      name: 'MCP look on Calc',
      value: (await lookAtCalc(cwd)) / 1000,
      unit: 'KB',
      atMost: 8,
      detail: 'at 1920x1080',
    });
  });
}

async function directDelay(cwd: string) {
  const display = await openDisplay(
    parseDisplaySettings({ display: 'virtual', size: '1024x640' }),
    cleanEnvironment(),
  );
  const { desktop } = display;
  const program = await startProcess({
    command: ['wish', 'flip.tcl'],
    cwd,
    env: cleanEnvironment(display.env),
    onOutput() {},
  });
  while (!(await desktop.windows.list()).some(({ active }) => active)) await sleep(100);
  const delays = [];
  for (let key = 0; key < KEYS; key++) {
    await sleep(300);
    const [before, start] = [await desktop.capture(), performance.now()];
    await desktop.type('a', { intervalMs: 0, signal: new AbortController().signal });
    while (!changedArea(before, await desktop.capture(), wholeOf(before)));
    delays.push(performance.now() - start);
  }
  await program.stop();
  await display.close();
  return median(delays);
}

async function throughStudio(cwd: string) {
  const [studio, browser] = await Promise.all([startStudio(cwd), launchChromium()]);
  try {
    const { page, launch, button, find, idle } = await openPage(browser, studio.url, cwd);
    await launch('wish flip.tcl');
    const words = await find('Ready');
    const delays = async (before: () => Promise<unknown>) => {
      const all = [];
      for (let key = 0; key < KEYS; key++) {
        await idle();
        await page.evaluate(TIME_NEXT_KEY);
        await before();
        await page.keyboard.press('a');
        all.push(await page.evaluate<number>('delay'));
      }
      return median(all);
    };
    const recording = await delays(() => page.mouse.click(...words));
    const ticks = () => {
      const fields = readFileSync(`/proc/${studio.child.pid}/stat`, 'utf8').split(' ');
      return Number(fields[13]) + Number(fields[14]);
    };
    await sleep(IDLE_SECONDS * 1000);
    const before = ticks();
    await sleep(IDLE_SECONDS * 1000);
    const share = (ticks() - before) / (IDLE_SECONDS * 100);
    await button('Use').click();
    return { recording, idle: share, using: await delays(() => page.locator('canvas').focus()) };
  } finally {
    await browser.close();
    await studio.stop();
  }
}

/** Runs in the page: from the key's event until the middle of the picture has another colour. */
const TIME_NEXT_KEY = `void (globalThis.delay = new Promise((resolve) => {
  const canvas = document.querySelector('canvas');
  const shade = () => canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[0];
  const before = shade();
  addEventListener('keydown', ({ timeStamp }) => {
    const check = () => (shade() === before ? setTimeout(check, 2) : resolve(performance.now() - timeStamp));
    check();
  }, { once: true, capture: true });
}))`;

async function lookAtCalc(cwd: string) {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp', '--size', '1920x1080'],
      cwd,
      env: cleanEnvironment(),
    }),
  );
  const call = async (name: string, input: object) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, {
      timeout: 180_000,
    });
    if (isError) throw new Error(content[0].text);
    return content[0].text;
  };
  try {
    const launch = { launch: ['localc', '--norestore', '--nologo'], env: { SAL_USE_VCLPLUGIN: 'gtk3' } };
    await call('act', { steps: [launch, { expect: 'Sheet1', timeoutMs: 120_000 }] });
    return Buffer.byteLength(await call('look', {}));
  } finally {
    await client.close();
  }
}
