import { readFile } from 'node:fs/promises';
import { BlockList, isIPv6 } from 'node:net';
import { createSecureContext } from 'node:tls';
import type { DisplaySettings } from '../desktop/display-settings.js';
import { parseToken } from '../suite/remote/protocol.js';
import { messageOf, UsageError } from '../system/errors.js';

export const DEFAULTS = { port: '7480', host: '127.0.0.1', data: 'sightloop-data' } as const;

export interface RawAgentSettings {
  readonly port?: string;
  readonly host?: string;
  readonly data?: string;
  readonly token?: string;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly insecure?: boolean;
  readonly allowCommands?: boolean;
  readonly display: DisplaySettings;
}

export interface AgentSettings {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly token: string;
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
  readonly allowCommands: boolean;
  readonly display: DisplaySettings;
}

/** Rejects with a `UsageError`, before anything is opened or written. */
export async function readAgentSettings(raw: RawAgentSettings): Promise<AgentSettings> {
  const { port = DEFAULTS.port, host = DEFAULTS.host, data = DEFAULTS.data, allowCommands = false } = raw;
  const token = parseToken(raw.token, 'Set it to a long random text, such as "openssl rand -hex 32" prints');
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
    throw new UsageError(`port "${port}" is not a number from 1 to 65535, or 0 for any free one`);
  if (host.trim() === '') throw new UsageError(`host is empty: name an address, such as ${DEFAULTS.host}`);
  if (data.trim() === '') throw new UsageError(`data is empty: name a folder, such as ${DEFAULTS.data}`);
  // Given the name, Fastify opens a second server, whose connections a stop would wait for.
  const address = host.toLowerCase() === 'localhost' ? DEFAULTS.host : host.replace(/^\[(.*)\]$/, '$1');
  const tls = await readTls(raw);
  if (!tls && !raw.insecure && !isLoopback(address)) {
    throw new UsageError(
      `on host "${host}" the token would cross the network without TLS. Give --tls-cert and --tls-key, or --insecure if the network is private`,
    );
  }
  return { port: Number(port), host: address, data, token, tls, allowCommands, display: raw.display };
}

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

async function readTls({ tlsCert, tlsKey }: RawAgentSettings): Promise<AgentSettings['tls']> {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsCert === undefined || tlsKey === undefined)
    throw new UsageError('TLS needs both --tls-cert and --tls-key');
  try {
    const tls = { cert: await readFile(tlsCert), key: await readFile(tlsKey) };
    if (tls.cert.length === 0 || tls.key.length === 0) throw new Error('a file is empty');
    createSecureContext(tls);
    return tls;
  } catch (error) {
    throw new UsageError(
      `cannot use the certificate "${tlsCert}" with the key "${tlsKey}": ${messageOf(error)}. They must be a pair of PEM files, the key without a passphrase`,
    );
  }
}
