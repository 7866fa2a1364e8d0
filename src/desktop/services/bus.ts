// The session bus of a private display, as its services use it.
import type { MessageBus } from 'dbus-native';
import type { Environment } from '../../system/environment.js';
import { messageOf } from '../../system/errors.js';
import { connect, inTime } from '../controls/atspi/bus.js';
import { DisplayError } from '../desktop.js';

const DO_NOT_QUEUE = 4;
const PRIMARY_OWNER = 1;

export function connectToSession(env: Environment): Promise<MessageBus> {
  return connect(env.DBUS_SESSION_BUS_ADDRESS ?? '').catch(lost);
}

export async function claimName(bus: MessageBus, name: string): Promise<void> {
  const request = { member: 'RequestName', signature: 'su', body: [name, DO_NOT_QUEUE] };
  if ((await inTime(bus.invokeDbus<number>(request)).catch(lost)) === PRIMARY_OWNER) return;
  throw new DisplayError(
    `a program on this display is ${name} already, so Sightloop cannot be. Do not launch it.`,
  );
}

/** For the programs that the bus starts itself, such as the server of GNOME Terminal. */
export async function passToActivated(bus: MessageBus, env: Record<string, string>): Promise<void> {
  const request = { member: 'UpdateActivationEnvironment', signature: 'a{ss}', body: [Object.entries(env)] };
  await inTime(bus.invokeDbus(request)).catch(lost);
}

/** Resolves once the bus has passed on all that we sent, and we have heard all that it had for us. */
export async function sync(bus: MessageBus): Promise<void> {
  await inTime(bus.invokeDbus({ member: 'GetId' })).catch(lost);
}

function lost(error: unknown): never {
  throw new DisplayError(
    `the virtual display's session bus has failed (${messageOf(error)}). Check that nothing ends dbus-daemon.`,
  );
}
