import type { Status } from '../../report/result.js';
import type { Validation } from '../../language/problem.js';
import type { ImageFile } from '../../vision/vision.js';
import type { Draft } from '../store/sequences.js';
import type { Work } from './work.js';

/** What the server asks of its workers: all that can keep a thread busy, or crash it. */
export interface Operations {
  checkDraft(body: Uint8Array, id: string | undefined): Promise<Draft & { json: string }>;
  checkWork(work: Work): Promise<Work>;
  checkPicture(image: ImageFile): Promise<void>;
  toJson(text: string, id: string): string;
  run(work: Work, out: string): Promise<Status>;
  cancel(): void;
  screen(): Promise<Uint8Array>;
}

export interface Request {
  readonly id: number;
  readonly name: keyof Operations;
  readonly args: readonly unknown[];
}

export interface Response {
  readonly id: number;
  readonly value?: unknown;
  readonly fault?: Fault;
}

/** An error loses its class on the way between processes. */
export interface Fault {
  readonly message: string;
  readonly validation?: Validation;
  readonly isEnvironment: boolean;
}
