import { SET_ASIDE } from '../../desktop/controls/controls.js';
import { isBlack, type Desktop } from '../../desktop/desktop.js';
import type { DisplaySettings } from '../../desktop/display-settings.js';
import { driverName, usesX11 } from '../../desktop/drivers.js';
import { displayKind, whyNoDesktop } from '../../desktop/open-display.js';
import { isVnc } from '../../desktop/vnc/address.js';
import { createHost } from '../../session/host.js';
import { Session } from '../../session/session.js';
import { systemClock } from '../../system/clock.js';
import { centreOf, type Point, wholeOf } from '../../vision/geometry.js';
import { check, passed, type Diagnosis, type ProbeResult } from './check.js';

/** A scaled display rounds the pointer's position. */
const SLACK_PIXELS = 3;
/** Windows and macOS move the pointer a moment after they are asked to. */
const SETTLE_MS = 50;

/** Opens the display as a run would, and tries each thing that a run needs of it. */
export async function checkDisplay(settings: DisplaySettings, signal: AbortSignal): Promise<Diagnosis[]> {
  const opened: { session?: Session } = {};
  const opening = await check('display', async () => {
    const host = createHost(process.env);
    opened.session = await Session.open({
      host,
      display: settings,
      signal,
      needs: new Set(['display', 'controlsIfAny']),
    });
    return passed(describe(settings));
  });
  const { session } = opened;
  if (!session) {
    const dependants = ['capture', 'input', 'windows', 'controls'] as const;
    return [
      opening,
      ...dependants.map((name): Diagnosis => ({ name, status: 'skipped', message: 'there is no display' })),
    ];
  }
  const kind = displayKind(settings, process.env);
  const isWayland = kind === 'virtual' && settings.display === 'wayland';
  try {
    return [
      opening,
      await check('capture', () => tryCapture(session.desktop, kind === 'desktop' || kind === 'vnc')),
      await check('input', () =>
        (kind === 'vnc' ? tryVncInput : isWayland ? tryWaylandInput : tryInput)(session.desktop),
      ),
      await check('windows', () => tryWindows(session.desktop)),
      await check('controls', () => tryControls(session)),
    ];
  } finally {
    await session.close();
  }
}

function describe(settings: DisplaySettings): string {
  if (settings.screen !== undefined) return `the screenshot ${settings.screen}`;
  if (isVnc(settings.display)) return `the VNC screen at ${settings.display}`;
  if (settings.display === 'wayland') return 'a private Wayland compositor';
  const driver = `through the ${driverName(process.env)} driver`;
  const isAuto = settings.display === 'auto';
  if (displayKind(settings, process.env) === 'virtual') {
    return `a virtual display, ${driver}${isAuto ? `, since ${whyNoDesktop(process.env) ?? 'there is no desktop'}` : ''}`;
  }
  const name = isAuto ? process.env.DISPLAY : settings.display;
  return `the desktop${usesX11() ? ` at ${name ?? ''}` : ''}, ${driver}`;
}

async function tryCapture(desktop: Desktop, isUsersOwn: boolean): Promise<ProbeResult> {
  const frame = await desktop.capture();
  const size = `${frame.width}x${frame.height} pixels`;
  if (!isUsersOwn || !isBlack(frame)) return passed(size);
  return {
    status: 'warning',
    message: `${size}, all black. If windows are open, the screen is locked or blanked: turn off its screen saver.`,
  };
}

async function tryWindows({ windows }: Desktop): Promise<ProbeResult> {
  return windows
    ? passed(`${(await windows.list()).length} visible`)
    : { status: 'skipped', message: 'this driver lists none' };
}

/** Only a warning, since sequences that go by the picture need none. */
async function tryControls({ accessibility, desktop }: Session): Promise<ProbeResult> {
  if (!accessibility) return { status: 'skipped', message: 'this display has no accessibility trees' };
  if ('cause' in accessibility) {
    return {
      status: 'warning',
      message: `"role" and "check" will not work: ${accessibility.cause}. ${accessibility.fix}`,
    };
  }
  const windows = (await desktop.windows?.list()) ?? [];
  const { unanswered } = await accessibility.controls.list({ windows, popups: [] }, { roles: ['dialog'] });
  const count =
    windows.length > 0
      ? `; ${windows.length - unanswered.size} of ${windows.length} windows show a tree`
      : '';
  const causes = windows.flatMap(({ id, title }) => {
    const cause = SET_ASIDE[unanswered.get(id) ?? 'no-tree'];
    return cause ? `"role" will not work in window ${JSON.stringify(title)}: ${cause}` : [];
  });
  if (causes.length > 0)
    return { status: 'warning', message: `${causes.join('. ')}. Use "text" or "image" there` };
  return passed(`accessibility trees can be read${count}`);
}

/** Moves the pointer and puts it back, and taps Shift: nothing that a program would act on. */
async function tryInput(desktop: Desktop): Promise<ProbeResult> {
  if (!desktop.pointerPosition) return { status: 'skipped', message: 'a screenshot takes no input' };
  const centre = centreOf(wholeOf(await desktop.capture()));
  const start = await desktop.pointerPosition();
  const goal = isNear(start, centre) ? { x: centre.x >> 1, y: centre.y >> 1 } : centre;
  await desktop.movePointer(goal);
  await systemClock.sleep(SETTLE_MS);
  const reached = await desktop.pointerPosition();
  await desktop.movePointer(start);
  await desktop.setKey('shift', 'down');
  await desktop.setKey('shift', 'up');
  if (isNear(reached, goal)) return passed('the pointer moves and keys are accepted');
  return {
    status: 'failed',
    message:
      `the pointer was sent to ${goal.x},${goal.y} but is at ${reached.x},${reached.y}. Leave the mouse alone, ` +
      'unlock the desktop, and close whatever holds the pointer, such as a virtual machine or a remote viewer.',
  };
}

/** A VNC server does not tell where its pointer is, so that could be neither checked nor put back. */
async function tryVncInput(desktop: Desktop): Promise<ProbeResult> {
  await desktop.setKey('shift', 'down');
  await desktop.setKey('shift', 'up');
  const why = desktop.whyNoPointer?.();
  if (why !== undefined) return { status: 'warning', message: `only keys will work: ${why}` };
  return passed('the server reads input. One that is view-only ignores it, and does not say so');
}

/** A compositor does not tell where its pointer is. */
async function tryWaylandInput(desktop: Desktop): Promise<ProbeResult> {
  await desktop.movePointer(centreOf(wholeOf(await desktop.capture())));
  await desktop.setKey('shift', 'down');
  await desktop.setKey('shift', 'up');
  return passed('the compositor accepts the pointer and keys');
}

function isNear(a: Point, b: Point): boolean {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= SLACK_PIXELS;
}
