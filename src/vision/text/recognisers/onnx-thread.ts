import { Worker } from 'node:worker_threads';
import type { Size } from '../../geometry.js';
import { SightError } from '../../vision.js';
import { locateAssets } from '../assets.js';
import type { Thread } from './thread-pool.js';

/** Blue, green and red, one whole plane after another. */
export interface Picture extends Size {
  readonly values: Float32Array<ArrayBuffer>;
}

/** Runs one model in ONNX Runtime's WebAssembly build. Answers come in the order of asking. */
export class OnnxThread implements Thread<Picture, Float32Array> {
  isBroken = false;
  private readonly worker: Worker;
  private readonly waiting: { resolve: (output: Float32Array) => void; reject: (error: Error) => void }[] =
    [];

  constructor(model: Uint8Array) {
    const { onnxWorker, onnxRuntime: runtime, onnxEngine: engine } = locateAssets();
    // The flags of a program that embeds Sightloop, such as --input-type, can stop a thread from starting.
    this.worker = new Worker(onnxWorker, { workerData: { runtime, engine, model }, execArgv: [] });
    this.worker
      .on('message', (output: Float32Array) => {
        this.waiting.shift()?.resolve(output);
        if (this.waiting.length === 0) this.worker.unref();
      })
      .on('error', (error) => this.fail(error.message))
      .on('exit', () => this.fail('its thread ended'))
      .unref();
  }

  run(picture: Picture): Promise<Float32Array> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.worker.ref();
      this.worker.postMessage(picture, [picture.values.buffer]);
    });
  }

  async end(reason = 'the text reader was closed'): Promise<void> {
    this.isBroken = true;
    for (const { reject } of this.waiting.splice(0)) reject(new SightError(reason));
    await this.worker.terminate();
  }

  private fail(cause: string): void {
    void this.end(`the text reader failed (${cause}). If it does so again, install Sightloop again`);
  }
}
