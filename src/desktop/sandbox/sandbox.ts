// The sandbox of one private display. Each program gets its own view of the files and its own process ids. They share
// their folders, a network that has only a loopback, and a session bus, whose services therefore start inside too.
import { mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Environment } from '../../system/environment.js';
import type { Exit, ProcessOptions, RunningProcess, StartProcess } from '../../system/process.js';
import { toolkitEnvironment } from '../controls/toolkits.js';
import type { DisplaySettings } from '../display-settings.js';
import { connectToSession } from '../services/bus.js';
import { PrivateServices } from '../services/private-services.js';
import { homeAt, placesIn } from '../virtual/environment.js';
import { createFolder, fillFolder, type Folder } from '../virtual/folder.js';
import { bundledFontsFolder } from '../virtual/fonts.js';
import { sessionBusCommand } from '../virtual/private-display.js';
import { DisplayPrograms } from '../virtual/services.js';
import { socketFile } from '../x11/address.js';
import { shareAccessibility } from './accessibility.js';
import { limitDisk, MOST_GIB } from './disk-limit.js';
import { inheritedBySandbox, splitEnvironment } from './environment.js';
import { mountArguments, privateFolders, type Mount } from './mounts.js';
import { namedPaths } from './named-paths.js';
import { checkSandbox, noSandbox } from './requirements.js';

export interface SandboxSettings {
  readonly display: DisplaySettings;
  /** The display's overrides. */
  readonly env: Environment;
  readonly outer: Environment;
  /** The display's services, which the sandbox's bus gets too. */
  readonly services: PrivateServices;
  readonly hasControls: boolean;
  /** The working folder. */
  readonly cwd: string;
  readonly tempDir: string;
}

const NAMESPACES = ['--unshare-user', '--unshare-pid', '--unshare-uts', '--unshare-cgroup-try'];
const OVERFLOW = `the sandbox's programs had written over ${MOST_GIB} GiB`;

export class Sandbox {
  private readonly background = new DisplayPrograms();
  private readonly running = new Set<RunningProcess>();
  private readonly ended = new AbortController();
  private opened?: Promise<Inside>;
  private hasOverflowed = false;

  constructor(private readonly settings: SandboxSettings) {}

  /** The environment in `options` holds only what the step gives. Rejects with a `DisplayError` if no sandbox can be made. */
  async start(options: ProcessOptions, startProcess: StartProcess): Promise<RunningProcess> {
    const inside = await (this.opened ??= this.open());
    if (this.hasOverflowed) throw new Error(OVERFLOW);
    const { command, cwd = this.settings.cwd } = options;
    const whole = inside.services.leadTo({ ...inside.env, ...options.env });
    const { env, args } = splitEnvironment(whole);
    const named = namedPaths(command, cwd, options.env, whole.PATH);
    // Bubblewrap would tell a signal as a status, so the reaper is the first process.
    const wrapper = [...inside.wrapper(named, cwd), ...args, '--as-pid-1', '--'];
    const program = await startProcess({ ...options, env, wrapper });
    this.running.add(program);
    void program.exited.then(async () => (await program.isAlive()) || this.running.delete(program));
    const explain = (exit: Exit): Exit => (this.hasOverflowed ? { ...exit, cause: OVERFLOW } : exit);
    return {
      ...program,
      exited: program.exited.then(explain),
      async follow(pid) {
        const descendant = await program.follow?.(pid);
        return (
          descendant && { ...descendant, exited: descendant.exited.then((exit) => exit && explain(exit)) }
        );
      },
    };
  }

  /** Ends its bus and removes its folders. Never rejects. */
  async close(): Promise<void> {
    this.ended.abort();
    await this.opened?.catch(() => undefined);
    await this.background.stop();
  }

