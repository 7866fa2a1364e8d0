const ANY_HOST = 0xffff;

/** An authority file with one cookie, good for any host and display number. */
export function authorityFile(cookie: Buffer): Buffer {
  const word = (value: number): Buffer => Buffer.from([value >> 8, value & 0xff]);
  const fields = [Buffer.alloc(0), Buffer.alloc(0), Buffer.from('MIT-MAGIC-COOKIE-1'), cookie];
  return Buffer.concat([word(ANY_HOST), ...fields.flatMap((field) => [word(field.length), field])]);
}
