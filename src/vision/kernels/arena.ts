import { KERNELS_BASE64 } from '../generated/kernels.js';
import type { Address, Kernels } from './kernels.js';
import { PlainKernels } from './plain.js';

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

/** Node's typings leave WebAssembly to the DOM library. */
declare const WebAssembly: {
  validate(code: Uint8Array): boolean;
  Memory: new (limits: { initial: number }) => Memory;
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Kernels };
};

const PAGE = 65536;
/** Kept free around each allocation, for the kernels' reads past the ends of a row. */
const MARGIN = 128;

/** The kernels' memory. Allocations are given back all at once, so it grows only to the largest job. */
export class Arena {
  /** Views of the memory. An allocation may replace them. */
  bytes = new Uint8Array();
  integers = new Int32Array();
  used = MARGIN;
  private readonly memory = new WebAssembly.Memory({ initial: 0 });
  private loaded: Kernels | undefined;

  get kernels(): Kernels {
    return (this.loaded ??= this.instantiate());
  }

  /** The contents are whatever was there before. */
  allocate(length: number): Address {
    const address = this.used;
    this.used += wholeVectors(length) + MARGIN;
    if (this.used > this.bytes.length) {
      // Each growth detaches the buffer and nudges the garbage collector; untouched pages cost nothing.
      this.memory.grow(Math.ceil((this.used * 1.5 - this.bytes.length) / PAGE) + 256);
      this.bytes = new Uint8Array(this.memory.buffer);
      this.integers = new Int32Array(this.memory.buffer);
    }
    return address;
  }

  load(values: Uint8Array): Address {
    const address = this.allocate(values.length);
    this.bytes.set(values, address);
    return address;
  }

  table(values: readonly number[]): Address {
    const address = this.allocate(values.length * 4);
    this.integers.set(values, address / 4);
    return address;
  }

  /** Frees all that `work` allocates. */
  borrow<Result>(work: () => Result): Result {
    const mark = this.used;
    const result = work();
    this.used = mark;
    return result;
  }

  clear(): void {
    this.used = MARGIN;
  }

  private instantiate(): Kernels {
    const code = Buffer.from(KERNELS_BASE64, 'base64');
    if (!WebAssembly.validate(code)) return new PlainKernels(this);
    return new WebAssembly.Instance(new WebAssembly.Module(code), { env: { memory: this.memory } }).exports;
  }
}

export function wholeVectors(length: number): number {
  return Math.ceil(length / 16) * 16;
}
