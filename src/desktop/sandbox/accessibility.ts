// A sandbox shares the display's accessibility bus. That runs outside, and so knows programs by their real ids.
import type { InterfaceDescriptor, MessageBus } from 'dbus-native';
import type { Environment } from '../../system/environment.js';
import { connect, inTime, socketOf } from '../controls/atspi/bus.js';
import { askForAddress } from '../controls/atspi/trees.js';
import { claimName } from '../services/bus.js';
import { noSandbox } from './requirements.js';

const [NAME, PATH] = ['org.a11y.Bus', '/org/a11y/bus'];
const LAUNCHER: InterfaceDescriptor = { name: NAME, methods: { GetAddress: ['', 's', [], ['address']] } };
const STATUS: InterfaceDescriptor = {
  name: 'org.a11y.Status',
  properties: {
    IsEnabled: { type: 'b', access: 'read' },
    ScreenReaderEnabled: { type: 'b', access: 'read' },
  },
};
const WAIT_IN_LINE = 0;

export interface SharedAccessibility {
  readonly socket: string;
  /** Tells the programs on the sandbox's session bus where it is. */
  readonly announceOn: (session: MessageBus) => Promise<void>;
}

export async function shareAccessibility(display: Environment): Promise<SharedAccessibility> {
  const address = await askForAddress(display);
  const socket = socketOf(address);
  if (!socket.startsWith('/'))
    throw noSandbox('the accessibility bus has no socket file. Install a later release of at-spi2-core');
  await preventActivation(await connect(address));
  return {
    socket,
    announceOn(session) {
      session.exportInterface({ GetAddress: () => address }, PATH, LAUNCHER);
      session.exportInterface({ IsEnabled: false, ScreenReaderEnabled: false }, PATH, STATUS);
      return claimName(session, NAME);
    },
  };
}

/**
 * The bus would start a service outside the sandbox, with any variables that a program gives it. It starts only one
 * whose name has no owner, so this stands next in line for each name.
 */
async function preventActivation(bus: MessageBus): Promise<void> {
  const names = await inTime(bus.invokeDbus<string[]>({ member: 'ListActivatableNames' }));
  for (const name of names.filter((each) => each !== 'org.freedesktop.DBus'))
    await inTime(bus.invokeDbus({ member: 'RequestName', signature: 'su', body: [name, WAIT_IN_LINE] }));
}
