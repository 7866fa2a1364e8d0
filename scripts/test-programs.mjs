// Runs the suite on real programs: `npm run test:programs -- [plain] [dark] [large] [wine] [slow] [--repeat N] [--only ID]`.
// The sequences are the same for every look. Only the programs' own settings differ.
// `wine` is a lane of its own: the tests in test/wine/, which run the Windows build of Node.
// `slow` is another: the tests and the long seeded runs that `npm test` has no time for.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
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

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repeat: { type: 'string', default: '1' }, only: { type: 'string' } },
});
const LANES = [...Object.keys(LOOKS), 'wine', 'slow'];
const lanes = positionals.length > 0 ? positionals : values.only ? ['plain'] : ['plain', 'wine', 'slow'];
if (!lanes.every((lane) => LANES.includes(lane)) || !/^[1-9]\d*$/.test(values.repeat)) {
  console.error(`Name any of ${LANES.join(', ')}, and give --repeat a whole number, 1 or more.`);
  process.exit(2);
}

const cli = path.resolve(root, process.env.SIGHTLOOP_DIST ?? 'dist', 'cli.js');
const sequences = path.join('test/programs/sequences', values.only ? `${values.only}.yml` : '');

function passes(look, round) {
  const home = mkdtempSync(path.join(os.tmpdir(), 'sightloop-programs-'));
  for (const [name, text] of Object.entries(LOOKS[look].home)) {
    mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
    writeFileSync(path.join(home, name), text);
  }
  const inherited = Object.entries(process.env).filter(([name]) => !/^XDG_\w+_HOME$/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    ...LOOKS[look].env,
    HOME: home,
    VAULT_PASSWORD: 'seven tall green doors 42!',
  };
  const flags = [
    '--display',
    'virtual',
    '--keep-home',
    '--workers',
    '2',
    '--out',
    `sightloop-results/programs-${look}-${round}`,
  ];
  const { status, signal } = spawnSync(process.execPath, [cli, 'run', sequences, ...flags], {
    cwd: root,
    env,
    stdio: 'inherit',
  });
  rmSync(home, { recursive: true, force: true });
  if (signal || status > 1) process.exit(status ?? 1);
  return status === 0;
}

let winePrefix;

function passesUnderWine() {
  if (!winePrefix) {
    winePrefix = mkdtempSync(path.join(os.tmpdir(), 'sightloop-wine-'));
    process.on('exit', () => rmSync(winePrefix, { recursive: true, force: true }));
  }
  const only = values.only ? [`test/wine/${values.only}.test.ts`] : [];
  return passesInVitest('wine', only, { ...process.env, SIGHTLOOP_WINE_PREFIX: winePrefix });
}

function passesInVitest(mode, files, env) {
  const args = ['node_modules/vitest/vitest.mjs', 'run', '--mode', mode, ...files];
  const { status, signal } = spawnSync(process.execPath, args, { cwd: root, env, stdio: 'inherit' });
  if (signal || status > 1) process.exit(status ?? 1);
  return status === 0;
}

const OWN_LANES = {
  wine: { purpose: 'wine', passes: passesUnderWine },
  slow: {
    purpose: 'tests',
    passes: () => passesInVitest('slow', values.only ? [values.only] : [], process.env),
  },
};

for (const purpose of new Set(lanes.map((lane) => OWN_LANES[lane]?.purpose ?? 'programs'))) {
  const options = { cwd: root, stdio: 'inherit' };
  if (spawnSync(process.execPath, ['scripts/setup.mjs', purpose], options).status !== 0) process.exit(1);
}

for (const lane of lanes) {
  const rounds = Array.from({ length: Number(values.repeat) }, (_, index) =>
    lane in OWN_LANES ? OWN_LANES[lane].passes() : passes(lane, index + 1),
  );
  console.log(`\n${lane}: ${rounds.filter(Boolean).length} of ${rounds.length} rounds passed\n`);
  if (rounds.includes(false)) process.exitCode = 1;
}
