import type { Clock } from '../clock.js';
import { LinuxThreads } from './linux.js';
import type { ThreadWatch } from './threads.js';
import { WindowsThreads } from './windows.js';

/** Nothing on a system that does not tell. */
export function watchThreads(clock: Clock): ThreadWatch | undefined {
  if (process.platform === 'linux') return new LinuxThreads(clock);
  return process.platform === 'win32' ? WindowsThreads.create(clock) : undefined;
}
