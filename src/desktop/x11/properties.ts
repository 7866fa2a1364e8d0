import type { Property } from 'x11';
import type { Connection } from './connection.js';

const ANY_TYPE = 0;
const LONGEST_IN_WORDS = 16_384;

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
