import type { Message, MessageBus } from 'dbus-native';
import { LRUCache } from 'lru-cache';
import type { Environment } from '../../../system/environment.js';
import { messageOf } from '../../../system/errors.js';
import { DisplayError } from '../../desktop.js';
import { listedChildren, unlessGone, type Habits, type Program, type TreeNode, type Trees } from '../tree.js';
import { Caller, connect, disconnect, inTime, type Call } from './bus.js';
import { ChromiumNode } from './chromium-node.js';
import { ROOT } from './constants.js';
import { Gtk4Node } from './gtk4-node.js';
import { AtspiNode, type Source, type Toolkit } from './node.js';
import type { Reference } from './remote-object.js';
import { ShownWidgets } from './shown-widgets.js';
import { WebKitNode } from './webkit-node.js';

const REGISTRY = 'org.a11y.atspi.Registry';
/** Not those about text, which carry what was typed, into a password field too. */
const EVENTS = {
  Object: ['StateChanged', 'ChildrenChanged', 'PropertyChange', 'BoundsChanged'],
  Window: ['Create', 'Destroy', 'Activate', 'Deactivate'],
};

const MOST_LASTING = 20_000;

const CHROMIUM: Habits = {
  controlsInCells: true,
  hitTests: true,
  transparency: true,
  staleOptions: true,
  paddedNames: true,
  separateMenus: true,
  looseComboBoxes: true,
};

const WEBKIT: Habits = {
  controlsInCells: true,
  hitTests: true,
  transparency: true,
  staleOptions: true,
  looseComboBoxes: true,
  foreignLists: true,
  unsurePages: true,
};

/** Asking the session bus for the accessibility bus starts it, if it is installed. */
export async function openAtspi(env: Environment): Promise<Trees> {
  const bus = await connect(env.AT_SPI_BUS_ADDRESS ?? (await askForAddress(env)));
  try {
    const trees = new AtspiTrees(bus);
    await trees.listen();
    return trees;
  } catch (error) {
    disconnect(bus);
    throw error;
  }
}

export async function askForAddress({ DBUS_SESSION_BUS_ADDRESS: address }: Environment): Promise<string> {
  if (!address) throw new Error('there is no session bus: DBUS_SESSION_BUS_ADDRESS is not set');
  const session = await connect(address);
  try {
    const call = { destination: 'org.a11y.Bus', path: '/org/a11y/bus', interface: 'org.a11y.Bus' };
    return await inTime(session.invoke<string>({ ...call, member: 'GetAddress' }));
  } finally {
    disconnect(session);
  }
}

class AtspiTrees implements Trees {
  private readonly known = new Map<string, AtspiProgram>();
  private listed?: Promise<readonly Program[]>;

  constructor(private readonly bus: MessageBus) {}

  /** Programs send only the events that someone has registered for. */
  async listen(): Promise<void> {
    this.bus.connection.on('message', ({ interface: owner, sender = '', path = '', body = [] }: Message) => {
      if (!owner?.startsWith('org.a11y.atspi.Event.')) return;
      const program = this.known.get(sender);
      program?.forget();
      if (program?.pid === undefined && path === ROOT) this.listed = undefined;
      if (body[0] === 'showing') this.noteShowing(sender, path, body[1] === 1);
    });
    const subscriptions = Object.entries(EVENTS).flatMap(([group, members]) =>
      members.flatMap((member) => [
        this.bus.addMatch(`type='signal',interface='org.a11y.atspi.Event.${group}',member='${member}'`),
        this.ask({
          destination: REGISTRY,
          path: '/org/a11y/atspi/registry',
          interface: REGISTRY,
          member: 'RegisterEvent',
          signature: 'sass',
          body: [`${group}:${member}`, [], ''],
        }),
      ]),
    );
    await inTime(Promise.all(subscriptions));
  }

  programs(): Promise<readonly Program[]> {
    return (this.listed ??= this.listPrograms());
  }

  forget(): void {
    this.listed = undefined;
    for (const program of this.known.values()) program.forget();
  }

