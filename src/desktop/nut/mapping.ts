import { intersection, type Box, type Point, type Size } from '../../vision/geometry.js';
import type { Frame } from '../../vision/vision.js';
import { DisplayError, type DesktopWindow } from '../desktop.js';
import type { NativeWindows } from './protocol.js';

/** A monitor in the pointer's units, and the size of its capture: twice that on a Retina display, say. */
export interface View {
  readonly monitor: Box;
  readonly capture: Size;
}

interface Bitmap extends Size {
  readonly data: Uint8Array;
  readonly bitsPerPixel: number;
  readonly byteWidth: number;
}

/** The pointer's position over a pixel of the capture. It stays on the captured monitor. */
export function toPointer({ monitor, capture }: View, { x, y }: Point): Point {
  const along = (pixel: number, pixels: number, units: number): number =>
    Math.min(Math.max(Math.floor(((pixel + 0.5) * units) / pixels), 0), units - 1);
  return {
    x: monitor.x + along(x, capture.width, monitor.width),
    y: monitor.y + along(y, capture.height, monitor.height),
  };
}

/** libnut lists helper windows too, nearly all untitled or a pixel wide, and those of other monitors. */
export function visibleWindows(view: View, { all, active }: NativeWindows): DesktopWindow[] {
  return all
    .filter(({ id, title }) => title !== '' || id === active)
    .filter(({ box }) => box.width > 1 && box.height > 1 && intersection(box, view.monitor))
    .map((window) => ({ ...window, box: toCapture(view, window.box), active: window.id === active }));
}

/** A box in the pointer's units, in the pixels of the capture. */
export function toCapture({ monitor, capture }: View, box: Box): Box {
  const across = (units: number): number => Math.round((units * capture.width) / monitor.width);
  const down = (units: number): number => Math.round((units * capture.height) / monitor.height);
  return {
    x: across(box.x - monitor.x),
    y: down(box.y - monitor.y),
    width: across(box.width),
    height: down(box.height),
  };
}

/** macOS pads the rows of a capture. */
export function frameOf({ width, height, data, bitsPerPixel, byteWidth }: Bitmap): Frame {
  if (bitsPerPixel !== 32)
    throw new DisplayError(`the screen has ${bitsPerPixel} bits per pixel, and 32 are needed`);
  const rowBytes = width * 4;
  if (byteWidth === rowBytes) return { width, height, data };
  const rows = Array.from({ length: height }, (_, y) =>
    data.subarray(y * byteWidth, y * byteWidth + rowBytes),
  );
  return { width, height, data: Buffer.concat(rows) };
}
