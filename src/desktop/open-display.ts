import { inheritableEnvironment, type Environment } from '../system/environment.js';
import type { Accessibility } from './controls/controls.js';
import { toolkitEnvironment } from './controls/toolkits.js';
import { DisplayError, type Desktop } from './desktop.js';
import type { DisplaySettings } from './display-settings.js';
import { driverName, openDriver, usesX11 } from './drivers.js';
import type { Sandbox, SandboxSettings } from './sandbox/sandbox.js';
import { PrivateServices } from './services/private-services.js';
import { isVnc } from './vnc/address.js';

export interface Display {
  readonly desktop: Desktop;
  /** Only if the settings ask for it. */
  readonly accessibility?: Accessibility;
  /** Overrides for the environment of programs on this display; `undefined` unsets. */
  readonly env: Environment;
  /** Only on a private display. Nothing is set up before its first program. */
  readonly createSandbox?: (folders: Pick<SandboxSettings, 'cwd' | 'tempDir'>) => Promise<Sandbox>;
  /** Closes the desktop, and removes a virtual display. Never rejects, and is safe to call again. */
  close(): Promise<void>;
}

export type DisplayKind = 'screen' | 'virtual' | 'desktop' | 'vnc';

/** What these settings give on this machine. A private Wayland compositor is a virtual display too. */
export function displayKind({ screen, display }: DisplaySettings, env: Environment): DisplayKind {
  if (screen !== undefined) return 'screen';
  if (isVnc(display)) return 'vnc';
  if (display === 'auto') return whyNoDesktop(env) === undefined ? 'desktop' : 'virtual';
  return display === 'virtual' || display === 'wayland' ? 'virtual' : 'desktop';
}

/** Why this login has no desktop that can be driven; `undefined` if it seems to have one. */
export function whyNoDesktop(env: Environment): string | undefined {
  if (!usesX11()) return undefined;
  const { DISPLAY, WAYLAND_DISPLAY, XDG_SESSION_TYPE } = env;
  // Such a session's DISPLAY is XWayland, whose screen leaves out every Wayland window.
  if (WAYLAND_DISPLAY || XDG_SESSION_TYPE === 'wayland') {
    return 'this is a Wayland session, which lets no other program see or drive it';
  }
  return DISPLAY ? undefined : 'DISPLAY is not set, as in a service, a container or an SSH login';
}

/** Rejects with a `DisplayError`, a `UsageError` for a bad screenshot, or the signal's reason. */
export async function openDisplay(
  settings: DisplaySettings,
  env: Environment,
  signal?: AbortSignal,
): Promise<Display> {
  signal?.throwIfAborted();
  if (settings.screen !== undefined) {
    const { openStillDesktop } = await import('./still.js');
    return displayOf(await openStillDesktop(settings.screen), {});
  }
  if (isVnc(settings.display)) return openVnc(settings, env, signal);
  const openPrivate = settings.display === 'wayland' ? openWayland : openVirtual;
  const open = displayKind(settings, env) === 'virtual' ? openPrivate : openExisting;
  const outer = inheritableEnvironment(env);
  const plain = await open(settings, outer, signal);
  const programs = { ...outer, ...plain.env };
  const display = !settings.accessible
    ? plain
    : await withAccessibility(plain, programs).catch(async (error: unknown) => {
        await plain.close();
        throw error;
      });
  if (open !== openPrivate) return display;
  const services = new PrivateServices(programs);
  Object.assign(display.desktop, { services });
  const hasControls = display.accessibility !== undefined && 'controls' in display.accessibility;
  return {
    ...display,
    async createSandbox(folders) {
      const { Sandbox } = await import('./sandbox/sandbox.js');
      return new Sandbox({ ...folders, display: settings, env: display.env, outer, services, hasControls });
    },
  };
}

async function withAccessibility(display: Display, env: Environment): Promise<Display> {
  const { openAccessibility } = await import('./controls/open-controls.js');
  const accessibility = await openAccessibility(env, display.desktop);
  if (!('controls' in accessibility)) return { ...display, accessibility };
  return {
    ...display,
    accessibility,
    env: { ...display.env, ...(usesX11() && toolkitEnvironment(env)) },
    close: () => accessibility.controls.close().then(() => display.close()),
  };
}

async function openExisting(
  { display }: DisplaySettings,
  outer: Environment,
  signal?: AbortSignal,
): Promise<Display> {
  if (display !== 'auto' && !usesX11()) {
    throw new DisplayError(`display ${display} is an X display, and those need Linux. Use --display auto.`);
  }
  // Toolkits prefer Wayland when they see it, and would open their windows there.
  const env = display === 'auto' ? {} : { DISPLAY: display, WAYLAND_DISPLAY: undefined };
  return displayOf(await openDriver(driverName(outer), { env: { ...outer, ...env } }, signal), env);
}

async function openVnc(
  { display, accessible }: DisplaySettings,
  env: Environment,
  signal?: AbortSignal,
): Promise<Display> {
  const { openVncDesktop } = await import('./vnc/vnc-desktop.js');
  const opened = displayOf(await openVncDesktop(display, env, signal), {});
  // This machine's trees describe another screen.
  const accessibility = {
    cause: 'a VNC server sends only pixels',
    fix: 'Use text or an image as the target',
  };
  return accessible ? { ...opened, accessibility } : opened;
}

async function openVirtual(
  settings: DisplaySettings,
  outer: Environment,
  signal?: AbortSignal,
): Promise<Display> {
  const driver = driverName(outer);
  const { startVirtualDisplay } = await import('./virtual/virtual-display.js');
  const virtual = await startVirtualDisplay(settings, outer, signal).catch((error: unknown) => {
    const why = settings.display === 'auto' ? whyNoDesktop(outer) : undefined;
    if (why === undefined || !(error instanceof DisplayError)) throw error;
    throw new DisplayError(`there is no desktop (${why}), and ${error.message}`);
  });
  try {
    const access = { ...virtual, env: { ...outer, ...virtual.env } };
    return displayOf(await openDriver(driver, access, signal), virtual.env, virtual.stop);
  } catch (error) {
    await virtual.stop();
    throw error;
  }
}

async function openWayland(
  settings: DisplaySettings,
  outer: Environment,
  signal?: AbortSignal,
): Promise<Display> {
  const { startCompositor } = await import('./wayland/compositor.js');
  const compositor = await startCompositor(settings, outer, signal);
  try {
    const { openWaylandDesktop } = await import('./wayland/wayland-desktop.js');
    return displayOf(await openWaylandDesktop(compositor, signal), compositor.env, compositor.stop);
  } catch (error) {
    await compositor.stop();
    throw error;
  }
}

function displayOf(desktop: Desktop, env: Environment, remove?: () => Promise<void>): Display {
  let closed: Promise<void> | undefined;
  return { desktop, env, close: () => (closed ??= desktop.close().then(remove)) };
}
