import { checkSandbox } from '../../desktop/sandbox/requirements.js';
import { systemClock } from '../../system/clock.js';
import { messageOf } from '../../system/errors.js';
import { startProcess } from '../../system/process.js';
import { hasReaper } from '../../system/reaper.js';
import type { Thread, ThreadWatch } from '../../system/threads/threads.js';
import { watchThreads } from '../../system/threads/watch-threads.js';
import { check, passed, type Diagnosis, type ProbeResult } from './check.js';

const LIMIT_MS = 5000;
const POLL_MS = 10;
const FALLBACK = 'Each check of absence then waits the whole 400 ms, and may miss work that takes longer';

/** Starts a process that sleeps, and tells how much of that can be seen from outside. */
export function checkProcesses(): Promise<Diagnosis> {
  return check('processes', async () => {
    const watch = watchThreads(systemClock);
    if (!watch) return { status: 'skipped', message: 'this system does not tell what a program is doing' };
    if (process.platform === 'win32') return passed('it can be seen when a program computes');
    const sleeper = await startProcess({
      command: ['sleep', '60'],
      env: { PATH: `${process.env.PATH ?? ''}:/usr/bin:/bin` },
      followsDescendants: true,
    });
    try {
      return judge(await whenAsleep(watch, sleeper.pid ?? 0));
    } finally {
      await sleeper.stop();
    }
  });
}

/** Only `explore` and `sandbox: true` need one, so its lack is no failure. */
export function checkConfinement(): Promise<Diagnosis> {
  return check('sandbox', async () => {
    if (process.platform !== 'linux') return { status: 'skipped', message: 'only Linux has one' };
    return checkSandbox(process.env).then(
      () => passed('programs can be confined, as "explore" and "sandbox: true" need'),
      (error: unknown) => ({ status: 'warning', message: messageOf(error) }),
    );
  });
}

async function whenAsleep(watch: ThreadWatch, pid: number): Promise<Thread | undefined> {
  const giveUpAt = systemClock.now() + LIMIT_MS;
  for (;;) {
    const threads = watch.ofPrograms([pid]) ?? [];
    const isStarting = threads.some(({ doing }) => doing === 'running') && systemClock.now() < giveUpAt;
    if (!isStarting) return threads.find(({ name }) => name === 'sleep');
    await systemClock.sleep(POLL_MS);
  }
}

function judge(thread: Thread | undefined): ProbeResult {
  const warning = (message: string): ProbeResult => ({ status: 'warning', message });
  if (!thread)
    return warning(`/proc does not show the programs that are started here. ${FALLBACK}. Mount /proc.`);
  if (!thread.wakes) {
    return warning(
      `tracing is forbidden, so it can be seen that a program computes but not what it waits for. ${FALLBACK}. ` +
        'Allow it with: sudo sysctl kernel.yama.ptrace_scope=1',
    );
  }
  return hasReaper()
    ? passed('it can be seen when a program is at rest')
    : warning(
        'without /usr/bin/perl, the crash of a process that has left its parent is not noticed. Install perl.',
      );
}
