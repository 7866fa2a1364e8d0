// `SEEDS=1-50 npx vitest run test/studio/round-trip.test.ts` makes 200 trips. Even seeds run beside a busy core,
// unless `BUSY=no` says that the machine is loaded as it is.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { Random } from '../hunt/random.js';
import { launchChromium } from '../report/browser.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { IS_SLOW_LANE } from '../support/lane.js';
import { CHROMIUM, openPage, startStudio } from './driver.js';
import { MARK, useForm } from './round-trip/person.js';

const program = (name: string) => path.join(import.meta.dirname, 'round-trip', name);
const COMMANDS = {
  gtk: `/usr/bin/python3 -B "${program('form.py')}" gtk`,
  qt: `/usr/bin/python3 -B "${program('form.py')}" qt`,
  tk: `wish "${program('form.tcl')}"`,
  web: `${CHROMIUM} --enable-logging=stderr --window-size=460,440 --app="${pathToFileURL(program('form.html'))}"`,
};
const [first, last = first] = (process.env.SEEDS ?? (IS_SLOW_LANE ? '4-5' : '3')).split('-').map(Number);
const TOOLKITS = IS_SLOW_LANE || process.env.SEEDS ? Object.keys(COMMANDS) : ['gtk', 'tk'];
const TRIPS = Array.from({ length: last - first + 1 }, (_, at) =>
  TOOLKITS.map((toolkit) => [toolkit, first + at] as const),
).flat();

/** For each time that the program was launched, what it logged of this kind. */
function logged(folder: string, kind: string) {
  return readdirSync(folder).map((name) =>
    [...readFileSync(path.join(folder, name), 'utf8').matchAll(new RegExp(`${kind} ({.*})`, 'g'))].map(
      ([, json]) => JSON.parse(json),
    ),
  );
}

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

test.each(TRIPS)(
  'what is recorded in %s with seed %d does the same again',
  { timeout: 400_000 },
  async (toolkit, seed) => {
    const [cwd, recorded, replayed] = [folderWith(), folderWith(), folderWith()];
    if (seed % 2 === 0 && process.env.BUSY !== 'no') {
      const busy = spawn(process.execPath, ['-e', 'for (;;);']);
      onTestFinished(() => void busy.kill());
    }

    const studio = await startStudio(cwd, ['--size', '800x560'], { FORM_LOGS: recorded });
    onTestFinished(async () => void (await studio.stop()));
    const user = await openPage(browser, studio.url, cwd);
    await user.launch(`${COMMANDS[toolkit]} > "$FORM_LOGS/$$" 2>&1`);
    const places = await vi.waitUntil(() => logged(recorded, 'places').flat().at(-1), 30_000);
    await user.sees('Accept terms', places.terms);
    await useForm(user, places, toolkit, new Random(`${toolkit} ${seed}`));
    const saved = await user.save();
    await user.page.close();
    await studio.stop();

    const [sent] = logged(recorded, 'sent');
    const { code } = sent.at(-1);
    expect(code).toMatch(new RegExp(`^$|${MARK}`));
    expect(parse(saved).secrets, saved).toEqual(code ? ['DOOR_CODE'] : undefined);
    expect(saved).not.toContain('may not replay');
    const { status, stdout } = await sightloop(['run', 'test.yml', '--display', 'virtual', '--repeat', '2'], {
      cwd,
      env: { FORM_LOGS: replayed, DOOR_CODE: code },
    });
    expect(status, `${stdout}\n${saved}`).toBe(0);
    expect(logged(replayed, 'sent'), saved).toEqual([sent, sent]);
    const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
    for (const { parentPath, name } of files.filter(({ name }) => !/\.(png|jpg)$/.test(name)))
      expect(
        readFileSync(path.join(parentPath, name), 'utf8').replace(/data:[^"']+/g, ''),
        name,
      ).not.toContain(MARK);
  },
);
