import { chown, copyFile, mkdir, mkdtemp, readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Environment } from '../../system/environment.js';
import { messageOf } from '../../system/errors.js';
import type { Size } from '../../vision/geometry.js';
import { DisplayError } from '../desktop.js';
import type { Fonts } from '../display-settings.js';
import type { Folder } from '../virtual/folder.js';
import { bundledFontsFolder, fontConfiguration } from '../virtual/fonts.js';
import type { DisplayProgram, DisplayPrograms } from '../virtual/services.js';

export interface Sway extends DisplayProgram {
  readonly waylandSocket: string;
  readonly ipcSocket: string;
}

/**
 * Sway 1.7 refuses to run as root, so root lends it this id. Debian gives it to no account. As `nobody`, every service
 * that runs under that name could type into root's programs.
 */
const UNUSED_ID = 65_432;
const TITLE_FONT = 'DejaVuSans.ttf';

export async function startSway(
  services: DisplayPrograms,
  folder: Folder,
  { size, scale, fonts }: { readonly size: Size; readonly scale: number; readonly fonts?: Fonts },
  { PATH, LD_LIBRARY_PATH, XKB_CONFIG_ROOT }: Environment,
): Promise<Sway> {
  const isRoot = process.getuid?.() === 0;
  // Another user cannot enter the display's folder, and may not reach TMPDIR.
  const home = await mkdtemp(isRoot ? '/tmp/sightloop-sway-' : path.join(folder.root, 'sway-'));
  if (isRoot) await services.removeAtEnd(home);
  const at = (name: string): string => path.join(home, name);
  await writeFiles(home, configuration(size, scale), fonts);
  if (isRoot) await handOver(home);
  const asUser = ['setpriv', `--reuid=${UNUSED_ID}`, `--regid=${UNUSED_ID}`, '--clear-groups'] as const;
  // Without the flag it stops wherever Nvidia's driver is loaded, though it uses no graphics card here.
  const command = ['sway', '--unsupported-gpu', '--config', at('config')] as const;
  const env = {
    // Root's own PATH may lead only where this user cannot go, and sway needs a shell.
    PATH: `${PATH ?? ''}:/usr/bin:/bin`,
    ...{ LD_LIBRARY_PATH, XKB_CONFIG_ROOT, LANG: 'C.UTF-8' },
    ...{ HOME: home, XDG_RUNTIME_DIR: home, SWAYSOCK: at('ipc'), XCURSOR_PATH: home },
    ...{ WLR_BACKENDS: 'headless', WLR_HEADLESS_OUTPUTS: '1', WLR_RENDERER: 'pixman' },
    ...(fonts === 'bundled' && { FONTCONFIG_FILE: at('fonts.conf') }),
  };
  const sway = await services.start(isRoot ? [...asUser, ...command] : command, env, 'sway');
  const failure = await Promise.race([sway.spoke, sway.ended]);
  if (failure)
    throw isRoot && failure.message.includes('(setpriv: set')
      ? stuckAsRoot('it may not change its user id')
      : failure;
  const socket = (await readdir(home)).find((name) => /^wayland-\d+$/.test(name));
  if (!socket) throw new DisplayError('sway opened no Wayland socket. Install sway 1.7 or later.');
  return { ...sway, waylandSocket: at(socket), ipcSocket: at('ipc') };
}

async function writeFiles(home: string, config: string, fonts?: Fonts): Promise<void> {
  const cursors = path.join(home, 'default', 'cursors');
  await mkdir(cursors, { recursive: true });
  await Promise.all([
    writeFile(path.join(home, 'config'), config),
    ...['default', 'left_ptr'].map((name) => writeFile(path.join(cursors, name), invisibleCursor())),
  ]);
  if (fonts !== 'bundled') return;
  const copies = path.join(home, 'fonts');
  await mkdir(copies);
  await copyFile(path.join(bundledFontsFolder(), TITLE_FONT), path.join(copies, TITLE_FONT));
  await writeFile(path.join(home, 'fonts.conf'), fontConfiguration(copies, path.join(home, 'font-cache')));
}

async function handOver(home: string): Promise<void> {
  try {
    for (const name of [...(await readdir(home, { recursive: true })), '.']) {
      await chown(path.join(home, name), UNUSED_ID, UNUSED_ID);
    }
  } catch (error) {
    throw stuckAsRoot(messageOf(error));
  }
}

function stuckAsRoot(cause: string): DisplayError {
  return new DisplayError(
    `sway must not run as root, and root cannot hand it to another user here (${cause}). ` +
      'Run Sightloop as an ordinary user, or give the container its default capabilities and user ids.',
  );
}

/** No key is bound, and windows float as on other desktops. The last line says that sway is ready. */
function configuration({ width, height }: Size, scale: number): string {
  return `output * mode --custom ${width}x${height}@60Hz scale ${scale}
xwayland disable
swaybg_command -
swaynag_command -
font pango:sans-serif 10
input * repeat_rate 0
seat * keyboard_grouping none
seat * xcursor_theme default
focus_follows_mouse no
focus_on_window_activation focus
mouse_warping none
floating_minimum_size -1 x -1
for_window [app_id=".*"] floating enable
exec echo ready
`;
}

/** One clear pixel in the Xcursor format. Sway draws its pointer into the picture, and cannot be told not to. */
function invisibleCursor(): Buffer {
  const [magic, image, nominalSize] = [0x72756358, 0xfffd0002, 24];
  const header = [magic, 16, 0x10000, 1, image, nominalSize, 28];
  const picture = [36, image, nominalSize, 1, 1, 1, 0, 0, 0, 0];
  return Buffer.from(Uint32Array.from([...header, ...picture]).buffer);
}
