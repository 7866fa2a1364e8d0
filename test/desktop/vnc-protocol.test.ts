// Servers that no real one can be made to be: malformed, ancient or late. vnc.test.ts has the real ones.
import { once } from 'node:events';
import net from 'node:net';
import { Readable } from 'node:stream';
import { constants, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DisplayError } from '../../src/desktop/desktop.js';
import { parseDisplaySettings } from '../../src/desktop/display-settings.js';
import { ByteReader, HungUp, ServerFault } from '../../src/desktop/vnc/byte-reader.js';
import { RfbClient } from '../../src/desktop/vnc/client.js';
import { Decoder } from '../../src/desktop/vnc/decoder.js';
import { shakeHands } from '../../src/desktop/vnc/handshake.js';
import { desktopOn } from '../../src/desktop/vnc/vnc-desktop.js';
import { parseSettings } from '../../src/suite/settings.js';
import { UsageError } from '../../src/system/errors.js';

const FUZZ = { numRuns: Number(process.env.FUZZ_RUNS ?? 1000), seed: 19 };
const SIZE = { width: 70, height: 66 };
const [RAW, ZRLE, DESKTOP_SIZE, CURSOR] = [0, 16, -223, -239];

const join = (...parts: (string | number[] | Uint8Array)[]) =>
  Buffer.concat(parts.map((part) => Buffer.from(part)));
const u16 = (...values: number[]) => values.flatMap((value) => [(value >> 8) & 255, value & 255]);
const u32 = (value: number) => u16(value >>> 16, value);
const counted = (bytes: string | Uint8Array) => join(u32(bytes.length), bytes);
const rectangle = (box: number[], encoding: number, body: Uint8Array | number[] = []) =>
  join(u16(...box), u32(encoding), body);
const update = (...rectangles: Buffer[]) => join([0, 0], u16(rectangles.length), ...rectangles);
const deflated = (tiles: Uint8Array) => counted(deflateSync(tiles, { finishFlush: constants.Z_SYNC_FLUSH }));
const grey = (box: number[], level: number) => rectangle(box, RAW, Buffer.alloc(box[2] * box[3] * 4, level));
const serverInit = (width = SIZE.width, height = SIZE.height) =>
  join(u16(width, height), Buffer.alloc(16), counted('screen'));
const GREETING = join('RFB 003.008\n', [1, 1], u32(0));
const WHOLE = [0, 0, SIZE.width, SIZE.height];

describe('the address', () => {
  test.each([
    ['VNC://Guest.example:5901/', 'vnc://guest.example:5901'],
    ['vnc://127.0.0.1', 'vnc://127.0.0.1:5900'],
    ['vnc://[::1]:5902', 'vnc://[::1]:5902'],
  ])('%s is %s', (display, expected) => expect(parseDisplaySettings({ display }).display).toBe(expected));

  test.each([
    ['vnc://me:hunter2@127.0.0.1:5900', 'SIGHTLOOP_VNC_PASSWORD'],
    ['vnc://127.0.0.1:5900/?password=hunter2', 'SIGHTLOOP_VNC_PASSWORD'],
    ['hunter2@127.0.0.1:5900', 'SIGHTLOOP_VNC_PASSWORD'],
    ['vnc://127.0.0.1:hunter2', 'vnc://HOST:PORT'],
    ['vnc://127.0.0.1:65536', 'from 1 to 65535'],
    ['vnc://', 'vnc://HOST:PORT'],
  ])('%s is refused without being repeated', (display, advice) => {
    const parse = () => parseDisplaySettings({ display });
    expect(parse).toThrow(UsageError);
    expect(parse).toThrow(advice);
    expect(parse).not.toThrow('hunter2');
  });

  test('takes one worker', () => {
    expect(() => parseSettings({ display: 'vnc://127.0.0.1', workers: '2' })).toThrow(
      '2 workers cannot share',
    );
  });
});

