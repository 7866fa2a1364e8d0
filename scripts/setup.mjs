// Installs whatever is missing of what a purpose in setup/needs.mjs needs: `node scripts/setup.mjs tests`.
import { installFromApt } from './setup/apt.mjs';
import { installBrowsers, isBrowser, isUbuntu } from './setup/browsers.mjs';
import { installFromCondaForge } from './setup/conda-forge.mjs';
import { installDebian13 } from './setup/debian-13.mjs';
import { NEEDS } from './setup/needs.mjs';
import { installFromNpm } from './setup/npm.mjs';

const [purpose] = process.argv.slice(2);
if (!Object.hasOwn(NEEDS, purpose)) {
  console.error(`Name what to set up: ${Object.keys(NEEDS).join(', ')}.`);
  process.exit(2);
}

const { npm, debian, debian13, condaForge } = NEEDS[purpose];
const browsers = isUbuntu() ? Object.keys(debian).filter(isBrowser) : [];
const essential = [
  npm && installFromNpm(),
  installFromApt(Object.fromEntries(Object.entries(debian).filter(([name]) => !browsers.includes(name)))),
  await installBrowsers(browsers),
  debian13 && installDebian13(debian13),
].filter(Boolean);
const partial = condaForge && installFromCondaForge(condaForge);

if (partial) console.error(`\n${partial}\nUntil then, only what needs them will fail.\n`);
if (essential.length > 0) {
  console.error(`\n${essential.join('\n\n')}\n`);
  process.exit(1);
}
