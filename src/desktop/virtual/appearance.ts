// What the toolkits need for `display.scale` and `display.theme`, and to do without animations.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Environment } from '../../system/environment.js';
import type { DisplayAccess } from '../desktop.js';
import type { DisplaySettings, Theme } from '../display-settings.js';
import { Connection } from '../x11/connection.js';
import { writeProperty } from '../x11/properties.js';
import type { Folder } from './folder.js';
import type { DisplaySystem } from './requirements.js';

const BASE_DPI = 96;

// prettier-ignore
const OUTER_SCALE = [
  'GDK_SCALE', 'GDK_DPI_SCALE', 'QT_SCALE_FACTOR', 'QT_SCREEN_SCALE_FACTORS', 'QT_AUTO_SCREEN_SCALE_FACTOR',
  'QT_FONT_DPI', 'J2D_UISCALE',
];

/** The background, its alternative and the text of each part of a Qt window. */
const QT_COLORS: Record<Theme, Record<string, readonly [string, string, string]>> = {
  light: {
    Window: ['239,239,239', '231,231,231', '0,0,0'],
    View: ['255,255,255', '247,247,247', '0,0,0'],
    Button: ['239,239,239', '231,231,231', '0,0,0'],
    Tooltip: ['255,255,220', '255,255,220', '0,0,0'],
    Selection: ['48,140,198', '48,140,198', '255,255,255'],
  },
  dark: {
    Window: ['53,53,53', '45,45,45', '238,238,236'],
    View: ['36,36,36', '45,45,45', '238,238,236'],
    Button: ['62,62,62', '53,53,53', '238,238,236'],
    Tooltip: ['24,24,24', '24,24,24', '238,238,236'],
    Selection: ['21,83,158', '21,83,158', '255,255,255'],
  },
};

/** Writes the settings that programs read, and gives the overrides for their environment. */
export async function prepareAppearance(
  system: DisplaySystem,
  folder: Folder,
  { scale, theme }: DisplaySettings,
  outer: Environment,
): Promise<Environment> {
  const settings = path.join(folder.root, 'settings');
  for (const version of ['gtk-3.0', 'gtk-4.0']) {
    await mkdir(path.join(settings, version), { recursive: true });
    await writeFile(path.join(settings, version, 'settings.ini'), gtkSettings(theme));
  }
  return {
    XDG_CONFIG_DIRS: `${settings}:${outer.XDG_CONFIG_DIRS ?? '/etc/xdg'}`,
    ...(scale !== undefined && scaleEnvironment(system, scale)),
    ...(theme && (await prepareTheme(theme, settings))),
  };
}

/**
 * On X, GTK and Java scale only by whole numbers. The rest goes into the fonts' resolution, where GTK takes it for its
 * text and Chromium for everything.
 */
export async function setFontResolution(
  access: DisplayAccess,
  { scale = 1 }: DisplaySettings,
): Promise<void> {
  if (Number.isInteger(scale)) return;
  const dpi = Math.round((BASE_DPI * scale) / Math.floor(scale));
  const x = await Connection.open(access);
  await writeProperty(x, x.root, 'RESOURCE_MANAGER', 'STRING', Buffer.from(`Xft.dpi:\t${dpi}\n`)).finally(
    () => x.close(),
  );
}

function scaleEnvironment(system: DisplaySystem, scale: number): Environment {
  const unset = Object.fromEntries(OUTER_SCALE.map((name) => [name, undefined]));
  // A Wayland program is told the scale by the compositor.
  if (system === 'wayland') return unset;
  return {
    ...unset,
    GDK_SCALE: String(Math.floor(scale)),
    QT_SCALE_FACTOR: String(scale),
    QT_FONT_DPI: String(BASE_DPI),
  };
}

/**
 * A program is not at rest while it animates, and GTK does for a third of a second after every click. Each press also
 * sets a timer for a second one, which with the double click time of Windows and macOS is not due within the moment.
 */
function gtkSettings(theme: Theme | undefined): string {
  const look = `gtk-theme-name=Adwaita\ngtk-application-prefer-dark-theme=${String(theme === 'dark')}\n`;
  return `[Settings]\ngtk-enable-animations=false\ngtk-double-click-time=500\n${theme ? look : ''}`;
}

/** Chromium and Swing's GTK look follow GTK. GTK_THEME is not used, since libadwaita then drops its own styles. */
async function prepareTheme(theme: Theme, settings: string): Promise<Environment> {
  await writeFile(path.join(settings, 'kdeglobals'), kdeSettings(theme));
  return {
    GTK_THEME: undefined,
    ADW_DEBUG_COLOR_SCHEME: `prefer-${theme}`,
    // KDE's is the one platform theme that is built into Qt and takes its colours from a file.
    QT_QPA_PLATFORMTHEME: 'kde',
    KDE_SESSION_VERSION: '5',
    QT_STYLE_OVERRIDE: undefined,
  };
}

function kdeSettings(theme: Theme): string {
  const groups = Object.entries(QT_COLORS[theme]).map(
    ([part, [background, alternative, text]]) =>
      `[Colors:${part}]\nBackgroundNormal=${background}\nBackgroundAlternate=${alternative}\nForegroundNormal=${text}\n`,
  );
  // These keep what Qt does with no platform theme.
  const behaviour = '[KDE]\nSingleClick=false\nwidgetStyle=Fusion\n[Toolbar style]\nToolButtonStyle=NoText\n';
  return [behaviour, ...groups].join('');
}