/** A server on loopback that sends these bytes, and then leaves the socket to `then`. */
async function connectTo(
  opening: Buffer,
  then: (socket: net.Socket) => unknown = (socket) => socket.resume(),
  more = {},
) {
  const server = net.createServer((socket) => {
    socket.on('error', () => undefined).write(opening);
    then(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const address = { host: '127.0.0.1', port: (server.address() as net.AddressInfo).port };
  const client = await RfbClient.open({ address, name: 'the server', password: 'hunter2', ...more });
  onTestFinished(() => client.close());
  return client;
}

/** Sends what `answer` gives for each request that must be answered, and notes the keys. */
function answering(answer: (box: number[]) => Buffer, keys: number[] = []) {
  return async (socket: net.Socket) => {
    const input = new ByteReader(socket);
    try {
      await input.skip(12 + 1 + 1 + 20);
      await input.skip((await input.bytes(4)).readUInt16BE(2) * 4);
      for (;;) {
        const type = await input.u8();
        const body = await input.bytes({ 3: 9, 4: 7, 5: 5 }[type]!);
        if (type === 4) keys.push(body.readUInt32BE(3));
        if (type === 3 && body[0] === 0)
          socket.write(answer([1, 3, 5, 7].map((at) => body.readUInt16BE(at))));
      }
    } catch {
      // The client has gone.
    }
  };
}

describe('a server', () => {
  const ready = join(GREETING, serverInit());

  test.each([
    ['is not a VNC server: it began with "SSH-"', join('SSH-2.0-OpenSSH_9.2\r\n')],
    ['speaks RFB 3.2', join('RFB 003.002\n')],
    ['hung up before the handshake was over', join('RFB 003')],
    ['refused the connection ("Too many tries")', join('RFB 003.003\n', u32(0), counted('Too many\ntries'))],
    ['not supported: Apple login (30), unknown (99)', join('RFB 003.889\n', [2, 30, 99])],
    [
      'refused the password ("not ***")',
      join('RFB 003.008\n', [1, 2], Buffer.alloc(16), u32(1), counted('not hunter2')),
    ],
    ['desktop name of 4294967295 bytes', join(GREETING, u16(8, 8), Buffer.alloc(16), u32(-1))],
    ['has a screen of 65535x65535', join(GREETING, serverInit(65_535, 65_535))],
    ['has a screen of 0x0', join(ready, update(rectangle([0, 0, 0, 0], DESKTOP_SIZE)))],
    ['outside its screen', join(ready, update(rectangle([1, 0, 70, 1], RAW)))],
    ['announced 4294967295 bytes', join(ready, update(rectangle(WHOLE, ZRLE, u32(-1))))],
    ['damaged ZRLE', join(ready, update(rectangle(WHOLE, ZRLE, deflated(Buffer.alloc(2 ** 24)))))],
    ['a pointer of 60000x60000', join(ready, update(rectangle([0, 0, 60_000, 60_000], CURSOR)))],
    ['encoding 7, which was not asked for', join(ready, update(rectangle(WHOLE, 7)))],
    ['unknown type 77', join(ready, [77])],
    ['hung up. Its VNC server has ended', join(ready, update(grey(WHOLE, 1)).subarray(0, 99))],
  ])('is reported with: %s', async (message, bytes) => {
    const opening = connectTo(bytes, (socket) => socket.resume().end());
    await expect(opening).rejects.toThrow(DisplayError);
    await expect(opening).rejects.toThrow(message);
  });

  test.each([
    ['sent no greeting', join()],
    ['in the handshake', join('RFB 003.008\n')],
    ['has not answered', ready],
  ])('that falls silent is reported with: %s', async (message, bytes) => {
    await expect(connectTo(bytes, undefined, { silenceMs: 400 })).rejects.toThrow(message);
  });

  test('that sends only half of its screen gives no picture with a black half', async () => {
    const half = answering(() => update(grey([0, 33, 70, 33], 9)));
    await expect(connectTo(ready, half, { silenceMs: 200 })).rejects.toThrow('not what it is asked for');
  });

  test('that only rings its bell has stalled', async () => {
    let isLive = true;
    const client = await connectTo(
      ready,
      answering((box) => (isLive ? update(grey(box, 9)) : join([2]))),
      { silenceMs: 500 },
    );
    isLive = false;
    await expect(client.capture()).rejects.toThrow('has not answered');
  });

  test('whose old update arrives after a request is asked again', async () => {
    const late: Buffer[] = [];
    const client = await connectTo(
      ready,
      answering((box) => late.shift() ?? update(grey(box, 1))),
    );
    await client.capture();
    late.push(update(grey(WHOLE, 2)), update(grey(WHOLE, 3)));
    expect(new Set((await client.capture()).data)).toEqual(new Set([3, 0]));
  });

  test.each([
    ['003.008', 0xffe9],
    ['003.889', 0xffe7],
  ])('of version %s is sent the keysym that it takes for Alt', async (version, keysym) => {
    const keys: number[] = [];
    const opening = join(`RFB ${version}\n`, ready.subarray(12));
    const desktop = desktopOn(
      await connectTo(
        opening,
        answering((box) => update(grey(box, 1)), keys),
      ),
      2,
    );
    await desktop.setKey('alt', 'down');
    await desktop.setKey('alt', 'up');
    expect(keys).toEqual([keysym, keysym]);
  });

  test('is sent no part of a text that it could drop a character of', async () => {
    const keys: number[] = [];
    const desktop = desktopOn(
      await connectTo(
        ready,
        answering((box) => update(grey(box, 1)), keys),
      ),
      2,
    );
    const type = (text: string) =>
      desktop.type(text, { intervalMs: 0, signal: new AbortController().signal });
    await expect(type('a\x03')).rejects.toThrow('no key for a control character');
    await type('äö');
    await expect(type('aü')).rejects.toThrow('3 different ones beyond ASCII');
    await type('ä');
    expect(String.fromCharCode(...keys)).toBe('ääööää');
  });
});

/** Gives the pixels once the bytes have run out, which come in pieces of this length. */
async function decode(bytes: Buffer, piece: number) {
  const pieces = Array.from({ length: Math.ceil(bytes.length / piece) }, (_, at) =>
    bytes.subarray(at * piece, (at + 1) * piece),
  );
  const decoder = new Decoder(new ByteReader(Readable.from(pieces)), SIZE);
  try {
    for (;;) {
      await decoder.untilUpdate();
      await decoder.readUpdate();
    }
  } catch (error) {
    if (!(error instanceof HungUp)) throw error;
    return decoder.canvas.pixels;
  } finally {
    decoder.close();
  }
}

describe('the decoder', () => {
  // A tile of 3x2 in each of ZRLE's spellings, written out from the RFC.
  const [A, B, C] = [
    [1, 0, 0],
    [0, 2, 0],
    [0, 0, 3],
  ];
  const [a, b, c] = [0x000001, 0x000200, 0x030000];
  const TILES = {
    raw: [join([0], A, B, C, C, B, A), [a, b, c, c, b, a]],
    solid: [join([1], B), [b, b, b, b, b, b]],
    'one bit': [join([2], A, B, [0b10100000, 0b01100000]), [b, a, b, a, b, b]],
    'two bits': [join([3], A, B, C, [0b10010000, 0b00001000]), [c, b, a, a, a, c]],
    'four bits': [join([5], A, A, A, B, C, [0x43, 0x00, 0x04, 0x30]), [c, b, a, a, c, b]],
    runs: [join([128], A, [3], C, [1]), [a, a, a, a, c, c]],
    'palette runs': [join([130], A, B, [1, 128, 3, 1]), [b, a, a, a, a, b]],
  } as const;
  const withTile = (tile: Uint8Array) => update(rectangle([5, 7, 3, 2], ZRLE, deflated(tile)));

  test.each(Object.entries(TILES))('paints a tile of the kind "%s"', async (_, [tile, expected]) => {
    const pixels = await decode(withTile(tile), 1);
    expect([7, 8].flatMap((y) => [...pixels.subarray(y * 70 + 5, y * 70 + 8)])).toEqual(expected);
    expect(pixels.filter(Boolean)).toHaveLength(6);
  });

  const byte = fc.oneof(fc.constantFrom(0, 1, 2, 16, 127, 128, 129, 255), fc.nat(255));
  const damaged = (samples: Buffer[]) =>
    fc
      .tuple(
        fc.constantFrom(...samples),
        fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(byte, { maxLength: 2 })), { maxLength: 4 }),
      )
      .map(([sample, edits]) =>
        edits.reduce((bytes, [place, removed, added]) => {
          const at = place % (bytes.length + 1);
          return join(bytes.subarray(0, at), added, bytes.subarray(at + removed));
        }, sample),
      );
  const faultOf = (work: Promise<unknown>) =>
    work.then(
      () => 'none',
      (error) => {
        expect(error).toBeInstanceOf(ServerFault);
        return error.message.replace(/\d+/g, '');
      },
    );

  test('takes any damage to messages or tiles as a fault of the server, in whatever pieces they come', async () => {
    const tiles = Object.values(TILES).map(([tile]) => tile);
    const messages = [
      ...tiles.map(withTile),
      update(grey([68, 64, 2, 2], 9), rectangle([0, 0, 2, 2], CURSOR, Buffer.alloc(18))),
      update(rectangle([0, 0, 9, 9], DESKTOP_SIZE), grey([8, 8, 1, 1], 9)),
      join([2], [3, 0, 0, 0], counted('copied'), [1, 0], u16(0, 1), u16(1, 2, 3), withTile(tiles[0])),
    ];
    const faults = new Set<string>();
    const streams = fc.oneof(damaged(messages), damaged(tiles).map(withTile));
    await fc.assert(
      fc.asyncProperty(streams, fc.integer({ min: 1, max: 20 }), async (bytes, piece) => {
        const fault = await faultOf(decode(bytes, piece));
        expect(await faultOf(decode(bytes, Math.max(1, bytes.length)))).toBe(fault);
        faults.add(fault);
      }),
      FUZZ,
    );
    expect(faults.size).toBeGreaterThan(5);
  });

  test('takes any damage to a handshake likewise, and repeats only printable text', async () => {
    const handshakes = [
      join(GREETING, serverInit()),
      join('RFB 003.003\n', u32(2), Buffer.alloc(16), u32(0), serverInit()),
      join('RFB 003.007\n', [0], counted('No room')),
    ];
    await fc.assert(
      fc.asyncProperty(damaged(handshakes), async (bytes) => {
        const shaking = shakeHands(new ByteReader(Readable.from([bytes])), () => undefined, 'hunter2');
        expect(await faultOf(shaking)).toMatch(/^[ -~]{1,400}$/);
      }),
      FUZZ,
    );
  });
});
