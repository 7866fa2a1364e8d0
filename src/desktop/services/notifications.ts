// A notification server that shows nothing, after the Desktop Notifications Specification 1.2.
import type { InterfaceDescriptor, MessageBus } from 'dbus-native';
import { VERSION } from '../../system/version.js';
import { claimName, sync } from './bus.js';
import type { Notification, Notifications } from './services.js';

const NAME = 'org.freedesktop.Notifications';
const PATH = '/org/freedesktop/Notifications';
const [DISMISSED, WITHDRAWN] = [2, 3];
/** Without `body-markup`, programs send plain text. */
const CAPABILITIES = ['actions', 'body', 'persistence'];

const INTERFACE: InterfaceDescriptor = {
  name: NAME,
  methods: {
    Notify: [
      'susssasa{sv}i',
      'u',
      ['app', 'replaces', 'icon', 'title', 'body', 'actions', 'hints', 'timeout'],
      ['id'],
    ],
    CloseNotification: ['u', '', ['id'], []],
    GetCapabilities: ['', 'as', [], ['capabilities']],
    GetServerInformation: ['', 'ssss', [], ['name', 'vendor', 'version', 'specification']],
  },
  signals: { ActionInvoked: ['us', 'id', 'key'], NotificationClosed: ['uu', 'id', 'reason'] },
};

interface Received extends Notification {
  readonly id: number;
  isOpen: boolean;
}

export async function startNotifications(bus: MessageBus): Promise<Notifications> {
  const sent: Received[] = [];
  const open = new Map<number, Received>();
  const remove = (id: number): boolean => {
    const notification = open.get(id);
    if (notification) notification.isOpen = false;
    return open.delete(id);
  };
  const close = (id: number, reason: number): void => {
    if (remove(id)) bus.sendSignal(PATH, NAME, 'NotificationClosed', 'uu', [id, reason]);
  };
  const server = {
    Notify(
      _app: string,
      replaces: number,
      _icon: string,
      title: string,
      body: string,
      actions: string[],
    ): number {
      const id = remove(replaces) ? replaces : sent.length + 1;
      const notification = { id, title, body, actions: pairsOf(actions), isOpen: true };
      sent.push(notification);
      open.set(id, notification);
      return id;
    },
    CloseNotification(id: number): null {
      close(id, WITHDRAWN);
      return null;
    },
    GetCapabilities: () => CAPABILITIES,
    GetServerInformation: () => ['Sightloop', 'Sightloop', VERSION, '1.2'],
  };
  bus.exportInterface(server, PATH, INTERFACE);
  await claimName(bus, NAME);
  return {
    sent: () => sync(bus).then(() => sent),
    answer(notification, key) {
      const { id } = notification as Received;
      if (key !== undefined) bus.sendSignal(PATH, NAME, 'ActionInvoked', 'us', [id, key]);
      close(id, DISMISSED);
      return sync(bus);
    },
  };
}

/** Keys and labels come in one list, in turn. */
function pairsOf(actions: readonly string[]): Notification['actions'] {
  return actions.flatMap((key, index) => (index % 2 === 0 ? [{ key, label: actions[index + 1] ?? '' }] : []));
}
