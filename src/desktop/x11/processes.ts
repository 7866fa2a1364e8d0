// Which process a window belongs to. Tk and Java do not say, and a program in a sandbox gives the id that it has there.
import { hostname } from 'node:os';
import { readProc } from '../../system/threads/proc.js';
import { unlessRefused, type Connection } from './connection.js';
import { readNumbers, readProperty } from './properties.js';

const LOCAL_PID = 2;

const trusted = new WeakMap<Connection, Promise<boolean>>();

export async function processOf(x: Connection, window: number): Promise<number | undefined> {
  const [[claimed], machine, connected] = await Promise.all([
    readNumbers(x, window, '_NET_WM_PID'),
    readProperty(x, window, 'WM_CLIENT_MACHINE'),
    ownerOf(x, window),
  ]);
  if (claimed === undefined || claimed === connected) return connected;
  const innerIds = /^NSpid:(.*)/m.exec(readProc(`${connected ?? 0}/status`) ?? '')?.[1];
  if (innerIds?.split('\t').includes(String(claimed))) return connected;
  // It has forked since it connected, or else it runs on another machine.
  const [host] = machine.data.toString().split('.');
  return !host || host === hostname().split('.')[0] ? claimed : undefined;
}

/** The server and the window manager, through which a program's answer has to pass. */
export async function displayProcesses(x: Connection): Promise<number[]> {
  const [manager = x.root] = await readNumbers(x, x.root, '_NET_SUPPORTING_WM_CHECK');
  const owners = await Promise.all([x.root, manager].map((window) => ownerOf(x, window)));
  return owners.filter((pid) => pid !== undefined);
}

/** A server outside this container, or on another machine, knows processes by other ids. It shows by ours. */
async function ownerOf(x: Connection, resource: number): Promise<number | undefined> {
  const isTrusted = trusted.get(x) ?? askServer(x, x.client.AllocID()).then((pid) => pid === process.pid);
  trusted.set(x, isTrusted);
  return (await isTrusted) ? askServer(x, resource) : undefined;
}

async function askServer(x: Connection, resource: number): Promise<number | undefined> {
  const resources = await x.extension('res');
  const asking =
    resources &&
    x.request<{ value: number[] }[]>((reply) =>
      resources.QueryClientIds([{ client: resource, mask: LOCAL_PID }], reply),
    );
  return (asking && (await unlessRefused(asking)))?.[0]?.value[0];
}
