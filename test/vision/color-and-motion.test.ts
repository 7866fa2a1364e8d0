import { expect, test } from 'vitest';
import { createVision } from '../../src/vision/create-vision.js';
import { crop } from '../../src/vision/crop.js';
import { blank, copyOf, fill, paste, screen } from './pictures.js';

const vision = createVision({});
const ALL = { x: 0, y: 0, width: 100, height: 100 };
const flag = fill(blank(100, 100, 0xff0000), { ...ALL, width: 25 }, 0x0000c8);

test('a pixel and an average are given as red, green and blue', () => {
  expect(vision.colorAt(flag, { x: 24, y: 99 })).toEqual({ red: 0, green: 0, blue: 200 });
  expect(vision.averageColor(flag, ALL)).toEqual({ red: 191, green: 0, blue: 50 });
});

test('dominant colours come largest first, and no more of them than there are', () => {
  expect(vision.dominantColors(flag, ALL, 5)).toEqual([
    { color: { red: 255, green: 0, blue: 0 }, share: 0.75 },
    { color: { red: 0, green: 0, blue: 200 }, share: 0.25 },
  ]);
});

test('near shades are one dominant colour', () => {
  const shaded = fill(blank(100, 100, 0x7e7e7e), { ...ALL, width: 50 }, 0x828282);
  expect(vision.dominantColors(shaded, ALL, 3)).toEqual([
    { color: { red: 128, green: 128, blue: 128 }, share: 1 },
  ]);
});

test.each([
  ['nothing', [], false],
  ['a caret', [[10, 10, 1, 18]], false],
  ['a block cursor', [[10, 10, 8, 16]], false],
  ['an underline cursor', [[10, 10, 8, 2]], false],
  [
    'a caret that has moved on',
    [
      [10, 10, 1, 18],
      [18, 10, 1, 18],
    ],
    true,
  ],
  ['a status light', [[10, 10, 12, 12]], true],
  ['a window', [[10, 10, 80, 60]], true],
])('%s counts as movement: %j %s', (_, boxes, moved) => {
  const after = copyOf(flag);
  for (const [x, y, width, height] of boxes) fill(after, { x, y, width, height }, 0xffffff);
  expect(vision.hasMoved(flag, after, ALL)).toBe(moved);
  expect(vision.hasMoved(flag, after, { x: 90, y: 70, width: 10, height: 30 })).toBe(false);
});

test('a box looks alike through a fade, but not with one digit changed', async () => {
  const [before, changed] = await Promise.all([screen('shop-light.png'), screen('shop-light.changed.png')]);
  const label = { x: 40, y: 302, width: 90, height: 18 };
  const faded = { ...before, data: before.data.map((byte) => byte * 0.9) };
  expect([faded, changed].map((after) => vision.looksAlike(before, after, label))).toEqual([true, false]);
});

test('one changed digit counts as movement', async () => {
  const [before, changed] = await Promise.all([screen('shop-light.png'), screen('shop-light.changed.png')]);
  const digit = { x: 102, y: 302, width: 10, height: 18 };
  const after = paste(copyOf(before), digit.x, digit.y, crop(changed, digit));
  expect(vision.hasMoved(before, after, { x: 0, y: 0, width: 1920, height: 1080 })).toBe(true);
});

test('words pale under a veil, and not in other colours', async () => {
  const before = await screen('shop-light.png');
  const label = { x: 40, y: 310, width: 90, height: 2 };
  const veiled = { ...before, data: before.data.map((byte) => 160 + byte / 5) };
  const inverted = { ...before, data: before.data.map((byte) => 200 - byte * 0.6) };
  expect([veiled, inverted].map((after) => vision.hasPaled(before, after, label))).toEqual([true, false]);
});
