import type { Property } from 'x11';
import type { Connection } from './connection.js';

const ANY_TYPE = 0;
const LONGEST_IN_WORDS = 16_384;
const [REPLACE, APPEND] = [0, 2];
/** A request holds up to 256 KiB. */
const BYTES_PER_REQUEST = 2 ** 17;

/** The data is empty if the window has no such property. */
export async function readProperty(x: Connection, window: number, name: string): Promise<Property> {
  const atom = await x.atom(name);
  return x.request((reply) => x.client.GetProperty(0, window, atom, ANY_TYPE, 0, LONGEST_IN_WORDS, reply));
}

/** A list of windows, atoms or numbers. */
export async function readNumbers(x: Connection, window: number, name: string): Promise<number[]> {
  const { data } = await readProperty(x, window, name);
  return Array.from({ length: data.length >> 2 }, (_, index) => data.readUInt32LE(index * 4));
}

export async function listsAtom(
  x: Connection,
  window: number,
  name: string,
  member: string,
): Promise<boolean> {
  const [atoms, atom] = await Promise.all([readNumbers(x, window, name), x.atom(member)]);
  return atoms.includes(atom);
}

/** Bytes, or a list of atoms or numbers. */
export async function writeProperty(
  x: Connection,
  window: number,
  name: string | number,
  type: string,
  value: Buffer | readonly number[],
): Promise<void> {
  const [atom, typeAtom] = await Promise.all([typeof name === 'string' ? x.atom(name) : name, x.atom(type)]);
  const [format, data] = Buffer.isBuffer(value)
    ? [8, value]
    : [32, Buffer.from(Uint32Array.from(value).buffer)];
  await x.perform(() => {
    for (let start = 0; start === 0 || start < data.length; start += BYTES_PER_REQUEST) {
      const part = data.subarray(start, start + BYTES_PER_REQUEST);
      x.client.ChangeProperty(start === 0 ? REPLACE : APPEND, window, atom, typeAtom, format, part);
    }
  });
}
