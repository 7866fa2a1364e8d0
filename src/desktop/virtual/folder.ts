import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { DisplaySettings } from '../display-settings.js';
import { bundledFontsFolder, fontConfiguration } from './fonts.js';

/** The private files of one virtual display, or of its sandbox. */
export interface Folder {
  readonly root: string;
  readonly home: string;
  readonly runtime: string;
  readonly temp: string;
  readonly fontConfig: string;
  readonly fontCache: string;
  readonly authority: string;
  readonly openboxConfig: string;
}

/** A socket's path holds about 100 bytes, and programs put theirs some way below the runtime folder. */
const LONGEST_PARENT = 40;
/** Started on demand, these wait up to 25 s for a desktop environment. Failing at once makes programs go on. */
const UNWANTED_SERVICES = ['org.freedesktop.portal.Desktop', 'org.freedesktop.portal.Documents'];
const ACCESSIBILITY_SERVICE = 'org.a11y.Bus';
const ANY_HOST = 0xffff;

export async function createFolder(purpose = 'display'): Promise<Folder> {
  const preferred = path.resolve(os.tmpdir());
  const parent = Buffer.byteLength(preferred) > LONGEST_PARENT ? '/tmp' : preferred;
  const root = await mkdtemp(path.join(parent, `sightloop-${purpose}-`));
  const at = (name: string): string => path.join(root, name);
  return {
    root,
    home: at('home'),
    runtime: at('run'),
    temp: at('tmp'),
    fontConfig: at('fonts.conf'),
    fontCache: at('font-cache'),
    authority: at('Xauthority'),
    openboxConfig: at('openbox.xml'),
  };
}

export async function fillFolder(folder: Folder, { accessible, fonts }: DisplaySettings): Promise<void> {
  const unwanted = accessible ? UNWANTED_SERVICES : [...UNWANTED_SERVICES, ACCESSIBILITY_SERVICE];
  const services = path.join(folder.runtime, 'dbus-1', 'services');
  await mkdir(services, { recursive: true, mode: 0o700 });
  await Promise.all([
    mkdir(folder.home),
    mkdir(folder.temp),
    fonts === 'bundled' &&
      writeFile(folder.fontConfig, fontConfiguration(bundledFontsFolder(), folder.fontCache)),
    ...unwanted.map((name) =>
      writeFile(path.join(services, `${name}.service`), `[D-BUS Service]\nName=${name}\nExec=/bin/false\n`),
    ),
  ]);
}

/** An authority file with one cookie, good for any host and display number. */
export function authorityFile(cookie: Buffer): Buffer {
  const word = (value: number): Buffer => Buffer.from([value >> 8, value & 0xff]);
  const fields = [Buffer.alloc(0), Buffer.alloc(0), Buffer.from('MIT-MAGIC-COOKIE-1'), cookie];
  return Buffer.concat([word(ANY_HOST), ...fields.flatMap((field) => [word(field.length), field])]);
}

/** Never rejects: a folder left in the temporary directory is no reason to change a verdict. */
export async function removeFolder(root: string): Promise<void> {
  const remove = (): Promise<void> =>
    rm(root, { recursive: true, force: true, maxRetries: 3, retryDelay: 20 });
  try {
    await remove();
  } catch {
    // Some programs, Go's among them, leave read-only folders in their home.
    await new Promise((resolve) => execFile('chmod', ['-R', 'u+rwx', root], resolve));
    await remove().catch(() => undefined);
  }
}
