import type { Environment } from '../../system/environment.js';
import { messageOf, UsageError } from '../../system/errors.js';
import type { Desktop } from '../desktop.js';
import { usesX11 } from '../drivers.js';
import { installCommand } from '../virtual/requirements.js';
import type { Accessibility } from './controls.js';
import { BUS_PACKAGE } from './toolkits.js';
import { TreeControls } from './tree-controls.js';
import type { Trees } from './tree.js';
import { XA11Y } from './xa11y/package.js';

const SOURCES = {
  atspi: {
    open: async (env: Environment): Promise<Trees> => (await import('./atspi/trees.js')).openAtspi(env),
    fix: () => `Install the accessibility bus. On Debian or Ubuntu: ${installCommand([BUS_PACKAGE])}`,
  },
  xa11y: {
    open: async (env: Environment): Promise<Trees> => (await import('./xa11y/trees.js')).openXa11y(env),
    fix: () =>
      `Run "npm install --save-dev ${XA11Y.name}@${XA11Y.version}" in the working folder. macOS must also allow Accessibility`,
  },
  none: {
    open: (): Promise<Trees> => Promise.reject(new Error('SIGHTLOOP_CONTROLS is "none"')),
    fix: () => 'Unset it',
  },
};

/** Connects to the trees of the display that this environment leads to, starting their bus if need be. */
export async function openAccessibility(env: Environment, desktop: Desktop): Promise<Accessibility> {
  const { open, fix } = SOURCES[sourceName(env)];
  try {
    return { controls: new TreeControls(await open(env), () => desktop.capture()) };
  } catch (error) {
    return { cause: messageOf(error), fix: fix() };
  }
}

export function sourceName(env: Environment): keyof typeof SOURCES {
  const chosen = env.SIGHTLOOP_CONTROLS?.trim().toLowerCase();
  if (!chosen) return usesX11() ? 'atspi' : 'xa11y';
  if (chosen === 'atspi' || chosen === 'xa11y' || chosen === 'none') return chosen;
  throw new UsageError(`SIGHTLOOP_CONTROLS is "${chosen}". Use one of: ${Object.keys(SOURCES).join(', ')}.`);
}
