import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderNameOf, isEvidencePath } from '../../src/report/file-names.js';
import { FILES } from '../../src/report/layout.js';
import { Ends } from '../../src/report/record/ends.js';
import { thumbnailOf } from '../../src/report/record/thumbnail.js';
import { formatDuration } from '../../src/report/wording.js';
import { OutputBuffer } from '../../src/session/output-buffer.js';
import { redactor } from '../../src/system/redact.js';
import { decodeFrame } from '../../src/vision/image-file.js';

const SECRET = 'QWERTY-ZXCVB';

function outputOf(text, pieceLength) {
  const buffer = new OutputBuffer();
  for (let at = 0; at < text.length; at += pieceLength) buffer.add(text.slice(at, at + pieceLength));
  return buffer.text(redactor([SECRET]));
}

test('the ends of a list are its first and last items, in order', () => {
  const size = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(size, size, fc.nat(40), (first, last, length) => {
      const items = Array.from({ length }, (_, index) => index);
      const ends = new Ends(first, last);
      items.forEach((item) => ends.add(item));
      expect(ends.items()).toEqual(items.filter((index) => index < first || index >= length - last));
      expect(ends.omitted).toBe(Math.max(0, length - first - last));
    }),
    { seed: 1 },
  );
});

test('output is masked across pieces and colour codes', () => {
  expect(outputOf(`a ${SECRET} \x1b[31mQWERTY\x1b[0m-ZXCVB b`, 1)).toBe('a *** *** b');
});

test.each(['\n', ' '])(
  'endless output keeps its ends, and no cut leaves half a secret (lines end in %j)',
  (end) => {
    for (const shift of [0, 3, 7]) {
      const padding = '.'.repeat(shift);
      const kept = outputOf(`first${padding}${(SECRET + end).repeat(100_000)}${padding}last`, 4093);
      expect(kept.length).toBeLessThan(530_000);
      expect([kept.slice(0, 5), kept.slice(-4)]).toEqual(['first', 'last']);
      expect(kept.match(/\[the middle .* is left out\]|[A-Z]/g)).toEqual([expect.stringContaining('middle')]);
    }
  },
);

test('different ids get different folders, all inside the results and valid on Windows', () => {
  const pieces = [...'aB./\\:*?"<>| \0\n\ud800é', '..', 'con', 'x'.repeat(300), ...Object.values(FILES)];
  const id = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((all) => all.join(''));
  fc.assert(
    fc.property(id, id, (one, other) => {
      const folder = folderNameOf(one);
      expect(isEvidencePath(`${folder}/failure.png`)).toBe(true);
      for (const part of folder.split('/')) expect(part).toMatch(/^(?!con$)[\p{L}\d_-]{1,60}$/u);
      expect(folder === folderNameOf(other)).toBe(one === other);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(folderNameOf('editor/save-as')).toBe('editor/save-as');
});

test('a wide screen is halved for the film strip, each pixel the mean of four', async () => {
  const [width, height] = [1283, 3];
  const data = new Uint8Array(width * height * 4 + 1).subarray(1);
  data.set([255, 0, 40, 0, 255, 0, 80, 0]);
  data.set([255, 0, 120, 0, 255, 200, 160, 0], width * 4);
  const small = await decodeFrame({ name: 'thumbnail', bytes: await thumbnailOf({ width, height, data }) });
  expect([small.width, small.height, ...small.data.slice(0, 3)]).toEqual([641, 1, 255, 50, 100]);
});

test('durations never round up into the next unit', () => {
  expect([0, 999.4, 999.6, 59_940, 59_960, 3_599_600].map(formatDuration)).toEqual([
    ...['0 ms', '999 ms', '1.0 s', '59.9 s', '1 min 0 s', '1 h 0 min'],
  ]);
});
