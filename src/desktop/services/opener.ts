// Takes the place of every way to have an address or a file opened, and only notes what was asked for.
import { appendFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { unescape } from 'node:querystring';
import dbus, { type InterfaceDescriptor, type Message, type MessageBus } from 'dbus-native';
import type { Environment } from '../../system/environment.js';
import { claimName, passToActivated, sync } from './bus.js';
import type { DesktopServices, Opener } from './services.js';

const PORTAL = 'org.freedesktop.portal.Desktop';
const PORTAL_PATH = '/org/freedesktop/portal/desktop';
const HANDLER = 'sightloop-open.desktop';
const DATA_FOLDERS = '/usr/local/share:/usr/share';
// prettier-ignore
const SCHEMES = [
  'http', 'https', 'ftp', 'sftp', 'ssh', 'smb', 'mailto', 'tel', 'sms', 'sip', 'geo', 'irc', 'ircs', 'xmpp', 'magnet',
  'webcal', 'help', 'ghelp', 'man', 'info', 'trash', 'appstream',
];

/** Qt, Chromium and Electron run xdg-open. It is one write, so that two programs' notes cannot mix. */
const SCRIPT = `#!/bin/sh
case $1 in /* | *:*) asked=$1 ;; *) asked=$PWD/$1 ;; esac
printf '%s\\0' "$asked" >> "\${0%/*}/../opened"
`;

const OPEN_URI: InterfaceDescriptor = {
  name: 'org.freedesktop.portal.OpenURI',
  methods: { OpenURI: ['ssa{sv}', 'o', ['parent', 'uri', 'options'], ['handle']] },
  properties: { version: { type: 'u', access: 'read' } },
};

export async function startOpener(
  bus: MessageBus,
  programs: Environment,
): Promise<{ opener: Opener; leadTo: DesktopServices['leadTo'] }> {
  const { XDG_RUNTIME_DIR = '', XDG_DATA_DIRS = DATA_FOLDERS } = programs;
  const folder = path.join(XDG_RUNTIME_DIR, 'opener');
  const [log, script] = [path.join(folder, 'opened'), path.join(folder, 'bin', 'xdg-open')];
  const types = await knownTypes(XDG_DATA_DIRS);
  for (const name of ['bin', 'applications']) await mkdir(path.join(folder, name), { recursive: true });
  let noted = Promise.resolve();
  await Promise.all([
    writeFile(log, ''),
    writeFile(script, SCRIPT, { mode: 0o755 }),
    // GIO, and so GTK, starts the default program of a type. It knows no default for all types.
    writeFile(
      path.join(folder, 'applications', HANDLER),
      `[Desktop Entry]\nType=Application\nName=Sightloop\nNoDisplay=true\nExec="${script}" %u\n`,
    ),
    writeFile(
      path.join(folder, 'mimeapps.list'),
      `[Default Applications]\n${types.map((type) => `${type}=${HANDLER}\n`).join('')}`,
    ),
    startPortal(bus, (uri) => (noted = noted.then(() => appendFile(log, `${uri}\0`)))),
  ]);
  const opened = async (): Promise<string[]> => {
    await sync(bus);
    await noted;
    return (await readFile(log, 'utf8')).split('\0').slice(0, -1).map(asPathIfFile);
  };
  const additionsTo = (env: Environment): Record<string, string> => ({
    PATH: `${path.dirname(script)}:${env.PATH ?? '/usr/bin:/bin'}`,
    BROWSER: script,
    XDG_DATA_DIRS: `${folder}:${env.XDG_DATA_DIRS ?? DATA_FOLDERS}`,
    XDG_CONFIG_DIRS: `${folder}:${env.XDG_CONFIG_DIRS ?? '/etc/xdg'}`,
  });
  await passToActivated(bus, additionsTo(programs));
  return { opener: { opened }, leadTo: (env) => ({ ...env, ...additionsTo(env) }) };
}

/** Every type of file that the system knows, the usual kinds of address, and those that its programs handle. */
async function knownTypes(dataFolders: string): Promise<string[]> {
  const lists = dataFolders
    .split(':')
    .flatMap((folder) => [path.join(folder, 'mime/types'), path.join(folder, 'applications/mimeinfo.cache')])
    .map((file) => readFile(file, 'utf8').catch(() => ''));
  const listed = (await Promise.all(lists)).join('\n').match(/^[\w.+-]+\/[\w.+-]+/gm) ?? [];
  const schemes = SCHEMES.map((scheme) => `x-scheme-handler/${scheme}`);
  return [...new Set(['application/octet-stream', 'text/plain', 'inode/directory', ...schemes, ...listed])];
}

/** Later versions take a file as an open descriptor, which Node cannot receive. Told of this one, GTK uses GIO. */
function startPortal(bus: MessageBus, note: (uri: string) => Promise<void>): Promise<void> {
  const portal = {
    version: 1,
    async OpenURI(
      _parent: string,
      uri: string,
      options: { handle_token?: string },
      { sender = '' }: Message,
    ) {
      await note(uri);
      const handle = `${PORTAL_PATH}/request/${sender.slice(1).replaceAll('.', '_')}/${options.handle_token ?? 't'}`;
      const response = { path: handle, interface: 'org.freedesktop.portal.Request', member: 'Response' };
      // After the reply, from which the program learns the handle.
      setImmediate(() => {
        const success = { signature: 'ua{sv}', body: [0, []] };
        bus.connection.message({
          type: dbus.messageType.signal,
          serial: bus.serial++,
          destination: sender,
          ...response,
          ...success,
        });
      });
      return handle;
    },
  };
  bus.exportInterface(portal, PORTAL_PATH, OPEN_URI);
  return claimName(bus, PORTAL);
}

/** One toolkit gives a file's path and another its address, and a sequence should not have to know which. */
function asPathIfFile(asked: string): string {
  return asked.startsWith('file:///') ? unescape(asked.slice('file://'.length)) : asked;
}
