// A tray that shows nothing: the watcher and host of StatusNotifierItem, with menus read through dbusmenu.
import dbus, { type DBusError, type InterfaceDescriptor, type Message, type MessageBus } from 'dbus-native';
import { systemClock } from '../../system/clock.js';
import { isNoAnswer, type NoAnswer } from '../no-answer.js';
import { claimName, sync } from './bus.js';
import type { Tray, TrayEntry, TrayIcon } from './services.js';

const WATCHER = 'org.kde.StatusNotifierWatcher';
const WATCHER_PATH = '/StatusNotifierWatcher';
const ITEM = 'org.kde.StatusNotifierItem';
const MENU = 'com.canonical.dbusmenu';
const ROOT_ENTRY = 0;
const SILENT: NoAnswer = { why: 'the program of a tray icon does not answer' };
const GONE = /\.(ServiceUnknown|NameHasNoOwner|NoReply|UnknownObject|UnknownMethod|UnknownInterface)$/;

const WATCHER_INTERFACE: InterfaceDescriptor = {
  name: WATCHER,
  methods: {
    RegisterStatusNotifierItem: ['s', '', ['service'], []],
    RegisterStatusNotifierHost: ['s', '', ['service'], []],
  },
  signals: { StatusNotifierItemRegistered: ['s', 'service'], StatusNotifierHostRegistered: [''] },
  properties: {
    RegisteredStatusNotifierItems: { type: 'as', access: 'read' },
    IsStatusNotifierHostRegistered: { type: 'b', access: 'read' },
    ProtocolVersion: { type: 'i', access: 'read' },
  },
};

interface Address {
  readonly destination: string;
  readonly path: string;
}

interface ItemProperties {
  readonly Title?: string;
  readonly Status?: string;
  readonly ToolTip?: readonly [icon: string, pixels: unknown, title: string, text: string];
  readonly ItemIsMenu?: boolean;
  readonly Menu?: string;
}

interface EntryProperties {
  readonly type?: string;
  readonly label?: string;
  readonly enabled?: boolean;
  readonly visible?: boolean;
  readonly 'children-display'?: string;
}

type Layout = readonly [id: number, properties: EntryProperties, children: readonly Layout[]];

export async function startTray(bus: MessageBus): Promise<Tray> {
  const items = new Map<string, Address>();
  const watcher = {
    RegisterStatusNotifierItem(service: string, { sender = '' }: Message): null {
      // Programs give a bus name, an object's path, or the two joined.
      const [, name = '', path = '/StatusNotifierItem'] = /^([^/]*)(\/.*)?$/.exec(service) ?? [];
      // Qt registers an icon under a new name when it is shown again, and both names lead to it.
      items.set(sender + path, { destination: name || sender, path });
      bus.sendSignal(WATCHER_PATH, WATCHER, 'StatusNotifierItemRegistered', 's', [(name || sender) + path]);
      return null;
    },
    RegisterStatusNotifierHost: () => null,
    get RegisteredStatusNotifierItems() {
      return Array.from(items.values(), ({ destination, path }) => destination + path);
    },
    IsStatusNotifierHostRegistered: true,
    ProtocolVersion: 0,
  };
  bus.exportInterface(watcher, WATCHER_PATH, WATCHER_INTERFACE);
  await claimName(bus, WATCHER);
  await claimName(bus, `org.kde.StatusNotifierHost-${process.pid}`);
  return {
    async icons(limitMs) {
      await sync(bus);
      const icons = await Promise.all(
        Array.from(items.values(), (item) => new Item(bus, item, limitMs).read()),
      );
      return icons.find(isNoAnswer) ?? icons.flatMap((icon) => (icon && !isNoAnswer(icon) ? [icon] : []));
    },
  };
}

/** One program's icon. */
class Item {
  constructor(
    private readonly bus: MessageBus,
    private readonly address: Address,
    private readonly limitMs: number,
  ) {}

  /** Nothing if it is hidden, or has gone. */
  async read(): Promise<TrayIcon | NoAnswer | undefined> {
    const [all, described] = await Promise.all([
      this.ask<[ItemProperties]>({
        interface: 'org.freedesktop.DBus.Properties',
        member: 'GetAll',
        signature: 's',
        body: [ITEM],
      }),
      this.ask<[string]>({ interface: 'org.freedesktop.DBus.Introspectable', member: 'Introspect' }),
    ]);
    if (!all || isNoAnswer(all)) return all;
    const [{ Title, Status, ToolTip, ItemIsMenu, Menu }] = all;
    if (Status === undefined || Status === 'Passive') return undefined;
    // An AppIndicator has no click, and tells so only by lacking the method.
    const [xml] = Array.isArray(described) ? described : [''];
    const isMenuOnly = ItemIsMenu === true || (xml.includes(ITEM) && !xml.includes('"Activate"'));
    const click = { interface: ITEM, member: 'Activate', signature: 'ii', body: [0, 0] };
    return {
      texts: [Title, ToolTip?.[2], ToolTip?.[3]].filter((text): text is string => Boolean(text)),
      click: isMenuOnly ? undefined : () => this.tell(click),
      openMenu: () => (Menu ? this.entries(Menu, ROOT_ENTRY) : Promise.resolve([])),
    };
  }

  private async entries(path: string, parent: number): Promise<TrayEntry[] | NoAnswer> {
    const menu = { path, interface: MENU };
    // A program may fill its menu only now.
    const shown = await this.ask({ ...menu, member: 'AboutToShow', signature: 'i', body: [parent] });
    if (shown === SILENT) return SILENT;
    const reply = await this.ask<[revision: number, layout: Layout]>({
      ...menu,
      member: 'GetLayout',
      signature: 'iias',
      body: [parent, 1, []],
    });
    if (!reply || isNoAnswer(reply)) return reply ?? [];
    const [, [, , children]] = reply;
    return children
      .filter(([, { type, visible }]) => type !== 'separator' && visible !== false)
      .map(([id, { label = '', enabled = true, 'children-display': holds }]) => ({
        // An underscore marks the access key, and two stand for one.
        label: label.replace(/_(.)/g, '$1'),
        isEnabled: enabled,
        open: holds === 'submenu' ? () => this.entries(path, id) : undefined,
        choose: () =>
          this.tell({
            ...menu,
            member: 'Event',
            signature: 'isvu',
            body: [id, 'clicked', new dbus.Variant('i', 0), 0],
          }),
      }));
  }

  /** The values of the reply, or nothing if there is no such thing to ask. */
  private ask<Values extends unknown[]>(call: Message): Promise<Values | NoAnswer | undefined> {
    return new Promise((resolve) => {
      const cancel = systemClock.after(this.limitMs, () => resolve(SILENT));
      this.bus.invoke({ ...this.address, ...call }, (error: DBusError | null, ...values: unknown[]) => {
        cancel();
        if (!error) resolve(values as Values);
        else if (GONE.test(error.dbusName ?? '')) resolve(undefined);
        else resolve({ why: `the program of a tray icon answered with an error: ${error.message}` });
      });
    });
  }

  /** No reply is awaited, since the program may first quit, or show a dialog. */
  private tell(call: Message): Promise<void> {
    this.bus.invoke({ ...this.address, ...call }, () => undefined);
    return sync(this.bus);
  }
}
