import { existsSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, firefox } from 'playwright-core';

function onPath(names: string[]) {
  const found = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it: apt-get install ${names[0]}`);
  return found;
}

export function launchChromium() {
  return chromium.launch({ executablePath: onPath(['chromium', 'chromium-browser', 'google-chrome']) });
}

/** The system's own Firefox, over WebDriver BiDi. From 1.65 on, Playwright sends a command that the ESR lacks. */
export function launchFirefox({ dark = false } = {}) {
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: onPath(['firefox-esr', 'firefox']),
    // As root it refuses to start in a home that is another user's, which that of a job's container is.
    env: { ...process.env, HOME: os.userInfo().homedir },
    firefoxUserPrefs: { 'ui.systemUsesDarkTheme': Number(dark) },
  });
}
