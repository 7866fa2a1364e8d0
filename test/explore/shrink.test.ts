import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bisect, shrink } from '../../src/explore/shrink.js';

const upTo = (count: number) => [...Array(count).keys()];

test('it keeps just the items that are needed, in their order, and tries no list twice', async () => {
  await fc.assert(
    fc.asyncProperty(fc.subarray(upTo(40), { maxLength: 4 }), async (needed) => {
      const tried: string[] = [];
      const fails = async (items) => tried.push(items.join()) && needed.every((item) => items.includes(item));
      expect(await shrink(upTo(40), fails)).toEqual(needed);
      expect(new Set(tried).size).toBe(tried.length);
    }),
    { seed: 1 },
  );
});

test('the one item that is needed is found with each item played about once', async () => {
  for (const needed of upTo(40)) {
    const tried: number[][] = [];
    await bisect(upTo(40), async (items) => tried.push([...items]) && items.includes(needed));
    expect(tried.at(-1)).toEqual([needed]);
    expect(tried.flat().length).toBeLessThanOrEqual(43);
  }
});

test('no item of what is left can be left out, even where items undo each other', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom('on', 'off', 'other'), { maxLength: 20 }), async (start) => {
      const fails = (items) =>
        items.filter((item) => item === 'on').length % 2 === 1 &&
        items.lastIndexOf('on') > items.lastIndexOf('off');
      fc.pre(fails(start));
      const left = await shrink(start, async (items) => fails(items));
      expect(fails(left)).toBe(true);
      expect(left.filter((_, index) => fails(left.toSpliced(index, 1)))).toEqual([]);
    }),
    { seed: 1 },
  );
});
