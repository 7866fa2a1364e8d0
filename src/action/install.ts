import * as core from '@actions/core';
import { sourceName } from '../desktop/controls/open-controls.js';
import { missingForControls } from '../desktop/controls/toolkits.js';
import { findXa11y, XA11Y, xa11yFolder } from '../desktop/controls/xa11y/package.js';
import { displayKind } from '../desktop/open-display.js';
import { missingForSandbox } from '../desktop/sandbox/requirements.js';
import { installCommand, missingPackages } from '../desktop/virtual/requirements.js';
import { canUseControls, type Need } from '../language/definition.js';
import type { Settings } from '../suite/settings.js';
import { lacksFfmpeg } from '../suite/video.js';
import { onAbort } from '../system/abort.js';
import { ALLOW_NAMESPACES, restrictsNamespaces } from '../system/confinement.js';
import { messageOf } from '../system/errors.js';
import { escapeLog } from '../system/escape.js';
import { inheritableEnvironment } from '../system/environment.js';
import { describeExit, startProcess } from '../system/process.js';

type Wanted = Pick<Settings, 'display' | 'video'>;

/** A machine that has just booted is often still running its own upgrades. */
const WAIT_FOR_LOCK = ['-o', 'DPkg::Lock::Timeout=120'];

/** Where apt or npm cannot be used this only warns, and the run then fails with the cause. */
export async function installMissing(
  settings: Wanted,
  needs: ReadonlySet<Need>,
  signal: AbortSignal,
): Promise<void> {
  if (process.platform === 'linux') await installFromApt(settings, needs, signal);
  if (needs.has('sandbox')) await allowNamespaces(signal);
  const hasTrees = ['virtual', 'desktop'].includes(displayKind(settings.display, process.env));
  if (needs.has('controls') && hasTrees && sourceName(process.env) === 'xa11y') await installXa11y(signal);
}

/** Only on a machine that is thrown away after the job. Whoever keeps one decides about its protection. */
async function allowNamespaces(signal: AbortSignal): Promise<void> {
  if (process.env.RUNNER_ENVIRONMENT !== 'github-hosted' || !(await restrictsNamespaces())) return;
  await core
    .group('Allow user namespaces, which the sandbox needs', () =>
      asRoot(ALLOW_NAMESPACES.split(' '), signal),
    )
    .catch((error: unknown) => {
      if (!signal.aborted) core.warning(escapeLog(`User namespaces cannot be allowed: ${messageOf(error)}`));
    });
}

async function installXa11y(signal: AbortSignal): Promise<void> {
  const folder = xa11yFolder();
  if (!folder || findXa11y()) return;
  const pinned = `${XA11Y.name}@${XA11Y.version}`;
  const command = [
    'npm',
    'install',
    '--prefix',
    folder,
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    pinned,
  ];
  await core
    .group(`Install ${pinned}`, () => execute(command, signal))
    .catch((error: unknown) => {
      if (!signal.aborted)
        core.warning(escapeLog(`${pinned}, which reads controls, cannot be installed: ${messageOf(error)}`));
    });
}

async function installFromApt(
  { display, video }: Wanted,
  needs: ReadonlySet<Need>,
  signal: AbortSignal,
): Promise<void> {
  const forControls = canUseControls(needs) ? missingForControls(process.env) : [];
  const forDisplay =
    displayKind(display, process.env) === 'virtual' || (needs.has('sandbox') && display.display === 'auto')
      ? [
          ...missingPackages(process.env.PATH, display.display === 'wayland' ? 'wayland' : 'x11'),
          ...forControls,
          ...(needs.has('sandbox') ? missingForSandbox(process.env) : []),
        ]
      : [];
  const packages = lacksFfmpeg(video, process.env) ? [...forDisplay, 'ffmpeg'] : forDisplay;
  if (packages.length === 0) return;
  try {
    await core.group(`Install ${packages.join(', ')}`, async () => {
      // One broken third-party source fails the update, and leaves the lists that matter usable.
      await aptGet(['update'], signal).catch(() => undefined);
      await aptGet(['install', '-y', '--no-install-recommends', ...WAIT_FOR_LOCK, ...packages], signal);
    });
  } catch (error) {
    if (signal.aborted) return;
    const fix = `On this runner, run: ${installCommand(packages)}`;
    core.warning(
      escapeLog(
        `${forDisplay.length > 0 ? 'A virtual display' : 'ffmpeg'} cannot be installed: ${messageOf(error)}. ${fix}`,
      ),
    );
  }
}

function aptGet(args: readonly string[], signal: AbortSignal): Promise<void> {
  return asRoot(['apt-get', ...args], signal);
}

function asRoot(command: readonly string[], signal: AbortSignal): Promise<void> {
  return execute([...(process.getuid?.() === 0 ? [] : ['sudo', '-n']), ...command], signal);
}

async function execute(command: readonly string[], signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  let output = '';
  const installer = await startProcess({
    command,
    env: { ...inheritableEnvironment(process.env), DEBIAN_FRONTEND: 'noninteractive' },
    onOutput: (text) => (output += text),
  });
  const exit = await installer.exited.finally(onAbort(signal, () => void installer.stop()));
  core.info(escapeLog(output.replace(/\r(?!\n)/g, '\n').trimEnd()));
  if (exit.status !== 0) throw new Error(`"${command.join(' ')}" ${describeExit(exit)}`);
}