  close(): Promise<void> {
    for (const program of this.known.values()) program.close();
    disconnect(this.bus);
    return Promise.resolve();
  }

  private noteShowing(name: string, path: string, isShowing: boolean): void {
    const program = this.known.get(name) ?? new AtspiProgram(this.bus, name);
    this.known.set(name, program);
    program.shown.note(path, isShowing);
  }

  private async listPrograms(): Promise<readonly Program[]> {
    const roots = await this.ask<Reference[]>({
      destination: REGISTRY,
      path: ROOT,
      interface: 'org.a11y.atspi.Accessible',
      member: 'GetChildren',
    }).catch((error: unknown) => {
      throw new DisplayError(
        `the accessibility bus has failed (${messageOf(error)}). Check that nothing else ends it.`,
      );
    });
    const names = new Set(roots.map(([name]) => name));
    for (const [name, program] of this.known) {
      if (names.has(name)) continue;
      program.close();
      this.known.delete(name);
    }
    return Promise.all([...names].map((name) => this.programNamed(name)));
  }

  private async programNamed(name: string): Promise<Program> {
    const program = this.known.get(name) ?? new AtspiProgram(this.bus, name);
    this.known.set(name, program);
    program.pid ??= await inTime(this.bus.getConnectionUnixProcessId(name)).catch(() => undefined);
    return program;
  }

  private ask<T>(call: Call): Promise<T> {
    return inTime(this.bus.invoke<T>(call));
  }
}

interface Introduction {
  readonly toolkit: Toolkit;
  readonly habits: Habits;
  readonly lasting: Source['lasting'];
}

class AtspiProgram implements Program {
  pid?: number;
  version: { source?: Source } = {};
  readonly shown: ShownWidgets;
  private readonly caller = new Caller(() => this.forget());
  private introduced?: Promise<Introduction>;
  private direct?: MessageBus;
  private closed = false;

  constructor(
    private readonly bus: MessageBus,
    private readonly name: string,
  ) {
    this.shown = new ShownWidgets(name);
  }

  async habits(): Promise<Habits> {
    return (await this.introduction()).habits;
  }

  async topLevels(): Promise<readonly TreeNode[]> {
    const introduction = await this.introduction();
    const source = (this.version.source ??= this.newSource(introduction));
    const topLevels = await listedChildren(source.node([this.name, ROOT]));
    // Chromium leaves its pages out of the tree until it is asked something that only a screen reader would ask.
    if (source.toolkit === 'chromium') await Promise.all(topLevels.map((node) => node.labelledBy()));
    if (source.toolkit === 'qt') return [...new Set([...topLevels, ...(await this.shown.popups(source))])];
    this.shown.clear();
    return topLevels;
  }

  forget(): void {
    this.version = {};
  }

  close(): void {
    this.closed = true;
    if (this.direct) disconnect(this.direct);
  }

  private introduction(): Promise<Introduction> {
    return (this.introduced ??= this.introduce().catch((error: unknown) => {
      this.introduced = undefined;
      throw error;
    }));
  }

