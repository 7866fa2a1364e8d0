// What a sleeping thread waits for, from the system call that it is in.
import { readProc, readProcBytes } from './proc.js';

export interface Wait {
  readonly on: 'events' | 'lock' | 'time' | 'call' | 'unknown';
  /** The call's time limit, counted from when it was made. */
  readonly limitMs?: number;
  /** Or, where the limit is a time of day, what is left of it now. */
  readonly leftMs?: number;
}

type Call = keyof typeof CALLS;

/** The numbers on x64 and on arm64. */
// prettier-ignore
const CALLS = {
  poll: [7], ppoll: [271, 73], select: [23], pselect6: [270, 72],
  epoll_wait: [232], epoll_pwait: [281, 22], epoll_pwait2: [441, 441],
  futex: [202, 98], nanosleep: [35, 101], clock_nanosleep: [230, 115],
  accept: [43, 202], accept4: [288, 242], pause: [34], rt_sigtimedwait: [128, 137], rt_sigsuspend: [130, 133],
  restart_syscall: [219, 128], io_uring_enter: [426, 426], futex_waitv: [449, 449],
};
const COLUMN = ['x64', 'arm64'].indexOf(process.arch);
const CALL_NAMES = new Map(Object.entries(CALLS).map(([name, numbers]) => [numbers[COLUMN], name as Call]));

const FUTEX = { commandBits: 0x7f, wait: 0, waitUntil: 9, onWallClock: 0x100 };
const [WALL_CLOCK, ABSOLUTE_TIME] = [0n, 1n];

export function waitOf(pid: number, thread: number): Wait {
  const path = `${pid}/task/${thread}`;
  const [number, ...rest] = readProc(`${path}/syscall`)?.trim().split(' ') ?? [];
  if (number === undefined || COLUMN < 0) return waitByChannel(path);
  // It has just woken, or is not in a call.
  if (!(Number(number) >= 0)) return { on: 'unknown' };
  const [first = 0n, second = 0n, third = 0n, fourth = 0n, fifth = 0n] = rest.map(BigInt);
  const within = (on: Wait['on'], limitMs: number | undefined): Wait =>
    Number.isNaN(limitMs) ? { on: 'unknown' } : { on, limitMs };
  const until = (on: Wait['on'], ms: number | undefined, isWallClock: boolean): Wait => {
    if (ms === undefined || Number.isNaN(ms)) return within(on, ms);
    return { on, leftMs: ms - (isWallClock ? Date.now() : Number(process.hrtime.bigint()) / 1e6) };
  };
  const onFiles = (count: bigint): Wait['on'] => (BigInt.asIntN(32, count) > 0n ? 'events' : 'time');
  switch (CALL_NAMES.get(Number(number))) {
    case 'poll':
      return within(onFiles(second), milliseconds(third));
    case 'ppoll':
      return within(onFiles(second), timeAt(pid, third));
    case 'select':
      return within(onFiles(first), timeAt(pid, fifth, 1e3));
    case 'pselect6':
      return within(onFiles(first), timeAt(pid, fifth));
    case 'epoll_wait':
    case 'epoll_pwait':
      return within('events', milliseconds(fourth));
    case 'epoll_pwait2':
      return within('events', timeAt(pid, fourth));
    case 'nanosleep':
      return within('time', timeAt(pid, first));
    case 'clock_nanosleep':
      return second & ABSOLUTE_TIME
        ? until('time', timeAt(pid, third), first === WALL_CLOCK)
        : within('time', timeAt(pid, third));
    case 'futex': {
      const operation = Number(BigInt.asUintN(32, second));
      const command = operation & FUTEX.commandBits;
      if (command === FUTEX.wait) return within('lock', timeAt(pid, fourth));
      if (command !== FUTEX.waitUntil) return { on: 'lock' };
      return until('lock', timeAt(pid, fourth), (operation & FUTEX.onWallClock) !== 0);
    }
    case 'accept':
    case 'accept4':
    case 'pause':
    case 'rt_sigtimedwait':
    case 'rt_sigsuspend':
      return { on: 'events' };
    case 'restart_syscall':
    case 'io_uring_enter':
    case 'futex_waitv':
      return { on: 'unknown' };
    case undefined:
      return { on: 'call' };
  }
}

/** Without the right to trace, the kernel still names the function that the thread sleeps in. It tells no times. */
function waitByChannel(path: string): Wait {
  const channel = readProc(`${path}/wchan`) ?? '';
  if (channel.includes('nanosleep')) return { on: 'time' };
  return { on: /^do_wait$|pipe_(read|wait)/.test(channel) ? 'call' : 'unknown' };
}

/** A negative number is no limit. */
function milliseconds(argument: bigint): number | undefined {
  const ms = Number(BigInt.asIntN(32, argument));
  return ms < 0 ? undefined : ms;
}

/** Seconds and a fraction, in the program's memory. Nothing for a null pointer, and NaN if they cannot be read. */
function timeAt(pid: number, address: bigint, partsPerMs = 1e6): number | undefined {
  if (address === 0n) return undefined;
  const bytes = readProcBytes(`${pid}/mem`, address, 16);
  if (bytes?.length !== 16) return NaN;
  return Number(bytes.readBigInt64LE(0)) * 1000 + Number(bytes.readBigInt64LE(8)) / partsPerMs;
}
