// Ubuntu's browsers are snaps, which cannot start on a virtual display. There the tests get others, in .tools/browsers.
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { installFromCondaForge } from './conda-forge.mjs';
import { advice, root, run } from './machine.mjs';

const BROWSERS = path.join(root, '.tools', 'browsers');
export const PATH_WITH_BROWSERS = [BROWSERS, process.env.PATH].join(path.delimiter);

const SOURCES = {
  chromium: {
    programs: ['chromium', 'google-chrome'],
    async fetch() {
      const { chromium } = await import('playwright-core');
      run(['npx', 'playwright-core', 'install', '--with-deps', '--no-shell', 'chromium']);
      return chromium.executablePath();
    },
  },
  'firefox-esr': {
    programs: ['firefox-esr', 'firefox'],
    fetch() {
      installFromCondaForge([{ spec: 'firefox', program: 'firefox', as: 'firefox' }]);
      return path.join(root, '.tools', 'bin', 'firefox');
    },
  },
};

export function isUbuntu() {
  return (
    existsSync('/etc/os-release') && /^ID(_LIKE)?=.*ubuntu/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

export function isBrowser(debianPackage) {
  return Object.hasOwn(SOURCES, debianPackage);
}

/** Each goes by the name that it has on Debian. Gives advice if one is missing. */
export async function installBrowsers(names) {
  const missing = [];
  for (const name of names) {
    const link = path.join(BROWSERS, name);
    if (existsSync(link)) continue;
    const program =
      SOURCES[name].programs.flatMap(placesOf).find(isUnconfined) ?? (await SOURCES[name].fetch());
    mkdirSync(BROWSERS, { recursive: true });
    rmSync(link, { force: true });
    if (existsSync(program)) symlinkSync(program, link);
    else missing.push(name);
  }
  if (missing.length === 0) return undefined;
  const links = missing.map((name) => `ln -s /PATH/TO/${name} .tools/browsers/${name}`);
  return advice('The tests need browsers that are not snaps, and could not fetch them.', links.join(' && '));
}

function placesOf(program) {
  return (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, program));
}

/** A snap is a link to the program `snap`, or a short script that starts one. */
function isUnconfined(file) {
  if (!existsSync(file) || path.basename(realpathSync(file)) === 'snap') return false;
  return statSync(file).size > 100_000 || !readFileSync(file, 'utf8').includes('/snap/bin/');
}
