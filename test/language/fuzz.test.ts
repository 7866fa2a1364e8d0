import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VALIDATION_CODES } from '../../src/language/problem.js';
import { load } from '../support/load.js';

const numRuns = Number(process.env.FUZZ_RUNS ?? 1500);
const folders = ['../../sequences/', '../../sequences/shared/', '../../sequences/profile/', './invalid/'];
const SAMPLES = folders.flatMap((folder) => {
  const url = new URL(folder, import.meta.url);
  return readdirSync(url).flatMap((name) =>
    /\.(yml|json)$/.test(name) ? [readFileSync(new URL(name, url), 'utf8')] : [],
  );
});
const WORDS = [...new Set(SAMPLES.join(' ').match(/[A-Za-z_]\w*/g))];
const SIGNS = [
  ...'{}[]:,-#&*!|>?%@`"\'\\\t\n \0\ufeff',
  ': ',
  '- ',
  '<<: ',
  '&a ',
  '*a',
  '${',
  '---\n',
  'null',
  '-1',
  '1e99',
  '__proto__',
];

async function givesResultOrCodedErrors(input) {
  const { sequence, errors } = await load(input);
  expect(sequence === undefined).toBe(errors.length > 0);
  for (const { code, message, line, column } of errors) {
    expect(VALIDATION_CODES).toContain(code);
    expect(message).not.toMatch(/undefined|\[object|something else/);
    expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
  }
}

test('a damaged file gives a sequence or coded errors', async () => {
  const edit = fc.record({
    at: fc.nat(2000),
    cut: fc.nat(12),
    text: fc.oneof(fc.constantFrom('', ...SIGNS), fc.constantFrom(...WORDS)),
  });
  const damaged = fc
    .tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce(
        (text, { at, cut, text: put }) =>
          text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
        sample,
      ),
    );
  await fc.assert(fc.asyncProperty(damaged, givesResultOrCodedErrors), { seed: 8, numRuns });
});

test('a value of the wrong shape anywhere does too', async () => {
  const { parse } = await import('yaml');
  const documents = SAMPLES.flatMap((text) => {
    try {
      return [parse(text, { logLevel: 'silent' }) ?? {}];
    } catch {
      return [];
    }
  });
  const word = fc.constantFrom(...WORDS);
  const value = fc.oneof(
    fc.constantFrom(null, '', 0, -1, true, [], {}, [[]], [null]),
    word,
    fc.dictionary(word, fc.oneof(word, fc.nat(9))),
  );
  const reshaped = fc
    .tuple(fc.constantFrom(...documents), fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), value)
    .map(([document, path, put]) => {
      const replace = (node, [choice, ...rest]) => {
        const keys = node && typeof node === 'object' ? Object.keys(node) : [];
        if (choice === undefined || keys.length === 0) return put;
        const key = keys[choice % keys.length];
        return Object.assign(Array.isArray(node) ? [] : {}, node, { [key]: replace(node[key], rest) });
      };
      return JSON.stringify(replace(document, path));
    });
  await fc.assert(fc.asyncProperty(reshaped, givesResultOrCodedErrors), { seed: 8, numRuns });
});

test('and so do random bytes', async () => {
  await fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 40 }), givesResultOrCodedErrors), {
    seed: 8,
    numRuns,
  });
});
