// What is asked of the window manager beyond the focus, and what lies over what.
import type { Box } from '../../vision/geometry.js';
import type { Layer, WindowManager } from '../desktop.js';
import { unlessRefused, type Connection } from './connection.js';
import { listsAtom } from './properties.js';

const VIEWABLE = 2;
const INPUT_OUTPUT = 1;
const SOURCE_PAGER = 2;
const [REMOVE, ADD] = [0, 1];
const WIDTH_AND_HEIGHT = 0b1100 << 8;
/** With this gravity, a place is that of the client area and not of the frame. */
const STATIC_X_AND_Y = (0b0011 << 8) | 10;
const ICONIC = 3;
const MAXIMIZED = ['_NET_WM_STATE_MAXIMIZED_HORZ', '_NET_WM_STATE_MAXIMIZED_VERT'];

export function windowManagerOf(x: Connection): WindowManager {
  const ask = async (id: number, request: string, data: number[]): Promise<void> => {
    const atom = await x.atom(request);
    await x.perform(() => x.client.SendClientMessage(x.root, id, atom, 32, data));
  };
  const setMaximized = async (id: number, change: number): Promise<void> => {
    const states = await Promise.all(MAXIMIZED.map((state) => x.atom(state)));
    await ask(id, '_NET_WM_STATE', [change, ...states, SOURCE_PAGER]);
  };
  return {
    close: ({ id }) => ask(id, '_NET_CLOSE_WINDOW', [0, SOURCE_PAGER]),
    maximize: ({ id }) => setMaximized(id, ADD),
    async isMaximized({ id }) {
      const states = MAXIMIZED.map((state) => listsAtom(x, id, '_NET_WM_STATE', state));
      return (await unlessRefused(Promise.all(states)))?.every(Boolean) ?? false;
    },
    minimize: ({ id }) => ask(id, 'WM_CHANGE_STATE', [ICONIC]),
    isFullscreen: async ({ id }) =>
      (await unlessRefused(listsAtom(x, id, '_NET_WM_STATE', '_NET_WM_STATE_FULLSCREEN'))) ?? false,
    async move({ id }, corner) {
      await setMaximized(id, REMOVE);
      await ask(id, '_NET_MOVERESIZE_WINDOW', [STATIC_X_AND_Y | (SOURCE_PAGER << 12), corner.x, corner.y]);
    },
    async resize({ id }, { width, height }) {
      await setMaximized(id, REMOVE);
      await ask(id, '_NET_MOVERESIZE_WINDOW', [WIDTH_AND_HEIGHT | (SOURCE_PAGER << 12), 0, 0, width, height]);
    },
  };
}

/** The root's children that show, topmost first: the frames of the windows with these ids, and popups. */
export async function listLayers(x: Connection, ids: readonly number[]): Promise<Layer[]> {
  const [{ children }, frames] = await Promise.all([
    treeAt(x, x.root),
    Promise.all(ids.map((id) => unlessRefused(frameOf(x, id)))),
  ]);
  const describe = async (id: number): Promise<Layer | undefined> => {
    const { mapState, klass, overrideRedirect } = await x.request<{
      mapState: number;
      klass: number;
      overrideRedirect: number;
    }>((reply) => x.client.GetWindowAttributes(id, reply));
    const window = ids[frames.indexOf(id)];
    const isPopup = window === undefined && overrideRedirect !== 0 && klass === INPUT_OUTPUT;
    if (mapState !== VIEWABLE || (window === undefined && !isPopup)) return undefined;
    const box = await boxOf(x, id);
    // Toolkits keep windows of one pixel for their own ends.
    return box.width > 1 && box.height > 1 ? { box, window } : undefined;
  };
  const layers = await Promise.all(children.reverse().map((id) => unlessRefused(describe(id))));
  return layers.filter((layer) => layer !== undefined);
}

async function frameOf(x: Connection, id: number): Promise<number> {
  const { parent } = await treeAt(x, id);
  return parent === x.root ? id : frameOf(x, parent);
}

async function boxOf(x: Connection, id: number): Promise<Box> {
  const { xPos, yPos, width, height } = await x.request<{
    xPos: number;
    yPos: number;
    width: number;
    height: number;
  }>((reply) => x.client.GetGeometry(id, reply));
  return { x: xPos, y: yPos, width, height };
}

function treeAt(x: Connection, id: number): Promise<{ parent: number; children: number[] }> {
  return x.request((reply) => x.client.QueryTree(id, reply));
}
