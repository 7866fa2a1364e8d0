// libnut learns which program is in front only from a run loop, which Node has none of, so its answer never changes.
// A new process always knows.
import type { NativeWindows } from './protocol.js';

/** 17 asks for the windows on the screen, front to back, without the desktop's. */
export const WINDOWS_PROBE = `
ObjC.import('AppKit');
ObjC.import('CoreGraphics');
JSON.stringify({
  frontPid: $.NSWorkspace.sharedWorkspace.frontmostApplication.processIdentifier,
  windows: ObjC.deepUnwrap(ObjC.castRefToObject($.CGWindowListCopyWindowInfo(17, 0))),
});
`;

/** Above a modal panel lie the Dock, the menu bar, menus and the pointer. */
const MODAL_PANEL_LAYER = 8;
const FLOATING_LAYER = 3;

interface Answer {
  readonly frontPid: number;
  readonly windows: readonly {
    readonly kCGWindowNumber: number;
    readonly kCGWindowOwnerPID: number;
    readonly kCGWindowLayer: number;
    readonly kCGWindowName?: string;
    readonly kCGWindowBounds: Record<'X' | 'Y' | 'Width' | 'Height', number>;
  }[];
}

export function windowsIn(answer: string): NativeWindows {
  const { frontPid, windows } = JSON.parse(answer) as Answer;
  const ordinary = windows.filter(({ kCGWindowLayer: layer }) => layer >= 0 && layer <= MODAL_PANEL_LAYER);
  // A palette floats over its program's document, and leaves the keyboard there.
  const active = ordinary.find(
    (each) => each.kCGWindowOwnerPID === frontPid && each.kCGWindowLayer !== FLOATING_LAYER,
  );
  return {
    all: ordinary.map(({ kCGWindowBounds: { X, Y, Width, Height }, ...window }) => ({
      id: window.kCGWindowNumber,
      pid: window.kCGWindowOwnerPID,
      title: window.kCGWindowName ?? '',
      box: { x: X, y: Y, width: Width, height: Height },
    })),
    active: active?.kCGWindowNumber ?? -1,
  };
}
