// Runs the suite on real programs: `npm run test:programs -- [LANE…] [--repeat N] [--only ID]`.
// The sequences are the same for every look. Only the programs' own settings differ.
// `wine` runs the tests in test/wine/ on the Windows build of Node, and `debian-13…` those in test/debian-13/ on that system.
// `slow` has the tests and the long seeded runs that `npm test` has no time for.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { PATH_WITH_BROWSERS } from './setup/browsers.mjs';
import { root } from './setup/machine.mjs';

const LOOKS = {
  plain: { env: {}, home: {} },
  dark: {
    env: { GTK_THEME: 'Adwaita:dark', QT_STYLE_OVERRIDE: 'Adwaita-Dark', FORM_LOOK: 'dark' },
    home: {
      '.config/keepassxc/keepassxc.ini': '[GUI]\nApplicationTheme=dark\n',
      '.jedit/properties': 'lookAndFeel=com.sun.java.swing.plaf.gtk.GTKLookAndFeel\nview.bgColor=#202020\n',
    },
  },
  large: {
    env: { GDK_DPI_SCALE: '1.3', QT_FONT_DPI: '125', FORM_LOOK: 'large' },
    home: { '.jedit/properties': 'metal.primary.fontsize=16\nmetal.secondary.fontsize=16\n' },
  },
};

const LOOKS_ON_DEBIAN_13 = {
  'debian-13': ['--display', 'virtual'],
  'debian-13-wayland': ['--display', 'wayland'],
  'debian-13-dark': ['--display', 'virtual', '--var', 'theme=dark'],
  'debian-13-scaled': ['--display', 'virtual', '--var', 'scale=1.5', '--size', '1920x1200'],
};

const lanesOf = (looks, setup, passes) =>
  Object.keys(looks).map((look) => [look, { setup, passes: (round) => passes(look, round) }]);
const LANES = new Map([
  ...lanesOf(LOOKS, 'programs', passesHere),
  ['wine', { setup: 'wine', passes: passesUnderWine }],
  ['slow', { setup: 'tests', passes: passesSlowTests }],
  ...lanesOf(LOOKS_ON_DEBIAN_13, 'debian-13', passesOnDebian13),
  ['debian-13-contract', { setup: 'debian-13', passes: keepsContractOnDebian13 }],
]);
const USUAL_LANES = ['plain', 'wine', 'slow', 'debian-13', 'debian-13-wayland', 'debian-13-contract'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repeat: { type: 'string', default: '1' }, only: { type: 'string' } },
});
const lanes = positionals.length > 0 ? positionals : values.only ? ['plain'] : USUAL_LANES;
if (!lanes.every((lane) => LANES.has(lane)) || !/^[1-9]\d*$/.test(values.repeat)) {
  console.error(`Name any of ${[...LANES.keys()].join(', ')}, and give --repeat a whole number, 1 or more.`);
  process.exit(2);
}

const cli = path.resolve(root, process.env.SIGHTLOOP_DIST ?? 'dist', 'cli.js');
const sequencesIn = (folder) => path.join(folder, 'sequences', values.only ? `${values.only}.yml` : '');
const VITEST = ['node_modules/vitest/vitest.mjs', 'run'];

/** Whether Node passes with these arguments. Anything worse than a failed test ends the run. */
function succeeds(args, env) {
  const { status, signal } = spawnSync(process.execPath, args, { cwd: root, env, stdio: 'inherit' });
  if (signal || status > 1) process.exit(status ?? 1);
  return status === 0;
}

function temporaryFolder(name) {
  const folder = mkdtempSync(path.join(os.tmpdir(), `sightloop-${name}-`));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function passesHere(look, round) {
  const home = temporaryFolder('programs');
  for (const [name, text] of Object.entries(LOOKS[look].home)) {
    mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
    writeFileSync(path.join(home, name), text);
  }
  const inherited = Object.entries(process.env).filter(([name]) => !/^XDG_\w+_HOME$/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    ...LOOKS[look].env,
    HOME: home,
    PATH: PATH_WITH_BROWSERS,
    VAULT_PASSWORD: 'seven tall green doors 42!',
  };
  const flags = ['--display', 'virtual', '--keep-home', '--workers', '2'];
  const out = `sightloop-results/programs-${look}-${round}`;
  return succeeds([cli, 'run', sequencesIn('test/programs'), ...flags, '--out', out], env);
}

let winePrefix;

function passesUnderWine() {
  winePrefix ??= temporaryFolder('wine');
  const only = values.only ? [`test/wine/${values.only}.test.ts`] : [];
  return succeeds([...VITEST, '--mode', 'wine', ...only], {
    ...process.env,
    SIGHTLOOP_WINE_PREFIX: winePrefix,
  });
}

function passesSlowTests() {
  return succeeds([...VITEST, '--mode', 'slow', ...(values.only ? [values.only] : [])]);
}

function onDebian13(args) {
  return succeeds(['scripts/debian-13.mjs', '--share', path.dirname(cli), '--', 'node', ...args]);
}

function passesOnDebian13(look, round) {
  const flags = [...LOOKS_ON_DEBIAN_13[look], '--workers', '2'];
  const out = `sightloop-results/debian-13/${look}-${round}`;
  return onDebian13([cli, 'run', sequencesIn('test/debian-13'), ...flags, '--out', out]);
}

function keepsContractOnDebian13() {
  // Any other loader writes beside the configuration, which that system's user may not.
  return onDebian13([...VITEST, '--mode', 'debian-13', '--configLoader', 'native']);
}

for (const purpose of new Set(lanes.map((lane) => LANES.get(lane).setup))) {
  if (!succeeds(['scripts/setup.mjs', purpose])) process.exit(1);
}

for (const lane of lanes) {
  const rounds = Array.from({ length: Number(values.repeat) }, (_, index) =>
    LANES.get(lane).passes(index + 1),
  );
  console.log(`\n${lane}: ${rounds.filter(Boolean).length} of ${rounds.length} rounds passed\n`);
  if (rounds.includes(false)) process.exitCode = 1;
}