  private async introduce(): Promise<Introduction> {
    const ask = <T>(call: Call): Promise<T | undefined> =>
      unlessGone(this.caller.call<T>(this.bus, { destination: this.name, path: ROOT, ...call }));
    const property = (owner: string, name: string): Promise<string | undefined> =>
      ask({
        interface: 'org.freedesktop.DBus.Properties',
        member: 'Get',
        signature: 'ss',
        body: [`org.a11y.atspi.${owner}`, name],
      });
    const [name, toolkitName, version, address] = await Promise.all([
      property('Accessible', 'Name'),
      property('Application', 'ToolkitName'),
      property('Application', 'Version'),
      ask<string>({ interface: 'org.a11y.atspi.Application', member: 'GetApplicationBusAddress' }),
    ]);
    if (address) void this.connectDirectly(address);
    const toolkit = toolkitOf(toolkitName ?? '', version ?? '');
    const isSwing = toolkitName === 'J2SE-access-bridge';
    const isStacked = toolkit !== 'other' && toolkit !== 'chromium' && name !== 'soffice';
    const habits: Habits = {
      ...(toolkit === 'chromium' && CHROMIUM),
      inPages: toolkit === 'qt' ? CHROMIUM : toolkit === 'gtk3' ? WEBKIT : undefined,
      relativeBoxes: toolkit === 'gtk4',
      innerLabels: toolkit === 'gtk4',
      scrollsAtPress: toolkit === 'gtk4',
      ownSensitivity: toolkit === 'gtk4',
      picks: toolkit === 'gtk4' && paddingIn(version ?? '') === undefined,
      untoldRoles: toolkit === 'gtk4' && minorOf(version ?? '') < 12 ? ['radio'] : undefined,
      glassPanes: isSwing,
      shiftsWheel: isSwing,
      wideSteppers: toolkit === 'gtk3' || toolkit === 'gtk4',
      overlaidBars: toolkit === 'gtk3' || toolkit === 'gtk4',
      unmarkedSecrets: toolkit === 'gtk4',
      padding: toolkit === 'gtk4' ? paddingIn(version ?? '') : undefined,
      stacking: isSwing ? 'first on top' : isStacked ? 'last on top' : undefined,
      strayBoxes: isSwing,
      unmarkedViews: toolkit === 'qt',
      headedItems: toolkit === 'qt',
      paintedItems: toolkit === 'qt',
      unscrolledHeaders: toolkit === 'qt',
      tickedGroups: toolkit === 'qt',
      paintedTabs: toolkit === 'qt' || isSwing,
      sectionedDates: toolkit === 'qt',
      leadingTicks: toolkit === 'qt',
      entriesInButtons: toolkit === 'gtk3',
      transparency: toolkit === 'chromium' || isStacked,
      namesChoice: toolkit === 'qt' || toolkit === 'gtk3',
      shiftedPanes: name === 'soffice',
      ownComboBoxes: name === 'soffice',
    };
    const lasting =
      (isStacked && toolkit !== 'qt') || toolkit === 'chromium'
        ? new LRUCache<string, number | string>({ max: MOST_LASTING })
        : undefined;
    return { toolkit, habits, lasting };
  }

  /** It spares every call the way through the bus. The socket of a program in a sandbox is out of reach. */
  private async connectDirectly(address: string): Promise<void> {
    this.direct = await connect(address, { direct: true }).catch(() => undefined);
    this.direct?.connection.on('close', () => (this.direct = undefined));
    if (this.closed) this.close();
  }

  private newSource(introduction: Introduction): Source {
    const nodes = new Map<string, AtspiNode>();
    const classOf = ([owner]: Reference): typeof AtspiNode => {
      if (introduction.toolkit === 'gtk3' && owner !== this.name) return WebKitNode;
      if (introduction.toolkit === 'chromium') return ChromiumNode;
      return introduction.toolkit === 'gtk4' ? Gtk4Node : AtspiNode;
    };
    const source: Source = {
      ...introduction,
      busName: this.name,
      call: (call) =>
        this.caller.call(call.destination === this.name ? (this.direct ?? this.bus) : this.bus, call),
      shownIn: (parent) => this.shown.childrenOf(parent, source),
      node: (reference) => {
        const key = reference.join('');
        const node =
          nodes.get(key) ?? new (classOf(reference))(source, reference, () => this.newSource(introduction));
        nodes.set(key, node);
        return node;
      },
    };
    return source;
  }
}

/** No call tells these apart. The picture checks the outcome. */
function paddingIn(gtkVersion: string): Habits['padding'] {
  const minor = minorOf(gtkVersion);
  return minor < 10 ? undefined : minor < 15 ? 'added' : 'left out';
}

function minorOf(version: string): number {
  return Number(version.split('.')[1]);
}

function toolkitOf(name: string, version: string): Toolkit {
  switch (name.toLowerCase()) {
    case 'gtk':
      return version.startsWith('3.') ? 'gtk3' : 'gtk4';
    case 'qt':
      return 'qt';
    case 'chromium':
      return 'chromium';
    default:
      return 'other';
  }
}
