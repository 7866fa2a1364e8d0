// A few steps of the hunt in each toolkit. `npm run hunt` takes thousands.
import { expect, test } from 'vitest';
import { written } from './form.js';
import { hunt } from './hunt.js';
import { TOOLKITS } from './toolkits.js';

const STEPS = 15;

test.each(Object.keys(TOOLKITS))(
  'no wrong click and no false pass in %s',
  { timeout: 300_000 },
  async (toolkit) => {
    const verdicts = { right: [], wrong: [], needless: [] };
    for await (const { is, why, message, probes } of hunt({ toolkit, seed: 1, steps: STEPS }))
      verdicts[is].push({ ...written(probes.at(-1).step), why, message });
    expect(verdicts.wrong).toEqual([]);
    expect(verdicts.needless.slice(1)).toEqual([]);
    expect(verdicts.right.length).toBeGreaterThanOrEqual(STEPS - 1);
  },
);
