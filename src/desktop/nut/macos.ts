import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { messageOf } from '../../system/errors.js';
import { DisplayError } from '../desktop.js';
import { macosClipboard } from './macos-clipboard.js';
import { WINDOWS_PROBE, windowsIn } from './macos-windows.js';
import { paced, type System } from './system.js';

const PIXELS_PER_NOTCH = 40;
const PROBE_LIMIT_MS = 15_000;

// macOS answers for the program responsible for this one (the terminal, or the agent), and prompts for nothing.
const PROBE = `
ObjC.import('ApplicationServices');
ObjC.bindFunction('CGPreflightScreenCaptureAccess', ['bool', []]);
[$.CGPreflightScreenCaptureAccess(), $.AXIsProcessTrusted()].join(' ');
`;

const SLEEP_PROBE = `
ObjC.import('ApplicationServices');
Boolean($.CGDisplayIsAsleep($.CGMainDisplayID()));
`;

export async function openMacos(signal?: AbortSignal): Promise<System> {
  const [, registry, asleep] = await Promise.all([
    requireMacosPermissions(signal),
    // A question that goes unanswered is no reason to refuse a desktop.
    outputOf('/usr/sbin/ioreg', ['-n', 'Root', '-d', '1', '-w', '0'], signal).catch(() => ''),
    javaScript(SLEEP_PROBE, signal).catch(() => ''),
  ]);
  checkConsole(registry, asleep);
  return {
    notch: PIXELS_PER_NOTCH,
    movesLate: true,
    listWindows: () =>
      javaScript(WINDOWS_PROBE)
        .then(windowsIn)
        .catch((error: unknown) => {
          throw new DisplayError(
            `macOS did not list its windows (${messageOf(error).trim().split('\n').at(-1) ?? ''})`,
          );
        }),
    clipboard: macosClipboard,
    typeText: (text, typing, call) => paced(text, typing, (character) => call('typeCharacter', character)),
    close: () => Promise.resolve(),
  };
}

export async function requireMacosPermissions(signal?: AbortSignal): Promise<void> {
  checkGrants(await probe(signal));
}

async function probe(signal?: AbortSignal): Promise<string> {
  try {
    return await javaScript(PROBE, signal);
  } catch (error) {
    signal?.throwIfAborted();
    throw new DisplayError(
      `macOS did not say whether this program may see the screen (${messageOf(error).split('\n').at(-2) ?? 'no answer'}). ` +
        'It needs macOS 14 or later and a desktop login: use a LaunchAgent, not a daemon or SSH.',
    );
  }
}

function javaScript(script: string, signal?: AbortSignal): Promise<string> {
  return outputOf('/usr/bin/osascript', ['-l', 'JavaScript', '-e', script], signal);
}

async function outputOf(program: string, args: string[], signal?: AbortSignal): Promise<string> {
  return (await promisify(execFile)(program, args, { signal, timeout: PROBE_LIMIT_MS })).stdout;
}

/** The registry lists each login in braces. One that another user has switched away from is locked too. */
export function checkConsole(registry: string, asleep: string): void {
  const logins = /"IOConsoleUsers" = \((.*)\)/.exec(registry)?.[1]?.split('},') ?? [];
  const onConsole = logins.find((login) => login.includes('"kCGSSessionOnConsoleKey"=Yes'));
  if (onConsole?.includes('"CGSSessionScreenIsLocked"=Yes'))
    throw new DisplayError('the desktop is locked. Unlock it, and turn off its screen lock.');
  if (asleep.trim() === 'true')
    throw new DisplayError('the display is asleep. Wake it, and keep it awake with "caffeinate -d".');
}

/** Without these, a capture shows only the wallpaper and input is dropped, both without an error. */
export function checkGrants(answer: string): void {
  const granted = answer.trim().split(' ');
  const missing = ['Screen Recording', 'Accessibility'].filter((_, index) => granted[index] !== 'true');
  if (missing.length === 0) return;
  throw new DisplayError(
    `macOS has not granted ${missing.join(' or ')}. In System Settings > Privacy & Security, add the program that ` +
      `starts Sightloop (your terminal, or ${process.execPath} for a LaunchAgent) under ${missing.join(' and ')}, ` +
      'then start that program again.',
  );
}
