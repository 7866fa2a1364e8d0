// The start of a connection: RFC 6143, sections 7.1 to 7.3 and appendix A.
import { createCipheriv } from 'node:crypto';
import { redactor, type Redact } from '../../system/redact.js';
import type { Size } from '../../vision/geometry.js';
import { PASSWORD_VARIABLE } from './address.js';
import { HungUp, ServerFault, type ByteReader } from './byte-reader.js';

type Send = (bytes: Buffer) => void;
/** The x of RFB 3.x. */
type Minor = 3 | 7 | 8;

const APPLE_MINOR = 889;
const NO_SECURITY = 1;
const VNC_PASSWORD = 2;
// prettier-ignore
const SECURITY_NAMES: Partial<Record<number, string>> = {
  5: 'RSA-AES', 6: 'RSA-AES', 16: 'Tight', 17: 'Ultra', 18: 'TLS', 19: 'VeNCrypt', 20: 'SASL',
  30: 'Apple login', 33: 'Apple login', 35: 'Apple login', 36: 'Apple login', 113: 'MS-Logon',
  129: 'RSA-AES', 130: 'RSA-AES',
};
/** Other viewers stay connected. */
const SHARED = 1;
const LONGEST_REASON = 200;
const LONGEST_NAME = 65_536;

export interface Greeting {
  /** What the server claims for its screen. */
  readonly size: Size;
  /** It is the one in macOS. */
  readonly isApple: boolean;
}

export async function shakeHands(
  input: ByteReader,
  send: Send,
  password: string | undefined,
): Promise<Greeting> {
  const redact = redactor([password ?? '']);
  const claimed = await readVersion(input);
  // Apple's version and RealVNC's 4 and 5 all take 3.8. The numbers between 3.3 and 3.7 mean 3.3.
  const minor = claimed.major > 3 || claimed.minor >= 8 ? 8 : claimed.minor === 7 ? 7 : 3;
  send(Buffer.from(`RFB 003.00${minor}\n`));
  const security = chooseSecurity(await readSecurityTypes(input, minor, redact), password);
  if (minor > 3) send(Buffer.of(security));
  if (security === VNC_PASSWORD) send(answerChallenge(await input.bytes(16), password ?? ''));
  if ((security === VNC_PASSWORD || minor === 8) && (await input.u32()) !== 0) {
    const reason = minor === 8 ? redact(await readReason(input)) : '';
    throw new ServerFault(
      security === VNC_PASSWORD
        ? `refused the password${reason}. Check ${PASSWORD_VARIABLE}`
        : `refused the connection${reason}`,
    );
  }
  send(Buffer.of(SHARED));
  const init = await input.bytes(24);
  const nameLength = init.readUInt32BE(20);
  if (nameLength > LONGEST_NAME) throw new ServerFault(`sent a desktop name of ${nameLength} bytes`);
  await input.skip(nameLength);
  return {
    size: { width: init.readUInt16BE(0), height: init.readUInt16BE(2) },
    isApple: claimed.minor === APPLE_MINOR,
  };
}

async function readVersion(input: ByteReader): Promise<{ major: number; minor: number }> {
  const start = await input.bytes(4);
  const banner = start.toString('latin1') === 'RFB ' ? Buffer.concat([start, await input.bytes(8)]) : start;
  const [, major, minor] = /^RFB (\d{3})\.(\d{3})\n$/.exec(banner.toString('latin1'))?.map(Number) ?? [];
  if (major === undefined || minor === undefined) {
    throw new ServerFault(`is not a VNC server: it began with "${printable(banner)}". Check the port`);
  }
  if (major < 3 || (major === 3 && minor < 3)) {
    throw new ServerFault(`speaks RFB ${major}.${minor}, and 3.3 or later is needed`);
  }
  return { major, minor };
}

async function readSecurityTypes(input: ByteReader, minor: Minor, redact: Redact): Promise<number[]> {
  const offered = minor === 3 ? [await input.u32()] : [...(await input.bytes(await input.u8()))];
  if (offered.some((type) => type !== 0)) return offered;
  throw new ServerFault(`refused the connection${redact(await readReason(input))}`);
}

function chooseSecurity(offered: readonly number[], password: string | undefined): number {
  if (password && offered.includes(VNC_PASSWORD)) return VNC_PASSWORD;
  if (offered.includes(NO_SECURITY)) return NO_SECURITY;
  if (offered.includes(VNC_PASSWORD)) throw new ServerFault(`asks for a password. Set ${PASSWORD_VARIABLE}`);
  const names = offered.slice(0, 8).map((type) => `${SECURITY_NAMES[type] ?? 'unknown'} (${type})`);
  throw new ServerFault(
    `offers only security types that are not supported: ${names.join(', ')}. ` +
      'Let it take a VNC password or none, and reach it through a tunnel',
  );
}

/** The key is the password's first 8 bytes, each with its bits in reverse. */
function answerChallenge(challenge: Buffer, password: string): Buffer {
  const key = Buffer.alloc(8);
  Buffer.from(password).copy(key);
  const mirrored = key.map((byte) =>
    parseInt(Array.from(byte.toString(2).padStart(8, '0')).reverse().join(''), 2),
  );
  // OpenSSL 3 has no single DES. Triple DES with one key three times is the same cipher.
  const cipher = createCipheriv('des-ede3', Buffer.concat([mirrored, mirrored, mirrored]), null);
  return cipher.setAutoPadding(false).update(challenge);
}

/** In brackets, or nothing if the server gives none. */
async function readReason(input: ByteReader): Promise<string> {
  try {
    const reason = printable(await input.bytes(Math.min(await input.u32(), LONGEST_REASON))).trim();
    return reason && ` ("${reason}")`;
  } catch (error) {
    if (error instanceof HungUp) return '';
    throw error;
  }
}

function printable(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[^ -~]/g, ' ');
}
