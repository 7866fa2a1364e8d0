// A few steps of the hunt in each toolkit. `npm run hunt` takes thousands.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { written } from './form.js';
import { hunt } from './hunt.js';
import { Program } from './program.js';
import { replay } from './shrink.js';
import { TOOLKITS } from './toolkits.js';

const STEPS = 15;
const CASES = path.join(import.meta.dirname, 'cases');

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

test.each(readdirSync(CASES))('%s comes out right', async (name) => {
  const saved = JSON.parse(readFileSync(path.join(CASES, name), 'utf8'));
  const program = await Program.start(saved.toolkit, saved.scale, saved.noTrees);
  onTestFinished(() => program.close());
  // The manual lets a mirrored form be refused where there is only the picture.
  const allowed = saved.noTrees && saved.form.rightToLeft ? /right|needless/ : /right/;
  expect(await replay(program, saved)).toMatchObject({ is: expect.stringMatching(allowed) });
});
