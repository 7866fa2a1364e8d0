import type { WebSocket } from '@fastify/websocket';
import { crop } from '../vision/crop.js';
import { changedArea } from '../vision/pixels.js';
import { wholeOf } from '../vision/geometry.js';
import type { Frame } from '../vision/vision.js';

/**
 * Keeps one page's picture up to date. A message is six 32-bit numbers (the screen's width and height, then the
 * box that changed) and the box's pixels as a frame has them. On loopback, copying is faster than compressing.
 */
export class ScreenFeed {
  private sent?: Frame;
  private latest?: Frame;
  private isSending = false;

  constructor(private readonly socket: WebSocket) {}

  /** A page that is slow skips frames rather than falling behind. */
  show(frame: Frame): void {
    const { sent } = this;
    this.latest = frame;
    if (this.isSending || frame === sent) return;
    const isSameSize = sent?.width === frame.width && sent.height === frame.height;
    const box = isSameSize ? changedArea(sent, frame, wholeOf(frame)) : wholeOf(frame);
    this.sent = frame;
    if (!box) return;
    const header = Uint32Array.of(frame.width, frame.height, box.x, box.y, box.width, box.height);
    this.isSending = true;
    this.socket.send(Buffer.concat([new Uint8Array(header.buffer), crop(frame, box).data]), (error) => {
      this.isSending = false;
      if (!error && this.latest) this.show(this.latest);
    });
  }
}
