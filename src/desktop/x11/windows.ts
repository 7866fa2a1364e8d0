import type { PointerState, Reply } from 'x11';
import type { DesktopWindow } from '../desktop.js';
import { unlessRefused, type Connection } from './connection.js';
import { processOf } from './processes.js';
import { listsAtom, readNumbers, readProperty } from './properties.js';

const VIEWABLE = 2;
const POINTER_ROOT = 1;
const REVERT_TO_PARENT = 2;
/** Window managers obey a pager, but may deny an application the focus. */
const SOURCE_PAGER = 2;
/** A window manager's visible name is the only UTF-8 form of a title that was set in a legacy encoding. */
const TITLES = ['_NET_WM_NAME', '_NET_WM_VISIBLE_NAME', 'WM_NAME'];

export async function listWindows(
  x: Connection,
  state: 'visible' | 'minimised' = 'visible',
): Promise<DesktopWindow[]> {
  const [bottomFirst, focused] = await Promise.all([topLevelWindows(x), focusedWindows(x)]);
  const windows = await Promise.all(
    bottomFirst.reverse().map((id) => unlessRefused(describe(x, id, focused.includes(id), state))),
  );
  return windows.filter((window) => window !== undefined);
}

export async function focusWindow(x: Connection, id: number): Promise<void> {
  const [managed, activate] = await Promise.all([hasWindowManager(x), x.atom('_NET_ACTIVE_WINDOW')]);
  await x.perform(() => {
    if (managed) {
      x.client.SendClientMessage(x.root, id, activate, 32, [SOURCE_PAGER]);
    } else {
      x.client.RaiseWindow(id);
      x.client.SetInputFocus(id, REVERT_TO_PARENT);
    }
  });
}

/** The window that has the keyboard, and those that it lies in. */
export async function focusedWindows(x: Connection): Promise<number[]> {
  const lineage = [];
  let { focus: id } = await x.request<{ focus: number }>((reply) => x.client.GetInputFocus(reply));
  // With no window manager, the keys go to whatever is under the pointer.
  if (id === POINTER_ROOT)
    id = (await x.request<PointerState>((reply) => x.client.QueryPointer(x.root, reply))).child;
  while (id > POINTER_ROOT && id !== x.root) {
    lineage.push(id);
    id = (await unlessRefused(treeAt(x, id)))?.parent ?? x.root;
  }
  return lineage;
}

/** A window manager that has died leaves its properties on the root, but its own window goes with it. */
async function hasWindowManager(x: Connection): Promise<boolean> {
  const [own] = await readNumbers(x, x.root, '_NET_SUPPORTING_WM_CHECK');
  if (own === undefined) return false;
  return (await unlessRefused(readNumbers(x, own, '_NET_SUPPORTING_WM_CHECK')))?.[0] === own;
}

async function topLevelWindows(x: Connection): Promise<number[]> {
  const isManaged = await hasWindowManager(x);
  if (isManaged && (await listsAtom(x, x.root, '_NET_SUPPORTED', '_NET_CLIENT_LIST_STACKING')))
    return readNumbers(x, x.root, '_NET_CLIENT_LIST_STACKING');
  const { children } = await treeAt(x, x.root);
  const stacked = (await Promise.all(children.map((id) => unlessRefused(programWindowIn(x, id))))).flatMap(
    (id) => id ?? [],
  );
  // Some, such as dwm, list their windows but leave the order to the server.
  const listed = isManaged ? await readNumbers(x, x.root, '_NET_CLIENT_LIST') : [];
  return listed.length > 0 ? listed.sort((a, b) => stacked.indexOf(a) - stacked.indexOf(b)) : stacked;
}

/** A window manager older than EWMH lists nothing, but marks the program's window inside its frame. */
async function programWindowIn(x: Connection, frame: number): Promise<number> {
  const { children } = await treeAt(x, frame);
  const states = await Promise.all(children.map((id) => readNumbers(x, id, 'WM_STATE')));
  return children[states.findIndex((state) => state.length > 0)] ?? frame;
}

async function describe(
  x: Connection,
  id: number,
  active: boolean,
  state: 'visible' | 'minimised',
): Promise<DesktopWindow | undefined> {
  const { client, root } = x;
  const [attributes, hidden, modal, { width, height }, { destX, destY }, title, pid, [parent]] =
    await Promise.all([
      x.request((reply: Reply<{ mapState: number; overrideRedirect: number }>) =>
        client.GetWindowAttributes(id, reply),
      ),
      listsAtom(x, id, '_NET_WM_STATE', '_NET_WM_STATE_HIDDEN'),
      listsAtom(x, id, '_NET_WM_STATE', '_NET_WM_STATE_MODAL'),
      x.request<{ width: number; height: number }>((reply) => client.GetGeometry(id, reply)),
      x.request<{ destX: number; destY: number }>((reply) =>
        client.TranslateCoordinates(id, root, 0, 0, reply),
      ),
      titleOf(x, id),
      processOf(x, id),
      readNumbers(x, id, 'WM_TRANSIENT_FOR'),
    ]);
  const isVisible = attributes.mapState === VIEWABLE && !hidden;
  if (attributes.overrideRedirect || !(state === 'visible' ? isVisible : hidden)) return undefined;
  return {
    id,
    title,
    box: { x: destX, y: destY, width, height },
    active,
    pid,
    ...(parent && { parent }),
    ...(modal && { modal }),
  };
}

async function titleOf(x: Connection, id: number): Promise<string> {
  const utf8 = await x.atom('UTF8_STRING');
  for (const name of TITLES) {
    const { type, data } = await readProperty(x, id, name);
    if (data.length > 0) return data.toString(type === utf8 ? 'utf8' : 'latin1');
  }
  return '';
}

function treeAt(x: Connection, id: number): Promise<{ parent: number; children: number[] }> {
  return x.request((reply) => x.client.QueryTree(id, reply));
}
