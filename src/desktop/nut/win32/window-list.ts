// libnut lists hidden windows too, garbles titles that are not ASCII, and knows no menus, so Windows is asked directly.
import { intersection, type Box, type Size } from '../../../vision/geometry.js';
import type { DesktopWindow, Layer } from '../../desktop.js';
import { toCapture, type View } from '../mapping.js';
import type { Handle, User32 } from './user32.js';

const INFO = { bytes: 60, frameAt: 4, clientAt: 20, styleAt: 36, extendedAt: 40, bordersAt: 48 };
export const STYLE = { caption: 0xc00000, resizable: 0x40000, maximisable: 0x10000, minimisable: 0x20000 };
const EXTENDED = { clickThrough: 0x20, tool: 0x80, layered: 0x80000, neverActive: 0x8000000 };
const METRIC = { width: 0, height: 1, caption: 4, toolCaption: 51 };
/** A window on another virtual desktop, or of a suspended Store app, is "visible" but cloaked. */
const CLOAKED = 14;
const PER_MONITOR_DPI = -3;
const MENU_CLASS = '#32768';
const LONGEST_TEXT = 1024;

interface Shape {
  readonly frame: Box;
  /** Within the border and the title bar. It holds the menu bar, which Windows leaves out of the client area. */
  readonly inside: Box;
  readonly style: number;
  readonly extended: number;
}

interface TopLevel {
  readonly window: DesktopWindow;
  readonly frame: Box;
  readonly kind: 'window' | 'minimised' | 'popup';
}

/** Windows rescales every size for a thread that does not say it can do without. The thread may be a library user's. */
export function inRealPixels<T>(api: User32, work: () => T): T {
  const before = api.setDpiAwareness(PER_MONITOR_DPI);
  try {
    return work();
  } finally {
    if (before !== 0) api.setDpiAwareness(before);
  }
}

export function viewOf(api: User32, capture: Size): View {
  const [width, height] = [api.metric(METRIC.width), api.metric(METRIC.height)];
  return { monitor: { x: 0, y: 0, width, height }, capture };
}

export function listWindows(api: User32, capture: Size, kind: 'window' | 'minimised'): DesktopWindow[] {
  return listTopLevels(api, capture).flatMap((each) => (each.kind === kind ? [each.window] : []));
}

export function listLayers(api: User32, capture: Size, windows: readonly DesktopWindow[]): Layer[] {
  return listTopLevels(api, capture).flatMap(({ kind, frame: box, window: { id } }): Layer[] => {
    if (kind === 'popup') return [{ box }];
    return windows.some((window) => window.id === id) ? [{ box, window: id }] : [];
  });
}

/** Topmost first, in the pixels of the capture. */
function listTopLevels(api: User32, capture: Size): TopLevel[] {
  const all: Handle[] = [];
  api.eachWindow((id) => all.push(id), 0);
  const active = api.foreground();
  return inRealPixels(api, () => {
    const view = viewOf(api, capture);
    return all.flatMap((id): TopLevel[] => {
      const shape = api.isVisible(id) && !isCloaked(api, id) ? shapeOf(api, id) : undefined;
      if (!shape) return [];
      const title = textOf(api.title, id);
      const kind = kindOf(api, id, { ...shape, title }, active, view.monitor);
      if (!kind) return [];
      const pid = Buffer.alloc(4);
      api.threadOf(id, pid);
      const box = toCapture(view, shape.inside);
      const window = { id, title, box, active: id === active, pid: pid.readUInt32LE() };
      return [{ window, frame: toCapture(view, shape.frame), kind }];
    });
  });
}

/** Nothing for what is neither: the task bar, shadows, overlays and programs' helpers. */
function kindOf(
  api: User32,
  id: Handle,
  { frame, style, extended, title }: Shape & { readonly title: string },
  active: Handle,
  monitor: Box,
): TopLevel['kind'] | undefined {
  if (api.isMinimised(id)) return 'minimised';
  if (frame.width <= 1 || frame.height <= 1 || !intersection(frame, monitor)) return undefined;
  if (textOf(api.className, id) === MENU_CLASS) return 'popup';
  if (id === active || has(style, STYLE.caption)) return 'window';
  if (has(extended, EXTENDED.layered | EXTENDED.clickThrough)) return undefined;
  const isHelper = title === '' || has(extended, EXTENDED.tool) || has(extended, EXTENDED.neverActive);
  if (isHelper && api.threadOf(id, null) === api.threadOf(active, null)) return 'popup';
  return title === '' ? undefined : 'window';
}

/** Nothing if the window has gone. */
export function shapeOf(api: User32, id: Handle): Shape | undefined {
  const info = Buffer.alloc(INFO.bytes);
  info.writeUInt32LE(info.length);
  if (!api.info(id, info)) return undefined;
  const edgesAt = (at: number): Edges => ({
    left: info.readInt32LE(at),
    top: info.readInt32LE(at + 4),
    right: info.readInt32LE(at + 8),
    bottom: info.readInt32LE(at + 12),
  });
  const [frame, client] = [edgesAt(INFO.frameAt), edgesAt(INFO.clientAt)];
  const [style, extended] = [info.readUInt32LE(INFO.styleAt), info.readUInt32LE(INFO.extendedAt)];
  const [across, down] = [info.readInt32LE(INFO.bordersAt), info.readInt32LE(INFO.bordersAt + 4)];
  const captionMetric = has(extended, EXTENDED.tool) ? METRIC.toolCaption : METRIC.caption;
  const caption = has(style, STYLE.caption) ? api.metric(captionMetric) : 0;
  // A program that draws its own title bar has it in the client area.
  const inside = {
    left: Math.min(client.left, frame.left + across),
    top: Math.min(client.top, frame.top + down + caption),
    right: Math.max(client.right, frame.right - across),
    bottom: Math.max(client.bottom, frame.bottom - down),
  };
  return { frame: boxOf(frame), inside: boxOf(inside), style, extended };
}

export function textOf(read: User32['title'], id: Handle): string {
  const text = Buffer.alloc(2 * LONGEST_TEXT);
  return text.toString('utf16le', 0, 2 * read(id, text, LONGEST_TEXT));
}

export function has(flags: number, wanted: number): boolean {
  return (flags & wanted) === wanted;
}

function isCloaked(api: User32, id: Handle): boolean {
  const value = Buffer.alloc(4);
  return api.attribute(id, CLOAKED, value, value.length) === 0 && value.readUInt32LE() !== 0;
}

type Edges = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

function boxOf({ left, top, right, bottom }: Edges): Box {
  return { x: left, y: top, width: right - left, height: bottom - top };
}
