// Linux tells how a process ended only to its parent, and may let only an ancestor see what it waits for. So a program
// runs under a small process that adopts whatever leaves its parent. Node cannot make the system calls for that. Perl
// can, starts in two milliseconds, and is a part of even the smallest Debian and Ubuntu.
import { execFile, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { getSystemErrorName } from 'node:util';

export interface Exit {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  /** Why Sightloop has ended it. */
  readonly cause?: string;
}

const PERL = '/usr/bin/perl';
const PRCTL = { x64: 157, arm64: 167 }[process.arch as string];
/** Perl would otherwise warn of a locale that is not installed. */
export const REAPER_ENV = { PERL_BADLANG: '0' };

/** It reports on descriptor 3, and ends with the last of the program's processes. */
const REAPER = String.raw`
  my ($prctl, $SET_CHILD_SUBREAPER) = (0 + shift, 36);
  delete $ENV{PERL_BADLANG};
  open my $report, '>&=:raw', 3;
  syscall $prctl, $SET_CHILD_SUBREAPER, 1, 0, 0, 0;
  pipe my $failure, my $tell;
  my $root = fork // exit 127;
  if (!$root) { setpgrp; exec { $ARGV[0] } @ARGV; print $tell 0 + $!; exit 127 }
  $SIG{$_} = 'IGNORE' for qw(TERM INT HUP PIPE);
  close $_ for $tell, STDIN, STDOUT, STDERR;
  $0 = 'sightloop reaper';
  my $errno = <$failure>;
  syswrite $report, $errno ? "failed $errno\n" : "started $root\n";
  while ((my $pid = wait) > 0) { syswrite $report, "ended $pid $?\n" }`;

/** For a process whose own parent collects its status. Linux keeps that for others too since 6.15. */
const WITNESS = String.raw`
  my ($pid, $PIDFD_OPEN, $GET_INFO, $INFO_EXIT) = (0 + shift, 434, 0xC040FF0B, 8);
  my $fd = syscall $PIDFD_OPEN, $pid, 0;
  open my $process, '<&=', $fd or exit;
  vec(my $files, $fd, 1) = 1;
  select $files, undef, undef, undef;
  my $stat;
  if (open $stat, '<', "/proc/$pid/stat" and <$stat> =~ /\) Z .* (\d+)$/) { print $1; exit }
  my $info = pack 'Q x56', $INFO_EXIT;
  ioctl $process, $GET_INFO, $info or exit;
  my ($mask, $status) = unpack 'Q x52 l', $info;
  print $status if $mask & $INFO_EXIT`;

export function hasReaper(): boolean {
  return process.platform === 'linux' && PRCTL !== undefined && existsSync(PERL);
}

export function underReaper(command: string | readonly string[]): string[] {
  const words = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
  return [PERL, '-e', REAPER, '--', String(PRCTL), ...words];
}

/** What the reaper tells of the program under it. */
export class Reaper {
  /** Gives the program's id. Rejects as Node does if it could not be started. */
  readonly started: Promise<number>;
  private readonly exits = new Map<number, Exit>();
  private readonly listeners = new Map<number, (exit: Exit) => void>();

  constructor(child: ChildProcess) {
    const lines = createInterface(child.stdio[3] as Readable).on('error', () => undefined);
    this.started = new Promise((resolve, reject) => {
      lines.on('close', () => reject(new Error('the system refused to start another process')));
      lines.on('line', (line) => {
        const [word, first, second] = line.split(' ');
        if (word === 'started') {
          // Its end may be the very next line.
          this.listeners.set(Number(first), () => undefined);
          resolve(Number(first));
        } else if (word === 'ended') this.ended(Number(first), exitFrom(Number(second)));
        else reject(startError(Number(first)));
      });
    });
  }

  hasEnded(pid: number): boolean {
    return this.exits.has(pid);
  }

  /** For the program, or a descendant that has left its parent. For any other it never settles. */
  exitOf(pid: number): Promise<Exit> {
    const exit = this.exits.get(pid);
    return exit ? Promise.resolve(exit) : new Promise((resolve) => this.listeners.set(pid, resolve));
  }

  private ended(pid: number, exit: Exit): void {
    const listener = this.listeners.get(pid);
    if (listener) this.exits.set(pid, exit);
    listener?.(exit);
  }
}

/** How any process ends. Gives nothing, once it has, where the kernel does not tell. */
export function witnessExit(pid: number): { exit: Promise<Exit | undefined>; witness: ChildProcess } {
  let tell: (exit?: Exit) => void = () => undefined;
  const exit = new Promise<Exit | undefined>((resolve) => (tell = resolve));
  const witness = execFile(PERL, ['-e', WITNESS, String(pid)], { env: {} }, (_error, status) =>
    tell(status === '' ? undefined : exitFrom(Number(status))),
  );
  return { exit, witness };
}

/** From the number that `wait` gives. */
function exitFrom(status: number): Exit {
  const [signal] = Object.entries(constants.signals).find(([, number]) => number === (status & 0x7f)) ?? [];
  if (signal) return { status: null, signal: signal as NodeJS.Signals };
  // A real-time signal has no name, and is told as a shell would.
  return { status: status & 0x7f ? 128 + (status & 0x7f) : status >> 8, signal: null };
}

function startError(errno: number): Error {
  const code = getSystemErrorName(-errno);
  return Object.assign(new Error(`spawn ${code}`), { code });
}