  private async open(): Promise<Inside> {
    const { display, outer, hasControls, cwd, tempDir } = this.settings;
    const { bwrap, nsenter } = await checkSandbox(outer);
    const folder = await createFolder('sandbox');
    await Promise.all([
      this.background.removeAtEnd(folder.root),
      fillFolder(folder, { ...display, accessible: hasControls }),
    ]);
    // With the display's home, a step outside the sandbox can prepare and check the program's settings.
    const home = this.settings.env.HOME ?? folder.home;
    const env = {
      ...inheritedBySandbox(outer),
      ...this.settings.env,
      // The display's has the user's own options for Java in it.
      ...(hasControls && toolkitEnvironment({})),
      ...placesIn(folder, display.fonts),
      ...homeAt(home),
    };
    const [network, accessibility, ownFolders] = await Promise.all([
      this.startNetwork(bwrap, folder),
      hasControls ? shareAccessibility(this.settings.env) : undefined,
      makeFolders(folder),
    ]);
    const own = [
      ...ownFolders,
      await accountsWith(home, folder),
      ...[home, tempDir].map((at) => mount('writable', at)),
      ...displayMounts(this.settings.env, folder),
      ...(accessibility ? [mount('own', accessibility.socket)] : []),
      ...(display.fonts === 'bundled' ? [mount('own', bundledFontsFolder())] : []),
    ];
    const hidden = privateFolders(outer);
    const wrapper: Inside['wrapper'] = (named, startIn) => [
      ...[nsenter, `--target=${network}`, '--user', '--net', '--preserve-credentials', '--'],
      ...[bwrap, ...NAMESPACES, '--cap-drop', 'ALL'],
      // X takes pictures by the number of a segment of shared memory, which has to mean the same on both sides.
      ...(env.DISPLAY ? [] : ['--unshare-ipc']),
      ...mountArguments(own, [cwd, ...named], hidden, startIn),
    ];
    const bus = sessionBusCommand(folder);
    const busWrapper = wrapper(namedPaths(bus, home, {}, env.PATH), home);
    await this.startInBackground([...busWrapper, '--die-with-parent', '--', ...bus], env);
    await accessibility?.announceOn(await connectToSession(env));
    const services = new PrivateServices(env);
    await this.settings.services.extendTo(services);
    await limitDisk([folder.root, home, tempDir], this.ended.signal, () => void this.overflow());
    return { env, wrapper, services };
  }

  /** Gives the id of a process that holds it open, for the programs to join. */
  private async startNetwork(bwrap: string, { root }: Folder): Promise<string> {
    const file = path.join(root, 'network');
    const holder = ['/bin/sh', '-c', 'echo $$ > "$0"; echo; exec sleep infinity', file];
    const command = [bwrap, '--unshare-user', '--unshare-net', '--dev-bind', '/', '/', ...holder];
    await this.startInBackground(command, { PATH: this.settings.outer.PATH });
    return (await readFile(file, 'utf8')).trim();
  }

  private async startInBackground(
    [program = '', ...args]: readonly string[],
    env: Environment,
  ): Promise<void> {
    const started = await this.background.start([program, ...args], env, 'sandbox');
    const failure = await Promise.race([started.spoke, started.ended]);
    if (failure) throw noSandbox(failure.message);
  }

  private async overflow(): Promise<void> {
    this.hasOverflowed = true;
    await Promise.all(Array.from(this.running, (program) => program.signal('SIGKILL')));
    await this.background.stop();
  }
}

interface Inside {
  readonly env: Environment;
  /** The start of a command that runs in the sandbox. */
  readonly wrapper: (named: readonly string[], cwd: string) => string[];
  readonly services: PrivateServices;
}

function mount(kind: Mount['kind'], from: string, at = from): Mount {
  return { kind, from, at };
}

async function makeFolders({ root, runtime, temp, fontCache }: Folder): Promise<Mount[]> {
  const [shared, memory, opener] = [
    path.join(root, 'shared'),
    path.join(root, 'shm'),
    path.join(runtime, 'opener'),
  ];
  await Promise.all([shared, memory, opener, fontCache].map((folder) => mkdir(folder)));
  const opened = path.join(opener, 'opened');
  await writeFile(opened, '');
  return [
    mount('own', root),
    ...[runtime, temp, fontCache].map((folder) => mount('writable', folder)),
    mount('writable', shared, '/tmp'),
    mount('writable', shared, '/var/tmp'),
    mount('writable', memory, '/dev/shm'),
    // The opener writes here from outside, so no program may put a link in the place of its files.
    mount('own', opener),
    mount('writable', opened),
  ];
}

/** Java and others ask the list of accounts for the home, and not HOME. The first line for an id counts. */
async function accountsWith(home: string, { root }: Folder): Promise<Mount> {
  const [file, list] = [path.join(root, 'passwd'), await realpath('/etc/passwd')];
  const accounts = await readFile(list, 'utf8');
  const [uid, gid] = [process.getuid?.() ?? 0, process.getgid?.() ?? 0];
  const name = new RegExp(`^[^:\\n]+(?=:[^:\\n]*:${uid}:)`, 'm').exec(accounts)?.[0] ?? 'user';
  await writeFile(file, `${name}:x:${uid}:${gid}::${home}:/bin/sh\n${accounts}`);
  return mount('own', file, list);
}

/** Not the display's whole folder, which holds its session bus and the compositor's controls. */
function displayMounts(env: Environment, { runtime }: Folder): Mount[] {
  const { DISPLAY, XAUTHORITY = '', WAYLAND_DISPLAY = '', XDG_RUNTIME_DIR = '', XDG_CONFIG_DIRS = '' } = env;
  const [settings = ''] = XDG_CONFIG_DIRS.split(':');
  const sockets = DISPLAY
    ? [mount('own', socketFile(Number(DISPLAY.slice(1)))), mount('own', XAUTHORITY)]
    : [mount('own', path.join(XDG_RUNTIME_DIR, WAYLAND_DISPLAY), path.join(runtime, WAYLAND_DISPLAY))];
  return [...sockets, mount('own', settings)];
}
