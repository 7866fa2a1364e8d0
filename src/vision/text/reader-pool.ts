import { availableParallelism } from 'node:os';
import { SightError } from '../vision.js';
import type { LanguageData } from './languages.js';
import { type RawWord, Tesseract } from './tesseract.js';

/** Each thread holds about 70 MB, and the other cores belong to the program under test. */
const MOST_THREADS = 2;
/** A further thread takes as long to start as this many lines take to read. */
const LINES_WORTH_A_THREAD = 24;
/** Tesseract never frees the text that it returns, so a thread is replaced after this many lines. */
const LINES_A_THREAD = 20_000;
/** With a second line already sent, a thread does not wait for the main one between two. */
const LINES_IN_FLIGHT = 2;

interface Job {
  readonly image: Buffer;
  readonly resolve: (words: RawWord[]) => void;
  readonly reject: (error: unknown) => void;
}

interface Reader {
  readonly tesseract: Tesseract;
  busy: number;
  taken: number;
}

/** Reads lines of one language, starting threads as the work calls for them. */
export class ReaderPool {
  private readers: Reader[] = [];
  private readonly queue: Job[] = [];

  constructor(
    private readonly language: string,
    private readonly data: LanguageData,
  ) {}

  read(image: Buffer): Promise<RawWord[]> {
    return new Promise((resolve, reject) => {
      this.queue.push({ image, resolve, reject });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.rejectQueue(new SightError('the text reader was closed'));
    await Promise.all(this.readers.splice(0).map(({ tesseract }) => tesseract.end()));
  }

  private dispatch(): void {
    for (const { tesseract, busy, taken } of this.readers)
      if (busy === 0 && taken >= LINES_A_THREAD) void tesseract.end();
    this.readers = this.readers.filter(({ tesseract }) => !tesseract.isBroken);
    const wanted = Math.min(
      Math.ceil(this.queue.length / LINES_WORTH_A_THREAD),
      MOST_THREADS,
      availableParallelism(),
    );
    while (this.readers.length < wanted) {
      this.readers.push({ tesseract: new Tesseract(this.language, this.data), busy: 0, taken: 0 });
    }
    for (let load = 0; load < LINES_IN_FLIGHT; load++) {
      for (const reader of this.readers)
        if (reader.busy === load && reader.taken < LINES_A_THREAD) this.give(reader);
    }
  }

  private give(reader: Reader): void {
    const job = this.queue.shift();
    if (!job) return;
    reader.busy++;
    reader.taken++;
    void reader.tesseract
      .read(job.image)
      .then(job.resolve, (error: unknown) => {
        job.reject(error);
        this.rejectQueue(error);
      })
      .then(() => {
        reader.busy--;
        this.dispatch();
      });
  }

  private rejectQueue(error: unknown): void {
    for (const { reject } of this.queue.splice(0)) reject(error);
  }
}
