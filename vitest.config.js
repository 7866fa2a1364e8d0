import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { PATH_WITH_BROWSERS } from './scripts/setup/browsers.mjs';

/** What `npm run test:quick` runs: the tests that need neither a display nor the built dist/. */
const QUICK = [
  'test/desktop/vnc-protocol.test.ts',
  'test/engine/*.test.ts',
  'test/explore/{shrink,start}.test.ts',
  'test/language/{formats,fuzz,invalid,matrix,ordinary-files}.test.ts',
  'test/loop/{env-file,merging,schedule,sessions,settings}.test.ts',
  'test/system/{escape,redact}.test.ts',
  'test/vision/{color-and-motion,find-image,image-file,kernels}.test.ts',
];

/** The Wine lane of `npm run test:programs`. Its tests share one desktop, so they take turns. */
const WINE = {
  include: ['test/wine/*.test.ts'],
  exclude: [],
  globalSetup: ['test/wine/setup.ts'],
  maxWorkers: 1,
};

/** Its `slow` lane: tests that only run there, and those that `IS_SLOW_LANE` makes longer. */
const SLOW = {
  include: [
    'test/**/*.slow.test.ts',
    'test/controls/scopes.test.ts',
    'test/install/offline.test.ts',
    'test/loop/crashes.test.ts',
    'test/server/kills.test.ts',
    'test/studio/round-trip.test.ts',
  ],
  exclude: [],
};

/** The lane on Debian 13, whose user may not write to the project. */
const DEBIAN_13 = { include: ['test/debian-13/*.test.ts'], exclude: [], globalSetup: [], cache: false };

/** These take minutes, and would otherwise end the run by themselves, on one core. */
const LONGEST = /\/(contract|hunt\.slow)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'quick' ? QUICK : ['test/**/*.test.ts'],
    globalSetup: ['scripts/generate.mjs', 'test/support/fonts.ts'],
    env: { PATH: PATH_WITH_BROWSERS },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Most tests wait for a program, so two cores serve three.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    exclude: ['test/wine/**', 'test/debian-13/**', '**/*.slow.test.ts'],
    ...(mode === 'slow' && SLOW),
    ...(mode === 'wine' && WINE),
    ...(mode === 'debian-13' && DEBIAN_13),
    // Node loads the built library as it is, in a fraction of the time.
    server: { deps: { external: [/\/dist[^/]*\/[^/]+\.js$/] } },
  },
}));
