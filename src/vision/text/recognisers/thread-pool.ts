import { availableParallelism } from 'node:os';
import { SightError } from '../../vision.js';

/** The other cores belong to the program under test. */
const MOST_THREADS = 2;
/** Tesseract never frees the text that it returns, so a thread is replaced after this many jobs. */
const JOBS_A_THREAD = 20_000;

/** Once it has failed or been ended, it is broken, and every job rejects with a `SightError`. */
export interface Thread<Job, Result> {
  readonly isBroken: boolean;
  run(job: Job): Promise<Result>;
  end(): Promise<void>;
}

interface Member<Job, Result> {
  readonly thread: Thread<Job, Result>;
  busy: number;
  taken: number;
}

/** Starts threads as the work calls for them, and replaces those that fail. Callers give it a few jobs at a time. */
export class ThreadPool<Job, Result> {
  private members: Member<Job, Result>[] = [];
  private isClosed = false;

  /** A further thread is started once each has done `jobsWorthAThread`, which take as long as starting one. */
  constructor(
    private readonly start: () => Thread<Job, Result>,
    private readonly jobsWorthAThread: number,
  ) {}

  async run(job: Job): Promise<Result> {
    const member = this.leastBusy();
    member.busy++;
    member.taken++;
    try {
      return await member.thread.run(job);
    } finally {
      member.busy--;
      if (member.busy === 0 && member.taken >= JOBS_A_THREAD) await member.thread.end();
    }
  }

  /** Starts a first thread for jobs that are sure to come. */
  prepare(): void {
    if (this.members.length === 0) this.leastBusy();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.members.splice(0).map(({ thread }) => thread.end()));
  }

  private leastBusy(): Member<Job, Result> {
    if (this.isClosed) throw new SightError('the text reader was closed');
    this.members = this.members.filter(({ thread }) => !thread.isBroken);
    const [member] = this.members.toSorted((a, b) => a.busy - b.busy);
    const isFull = this.members.length >= Math.min(MOST_THREADS, availableParallelism());
    if (member && (isFull || member.busy === 0 || member.taken < this.jobsWorthAThread)) return member;
    const added = { thread: this.start(), busy: 0, taken: 0 };
    this.members.push(added);
    return added;
  }
}
