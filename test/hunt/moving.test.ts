// A few seeds of the hunt. `npm run bench -- trust` runs many.
import { expect, test } from 'vitest';
import { huntClicks, huntCrashes, huntDialogs } from './moving.js';

test.each([
  [1, true],
  [2, false],
])('clicks land on targets that move (seed %i, with a rule: %s)', async (seed, withRule) => {
  const { error, lateness } = await huntClicks(seed, 10, withRule);
  expect([error, lateness.length]).toEqual([undefined, 20]);
  expect(lateness.filter((ms) => ms > 100)).toEqual([]);
});

test('an error that shows late is not absent, and one that never shows is', async () => {
  const { error, verdicts } = await huntDialogs(3, 10);
  expect(error).toBeUndefined();
  expect(verdicts.map(({ judgedAbsent }) => judgedAbsent)).toEqual(verdicts.map(({ wasShown }) => !wasShown));
  expect(new Set(verdicts.map(({ wasShown }) => wasShown)).size).toBe(2);
});

test('a crash that the last input causes fails the sequence', async () => {
  expect(await huntCrashes([1, 2, 3, 4, 6])).toEqual({ crashes: 5, codes: Array(5).fill('COMMAND_FAILED') });
});
