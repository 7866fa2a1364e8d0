import fc from 'fast-check';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { redactor, wordsOf } from '../../src/system/redact.js';

const base64 = (text) => Buffer.from(text).toString('base64');

test('a secret is masked wherever it stands and in any letter case', () => {
  expect(redactor(['Hunter2'])('İ typed hunter2, then xHUNTER2x')).toBe('İ typed ***, then x***x');
});

test('a secret is literal text, never a pattern', () => {
  expect(redactor(['a.*(b'])('a.*(b and axxb')).toBe('*** and axxb');
});

test('empty and blank secrets mask nothing', () => {
  expect(redactor(['', ' \n'])('a b+c%20d \n')).toBe('a b+c%20d \n');
});

test('secrets that overlap leave no part showing', () => {
  expect(redactor(['abcdef', 'defghi', 'cd'])('<abcdefghi>')).toBe('<***>');
  expect(redactor(['abab'])('<ababab>')).toBe('<***>');
});

test('each line of a long secret is masked alone, but not a mere brace', () => {
  const redact = redactor(['{\r\n  "key": "first-line",\r\n  second-line\r\n}']);
  expect(redact('} second-line {')).toBe('} *** {');
});

test('a secret as long as a key file is masked', () => {
  const secret = Array.from({ length: 12_000 }, (_, index) => index.toString(36).padStart(4, '_')).join('');
  expect(redactor([secret])(`a ${secret} b`)).toBe('a *** b');
});

test('JSON, URL, form and Base64 spellings are masked', () => {
  const secret = 'p"ss w/rd\\é';
  const spellings = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), base64(secret)];
  for (const spelling of [...spellings, new URLSearchParams({ '': secret }).toString().slice(1)]) {
    expect(redactor([secret])(`<${spelling}>`)).toBe('<***>');
  }
});

test.each(['a:', 'ab:', 'abc:'])(
  'a secret inside Base64 credentials that start with %s is masked',
  (user) => {
    const masked = redactor(['marmalade-tuesday'])(base64(`${user}marmalade-tuesday!`));
    expect(masked).toMatch(/^.{0,8}\*\*\*.{0,5}$/);
  },
);

test.each([
  ['Base64 that wraps', 'k9-Zq'.repeat(25) + 'xy', (secret) => base64(secret).replace(/.{76}/g, '$&\n')],
  [
    'the second half of that',
    [...Array(127).keys()].map((n) => (n * 7).toString(36)).join(''),
    (secret) => base64(secret).slice(76),
  ],
  ['JSON inside JSON', 'pa"ss\\new-word', (secret) => JSON.stringify(JSON.stringify({ secret }))],
  ['console.log', `it's "pa\\ss" \`word\``, (secret) => inspect({ secret })],
  ['JSON in ASCII', 'Grüße-2024', () => '"Gr\\u00fc\\u00dfe-2024"'],
  ['HTML', 'fish&chips<3', () => 'fish&amp;chips&lt;3'],
  ['a line that wraps on screen', 'correct horse battery staple', () => 'correct horse\nbattery stap1e'],
])('a secret is masked in %s', (_, secret, write) => {
  expect(redactor([secret])(write(secret)).replace('secret', '')).toMatch(/^\W*\*\*\*\W*$/);
});

test('text from a screen is withheld when it is part of a secret, or a misreading of one', () => {
  const { loosely } = redactor(['correct horse B4ttery', 'p1l0t']);
  expect(['horse', 'correct h0rse', 'B4t tery', 'PIlOt'].map(loosely)).toEqual(['***', '***', '***', '***']);
  expect(['Sign up', 'Welcome p1l0t', ''].map(loosely)).toEqual(['Sign up', 'Welcome ***', '']);
});

test.each([
  ['grouped', '4111222233334444', '4111-2222-3333-4444', '***'],
  ['cut and grouped', '4111222233334444', 'it holds "4111 2222 33"', 'it holds "***"'],
  ['cut at its start', 'Xk29-mQ7p_Lr41', '…7p_Lr41 - Editor', '…*** - Editor'],
  ['without its signs, in capitals', 'x$k!2#9%m&q', 'XK29MQ', '***'],
  ['of signs, grouped and cut', '$%&(!?)=+*', '$%&(-!?)', '***'],
  ['in longer capitals', 'Straße-Maß', 'STRASSE', '***'],
  ['without its accents', 'crème-brûlée', 'creme bru', '***'],
  ['short and grouped', '4821', 'PIN 4 8 2 1, order 94-821', 'PIN ***, order 94-821'],
  ['one group in a field of its own', '4111222233334444', '2222', '***'],
])('a secret that a program shows %s is masked', (_, secret, shown, masked) => {
  expect(redactor([secret])(shown)).toBe(masked);
});

test("a sequence's own words are not taken for a part of a secret", () => {
  const secrets = ['MyPassword-77', 'open sesame'];
  const redact = redactor(secrets, new Set(wordsOf('- fill: Password\n- type: open sesame', secrets)));
  expect(redact('textbox "Password" holds "MyPassword", not "sesame"')).toBe(
    'textbox "Password" holds "***", not "***"',
  );
  expect(['Open', 'password-77'].map(redact)).toEqual(['Open', '***']);
});

test('no secret survives in any text around it', () => {
  const word = (minLength) => fc.string({ unit: fc.constantFrom(...'abAB İΣς.'), minLength, maxLength: 6 });
  const secrets = fc.array(
    word(1).filter((text) => text.trim() !== ''),
    { minLength: 1, maxLength: 3 },
  );
  fc.assert(
    fc.property(secrets, word(0), (all, glue) => {
      const masked = redactor(all)(glue + all.join(glue) + glue);
      for (const secret of all) expect(masked).not.toContain(secret);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
