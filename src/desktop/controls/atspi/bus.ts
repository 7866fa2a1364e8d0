import net from 'node:net';
import dbus, { type DBusError, type Message, type MessageBus } from 'dbus-native';
import { PendingCalls } from '../../../system/pending-calls.js';
import { Gone, Unanswered } from '../tree.js';

export type Call = Pick<Message, 'destination' | 'path' | 'interface' | 'member' | 'signature' | 'body'>;

const CONNECT_LIMIT_MS = 10_000;
/** The first call to a service starts it. */
const SERVICE_LIMIT_MS = 15_000;
/** How long a program may leave every call unanswered before a look goes on without it. */
const SILENCE_LIMIT_MS = 2000;

/** Only local sockets are followed. */
export function socketOf(address: string): string {
  const [, family, escaped] = /(?:^|;)unix:(?:[^;]*,)?(path|abstract)=([^,;]+)/.exec(address) ?? [];
  if (escaped === undefined) throw new Error(`"${address}" is not the address of a local socket`);
  return (family === 'abstract' ? '\0' : '') + decodeURIComponent(escaped);
}

/** A connection to a bus, or with `direct` to one program. */
export async function connect(address: string, { direct = false } = {}): Promise<MessageBus> {
  const stream = net.createConnection(socketOf(address));
  const bus = dbus.createClient({ stream, direct, plainValues: true, authMethods: ['EXTERNAL'] });
  stream.setTimeout(CONNECT_LIMIT_MS, () => stream.destroy(new Error('it does not answer')));
  await new Promise<void>((resolve, reject) => {
    // The listener for errors stays: later ones reach the calls that wait, and must not end this process.
    bus.connection.on('connect', resolve).on('error', reject);
    bus.connection.on('close', () => reject(new Error('it closed the connection')));
  }).catch((error: unknown) => {
    stream.destroy();
    throw error;
  });
  // An idle session does not keep the process alive.
  stream.setTimeout(0).unref();
  return bus;
}

/** For a call to the bus or its services. The timer also keeps this process alive, which the socket does not. */
export function inTime<T>(call: PromiseLike<T>): Promise<T> {
  const silence = { limitMs: SERVICE_LIMIT_MS, error: () => new Error('it does not answer') };
  return new PendingCalls({ silence }).track(async () => call);
}

export function disconnect(bus: MessageBus): void {
  bus.connection.stream.destroy();
}

/** The calls to one program. While it hangs they are refused at once, so it holds up only one look. */
export class Caller {
  private readonly waiting = new Set<(reason: Error) => void>();
  private timer?: NodeJS.Timeout;
  private answers = 0;
  private silent = false;

  constructor(private readonly onRecovery: () => void) {}

  call<T>(bus: MessageBus, call: Call): Promise<T> {
    if (this.silent) return Promise.reject(new Unanswered('not-answering'));
    return new Promise<T>((resolve, reject) => {
      this.waiting.add(reject);
      this.timer ??= setTimeout(() => this.checkSilence(), SILENCE_LIMIT_MS);
      batch(bus);
      bus.invoke(call, (error: DBusError | null, ...values: unknown[]) => {
        this.waiting.delete(reject);
        this.heard();
        if (!error) resolve((values.length > 1 ? values : values[0]) as T);
        else reject(isLost(error) ? new Unanswered('not-answering') : new Gone(error.message));
      });
    });
  }

  private heard(): void {
    this.answers++;
    if (this.waiting.size > 0) this.timer?.refresh();
    else this.stopTimer();
    if (!this.silent) return;
    this.silent = false;
    this.onRecovery();
  }

  // It may be this process that was busy, so an answer that is already here is read first.
  private checkSilence(): void {
    const before = this.answers;
    setImmediate(() => {
      if (this.answers !== before) return;
      this.silent = true;
      for (const reject of this.waiting) reject(new Unanswered('not-answering'));
      this.waiting.clear();
      this.stopTimer();
    });
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

/** Each answer leads to more calls. Sent together, they wake the program once and not hundreds of times. */
function batch({ connection: { stream } }: MessageBus): void {
  if (stream.writableCorked > 0) return;
  stream.cork();
  setImmediate(() => stream.uncork());
}

/** The whole program is out of reach, rather than one of its nodes. */
function isLost(error: DBusError): boolean {
  return (
    error instanceof dbus.ConnectionClosedError ||
    /\.(NoReply|ServiceUnknown|LimitsExceeded)$/.test(error.dbusName ?? '')
  );
}
