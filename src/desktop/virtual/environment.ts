import path from 'node:path';
import type { Environment } from '../../system/environment.js';
import type { DisplaySettings, Fonts } from '../display-settings.js';
import type { Folder } from './folder.js';

/** What would lead a program to the user's own session, or make it look as it does there. */
// prettier-ignore
const OUTER_SESSION = [
  'WAYLAND_DISPLAY', 'WAYLAND_SOCKET', 'SWAYSOCK', 'SESSION_MANAGER', 'DESKTOP_SESSION', 'DESKTOP_STARTUP_ID',
  'XDG_CURRENT_DESKTOP', 'XDG_SESSION_DESKTOP', 'GNOME_DESKTOP_SESSION_ID', 'KDE_FULL_SESSION',
  'DBUS_STARTER_ADDRESS', 'DBUS_STARTER_BUS_TYPE', 'AT_SPI_BUS_ADDRESS',
  'GTK_IM_MODULE', 'QT_IM_MODULE', 'XMODIFIERS', 'GTK_MODULES', 'GTK_USE_PORTAL',
];

/** The overrides for a program on a virtual display, but for those that lead it to the X server or the compositor. */
export function sessionEnvironment(
  folder: Folder,
  { keepHome, fonts }: DisplaySettings,
  outer: Environment,
): Environment {
  return {
    ...Object.fromEntries(OUTER_SESSION.map((name) => [name, undefined])),
    ...placesIn(folder, fonts),
    NO_AT_BRIDGE: '1',
    GTK_A11Y: 'none',
    // dbus-broker, which Fedora and Arch would choose, leaves it to the user's systemd to start the registry.
    ATSPI_DBUS_IMPLEMENTATION: 'dbus-daemon',
    // GVfs would mount a file system inside the runtime folder.
    GVFS_DISABLE_FUSE: '1',
    // With no graphics card, GTK 4's other renderers take seconds to start, and a core to draw.
    GSK_RENDERER: outer.GSK_RENDERER ?? 'cairo',
    ...utf8Locale(outer),
    ...(keepHome ? {} : homeAt(folder.home)),
  };
}

/** The variables that lead into the folder, but for its home. */
export function placesIn(folder: Folder, fonts?: Fonts): Environment {
  return {
    DBUS_SESSION_BUS_ADDRESS: busAddress(folder),
    XDG_RUNTIME_DIR: folder.runtime,
    // A program that runs only once keeps its lock here.
    TMPDIR: folder.temp,
    ...(fonts === 'bundled' && { FONTCONFIG_FILE: folder.fontConfig, FREETYPE_PROPERTIES: undefined }),
  };
}

export function homeAt(home: string): Environment {
  return {
    HOME: home,
    XDG_CONFIG_HOME: path.join(home, '.config'),
    XDG_CACHE_HOME: path.join(home, '.cache'),
    XDG_DATA_HOME: path.join(home, '.local', 'share'),
    XDG_STATE_HOME: path.join(home, '.local', 'state'),
  };
}

export function busAddress({ runtime }: Folder): string {
  const bytes = Buffer.from(path.join(runtime, 'bus')).toString('latin1');
  return `unix:path=${bytes.replace(/[^\w/.-]/g, (byte) => `%${Buffer.from(byte, 'latin1').toString('hex')}`)}`;
}

/** In the C locale, which services and containers have, xterm and others drop whatever is not ASCII. */
function utf8Locale(outer: Environment): Environment {
  const deciding = ['LC_ALL', 'LC_CTYPE', 'LANG'].find((name) => outer[name]) ?? 'LANG';
  return /utf-?8/i.test(outer[deciding] ?? '') ? {} : { [deciding]: 'C.UTF-8' };
}
