import fc from 'fast-check';
import { marked } from 'marked';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { escapeLog, escapeMarkdown, escapeMarkup, jsonForLog, printable } from '../../src/system/escape.js';

const PIECES = [
  ...'<>&"\'`*_[]()|~$#+-=!\\:@. \t\n\r\0\x1b\x85\u2028\u202e\ud800\uffffa1é',
  ...[
    '::',
    '##[',
    ']]>',
    '<!--',
    '-->',
    '&amp;',
    '1. ',
    '    ',
    'http://a.test',
    'www.a.test',
    'a@b.test',
    '😀',
  ],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));
const forAnyText = (check) => fc.assert(fc.property(hostile, check), { seed: 1, numRuns: 3000 });

function parseXml(xml) {
  const seen = { tags: [], attributes: [], text: '' };
  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => seen.tags.push(name));
  parser.on('attribute', ({ value }) => seen.attributes.push(value));
  parser.on('text', (text) => (seen.text += text));
  parser.write(xml).close();
  return seen;
}

test('control characters are spelt out, and ordinary text is left alone', () => {
  expect(printable('a\x1b[2Jb\rc\u202e\ud800')).toBe('a\\u001b[2Jb\\u000dc\\u202e\\ud800');
  expect(printable('é 日本 😀\tx\r\ny')).toBe('é 日本 😀\tx\ny');
});

test('no text is a command in a job log, and escaping twice changes nothing more', () => {
  forAnyText((text) => {
    const escaped = escapeLog(text);
    expect(escaped).not.toMatch(/^\s*::|##\[/m);
    expect(escapeLog(escaped)).toBe(escaped);
  });
  expect(escapeLog('std::vector')).toBe('std::vector');
});

test('JSON for a job log parses to the same value and holds no command', () => {
  forAnyText((text) => {
    const json = jsonForLog({ [text]: [text] });
    expect(JSON.parse(json)).toEqual({ [text]: [text] });
    expect(escapeLog(json)).toBe(json);
  });
});

test('any text stays text in an XML element and attribute', () => {
  forAnyText((text) => {
    const escaped = escapeMarkup(text);
    expect(parseXml(`<a b="${escaped}">${escaped}</a>`)).toEqual({
      tags: ['a'],
      attributes: [printable(text).replace(/[\t\n]/g, ' ')],
      text: printable(text),
    });
  });
});

test.each([
  ['a paragraph', (text) => text, ['p']],
  ['a quotation', (text) => `> ${text}`, ['blockquote', 'p']],
  ['a table cell', (text) => `| ${text} |\n|---|`, ['table', 'thead', 'tr', 'th']],
])('any text stays text in Markdown, in %s', (_, place, tags) => {
  const squeezed = (text) => text.replace(/\s/g, '');
  forAnyText((text) => {
    fc.pre(printable(text).trim() !== '');
    const html = marked.parse(place(escapeMarkdown(text)), { async: false });
    const seen = parseXml(`<page>${html.replaceAll('<br>', '')}</page>`);
    expect(seen.tags).toEqual(['page', ...tags]);
    expect(squeezed(seen.text)).toBe(squeezed(printable(text)));
  });
});

test('Markdown mentions nobody and shows no emoji, and plain names stay readable', () => {
  expect(escapeMarkdown('@octocat #12 :tada:')).toBe('@<!---->octocat #<!---->12 :<!---->tada:');
  expect(escapeMarkdown('STEP_TIMEOUT at login-form.yml:14 (1.5 s)')).toBe(
    'STEP_TIMEOUT at login-form.yml:14 (1.5 s)',
  );
});
