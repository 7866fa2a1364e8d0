// Which process a window belongs to. Tk and Java do not say, and a program in a sandbox gives the id that it has there.
import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { listProc, readProc } from '../../system/threads/proc.js';
import { unlessRefused, type Connection } from './connection.js';
import { readNumbers, readProperty } from './properties.js';

const LOCAL_PID = 2;

const trusted = new WeakMap<Connection, Promise<boolean>>();
/** By window and claimed id, since the search reads every process. */
const forked = new WeakMap<Connection, Map<string, number | undefined>>();

export async function processOf(x: Connection, window: number): Promise<number | undefined> {
  const [[claimed], machine, connected] = await Promise.all([
    readNumbers(x, window, '_NET_WM_PID'),
    readProperty(x, window, 'WM_CLIENT_MACHINE'),
    ownerOf(x, window),
  ]);
  if (claimed === undefined || claimed === connected) return connected;
  if (idsOf(connected ?? 0).includes(claimed)) return connected;
  // It has forked since it connected, or else it runs on another machine.
  const [host] = machine.data.toString().split('.');
  if (host && host !== hostname().split('.')[0]) return undefined;
  const known = forked.get(x) ?? new Map<string, number | undefined>();
  const key = `${window} ${claimed}`;
  if (!known.has(key)) forked.set(x, known.set(key, knownAs(claimed, x.address.name)));
  return known.get(key);
}

/** In a sandbox it is a low number, which outside is another process's. Nothing if several on the display have it. */
function knownAs(id: number, display: string): number | undefined {
  const [pid = id, other] = listProc('').filter(
    (each) => idsOf(each).at(-1) === id && environmentOf(each).includes(`DISPLAY=${display}`),
  );
  return other === undefined ? pid : undefined;
}

/** From the outermost namespace to its own. */
function idsOf(pid: number): number[] {
  return (/^NSpid:\s(.*)/m.exec(readProc(`${pid}/status`) ?? '')?.[1]?.split('\t') ?? []).map(Number);
}

function environmentOf(pid: number): string[] {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'latin1').split('\0');
  } catch {
    return []; // It has just ended, or is another user's.
  }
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
