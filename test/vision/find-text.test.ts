import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createVision } from '../../src/vision/create-vision.js';
import { locateAssets } from '../../src/vision/text/assets.js';
import { crop } from '../../src/vision/crop.js';
import { phraseMatcher } from '../../src/vision/text/matching/phrase.js';
import { rowsOf } from '../../src/vision/text/matching/rows.js';
import { searchPhrase } from '../../src/vision/text/matching/search.js';
import { wordOf } from '../../src/vision/text/words.js';
import { SightError } from '../../src/vision/vision.js';
import { folderWith } from '../support/folder.js';
import { blank, copyOf, fill, paste, screen } from './pictures.js';

const vision = createVision({});
afterAll(() => vision.close());
const shop = await screen('shop-light.png');
const TABLE = { x: 30, y: 298, width: 420, height: 48 };
const find = async (frame, phrase, query?) => (await vision.findText(frame, phrase, query)).matches;

function freshVision(options = {}) {
  const fresh = createVision(options);
  onTestFinished(() => fresh.close());
  return fresh;
}

describe('phrases', () => {
  test.each([
    ['Paid', 'Unpaid', false],
    ['paid', 'Status: PAID.', true],
    ['14', '-14', false],
    ['14', '14.5', false],
    ['14', '3.14', false],
    ['14', '1,14', false],
    ['14', '114', false],
    ['12', "12'000", false],
    ['1', '1/2', false],
    ['2', '1/2', false],
    ['20', '20-', false],
    ['20', '20-day trial', true],
    ['14', 'Room 14.', true],
    ['14', '(14)', true],
    ['14', 'item-14', true],
    ['10', '1O', false],
    ['report.pdf', 'report.pdf.exe', false],
    ['report.pdf', 'old-report.pdf', false],
    ['report.pdf', 'Saved /tmp/report.pdf.', true],
    ['report', 'report.pdf', true],
    ['ann@example.com', 'ann@example.com.au', false],
    ['Version 1.2.3', 'Version 1.2.3-beta', false],
    ['Name (A-Z)', 'Name (A-Z)', true],
    ['a.c', 'abc', false],
    ["Don't", 'Don’t', true],
    ['Don', "Don't", false],
    ['“x”', '"x"', true],
    ['Open…', 'Open...', true],
    ['Open...', 'Open.', false],
    ['Log  in', 'Log in', true],
    ['Log in', 'Login', false],
    ['AI tools', 'Al tools', true],
    ['MAIL', 'mall', false],
    ['mail', 'mall', false],
    ['größe', 'Größe', true],
    ['保存', '名前を保存する', true],
    ['数据库', '数据 库', true],
    ['打开 PDF 文件', '打开PDF文件', true],
    ['PDF', '打开PDF文件', true],
    ['12', '共123项', false],
    ['Rate 5%', 'Rate 5%c', false],
    ['5%', '(5%)', true],
  ])('%s in %s: %s', (phrase, line, isThere) => {
    expect(phraseMatcher(phrase, {})(line).length > 0).toBe(isThere);
  });

  test.each([
    ['500', 'Total 1 500 units', 5, 'no answer'],
    ['Total 1', 'Total 1 500 units', 5, 'no answer'],
    ['1 500', 'Total 1 500 units', 5, 'found'],
    ['500', '1 500', 20, 'found'],
    ['500', '10:30 500', 5, 'found'],
    ['50', 'Row 1 50', 5, 'found'],
  ])('%s in %s, with spaces of %d px: %s', (phrase, line, space, answer) => {
    let x = 0;
    const words = line.split(' ').map((text) => {
      const box = { x, y: 10, width: 8 * text.length, height: 10 };
      x += box.width + space;
      const characters = Array.from(text, (one, at) => ({ text: one, confidence: 1, at: 8 * at + 4 }));
      return wordOf(characters, box.x, box, 10);
    });
    const { matches, mayBeUnread } = searchPhrase(rowsOf(words), blank(300, 30), phrase, {});
    expect(matches.length > 0 ? 'found' : mayBeUnread ? 'no answer' : 'absent').toBe(answer);
  });

  test('letter case and parts of words count when asked', () => {
    expect(phraseMatcher('save', { caseSensitive: true })('Save')).toEqual([]);
    expect(phraseMatcher('paid', { extent: 'substring' })('Unpaid')).toEqual([{ start: 2, end: 6 }]);
  });
});

test('light and dark labels of one frame are read, with boxes in screen pixels', async () => {
  const near = (value) => expect.closeTo(value, -0.7);
  expect(await find(shop, 'Dashboard')).toMatchObject([{ x: near(24), y: near(15), width: near(63) }]);
  expect(await find(shop, 'Walnut desk', { region: TABLE })).toMatchObject([{ x: near(140), y: near(307) }]);
});

test('11 px text with subpixel smoothing is read', async () => {
  const frame = await screen('admin-11px.smooth.png');
  for (const phrase of ['Log in', 'Import', 'Unlocked', 'will be lost', 'ann@example.com']) {
    expect(await find(frame, phrase), phrase).toHaveLength(1);
  }
});

test('a keypad is read key by key, and the digit in the display is a second match', async () => {
  const frame = await screen('galculator.png');
  for (const key of '012345689+-=*/') {
    expect((await find(frame, key, { extent: 'label' })).length, key).toBe(1);
  }
  expect(await find(frame, '7', { extent: 'label' })).toHaveLength(2);
});

test('a caret is not a letter, wherever it stands', async () => {
  const frame = await screen('mousepad.png');
  for (const phrase of ['Groceries 0', 'hello world']) {
    const [box] = await find(frame, phrase);
    const region = { x: box.x - 3, y: box.y - 3, width: 300, height: 17 };
    for (const x of [box.x - 2, box.x + box.width, box.x + box.width + 1, box.x + box.width + 9]) {
      const withCaret = fill(copyOf(frame), { x, y: box.y - 2, width: 1, height: 16 }, 0);
      expect(await vision.readText(withCaret, { region }), `caret at ${x - box.x}`).toBe(phrase);
    }
  }
});

test('a match says whether it is a whole label, and in the same case', async () => {
  expect(await find(shop, 'remember me')).toMatchObject([
    { wholeLabel: true, sameCase: false, text: 'Remember me' },
  ]);
  expect(await find(shop, 'Remember')).toMatchObject([{ wholeLabel: false, sameCase: true }]);
  expect(await find(shop, 'Remember', { extent: 'label' })).toEqual([]);
});

test('a region is read row by row', async () => {
  expect(await vision.readText(shop, { region: TABLE })).toBe(
    'Order 10213 Walnut desk $12.50 Unpaid\nOrder 10350 Linen curtain $53.87 Shipped',
  );
  expect(await vision.readText(blank(200, 100, 0x336699))).toBe('');
});

test('labels are listed in reading order, each with its box', async () => {
  const labels = await vision.readLabels(shop, { region: { ...TABLE, height: 24 } });
  expect(labels.map(({ text }) => text)).toEqual(['Order 10213', 'Walnut desk', '$12.50', 'Unpaid']);
  expect(labels[1]).toMatchObject({ x: expect.closeTo(140, -0.7), wholeLabel: true });
});

test('a dotted texture holds no text', async () => {
  const dotted = blank(1920, 1080, 0);
  for (let y = 0; y < 1080; y += 4)
    for (let x = 0; x < 1920; x += 4) dotted.data.fill(255, (y * 1920 + x) * 4, (y * 1920 + x + 1) * 4);
  expect(await vision.readText(dotted)).toBe('');
});

test('a pattern can mean one cell or a whole row', async () => {
  const texts = async (pattern) => {
    const matcher = (line) =>
      [...line.matchAll(pattern)].map((m) => ({ start: m.index, end: m.index + m[0].length }));
    return (await vision.findPattern(shop, matcher, { region: TABLE })).matches.map(({ text }) => text);
  };
  expect(await texts(/^\$\d+\.\d\d$/g)).toEqual(['$12.50', '$53.87']);
  expect(await texts(/10350.*Shipped/g)).toEqual(['10350 Linen curtain $53.87 Shipped']);
});

test('the nearest miss says what was read, and where', async () => {
  const finding = await vision.findText(shop, 'Order 10218');
  expect(finding.matches).toEqual([]);
  expect(await finding.nearest()).toMatchObject({ text: 'Order 10213', x: expect.closeTo(37, -0.7) });
});

test('a line that changes by one digit is read afresh', async () => {
  const changed = paste(
    copyOf(shop),
    30,
    298,
    crop(await screen('shop-light.changed.png'), { ...TABLE, height: 22 }),
  );
  expect(await find(shop, 'Order 10213')).toHaveLength(1);
  expect(await find(changed, 'Order 10213')).toEqual([]);
  expect(await find(changed, 'Order 10218')).toHaveLength(1);
});

describe('languages', () => {
  const english = readFileSync(locateAssets().english);

  test('a missing one is an error that says how to get it, even on a blank screen', async () => {
    const reading = vision.readText(blank(50, 50, 0), { language: 'deu' });
    await expect(reading).rejects.toThrow(SightError);
    await expect(reading).rejects.toThrow(/Download deu\.traineddata .* SIGHTLOOP_TESSDATA/);
  });

  test.each(['plain', 'packed', 'eng+plain'])('%s is read from the folder given', async (language) => {
    const tessdata = folderWith({
      'plain.traineddata': gunzipSync(english),
      'packed.traineddata.gz': english,
    });
    expect(await freshVision({ tessdata }).readText(shop, { region: TABLE, language })).toContain(
      'Walnut desk',
    );
  });

  test.each([
    ['not language data', 'deu.traineddata', Buffer.from('<html>Not found</html>')],
    ['cut short', 'deu.traineddata', gunzipSync(english).subarray(0, 2_000_000)],
    ['packed and cut short', 'deu.traineddata.gz', english.subarray(0, 1_000_000)],
  ])('data that is %s is an error, even beside a language that loads', async (_, name, bytes) => {
    const broken = freshVision({ tessdata: folderWith({ [name]: bytes }) });
    for (const language of ['deu', 'eng+deu']) {
      await expect(broken.findText(shop, 'Save', { language }), language).rejects.toThrow(
        `${name} is cut short, or is not data`,
      );
    }
  });

  test.each([
    ['packed+deu', 'the language "deu" is not installed'],
    ['eng+packed', 'Unpack it with gunzip'],
  ])('%s is refused for the right file', async (language, message) => {
    const tessdata = folderWith({ 'packed.traineddata.gz': english });
    await expect(freshVision({ tessdata }).readText(shop, { language })).rejects.toThrow(message);
  });

  test('a thread that dies is an error, and the next look starts another', async () => {
    const mortal = freshVision({ tessdata: folderWith({ 'packed.traineddata.gz': english }) });
    const query = { region: TABLE, language: 'packed' };
    process.once('worker', (thread) => thread.once('message', () => thread.terminate()));
    await expect(mortal.findText(shop, 'Unpaid', query)).rejects.toThrow(/the text reader failed/);
    expect((await mortal.findText(shop, 'Unpaid', query)).matches).toHaveLength(1);
  });

  test('a phrase with a letter that English lacks is missed with a hint', async () => {
    const { reason } = await vision.findText(shop, 'Удалить', { region: TABLE });
    expect(reason).toMatch(/"У".*language/);
  });
});

test('closing rejects a read in progress', async () => {
  const closing = createVision({});
  const outcome = expect(closing.readText(shop)).rejects.toThrow(SightError);
  await closing.close();
  await outcome;
});

test('monospace text gains no letter or space, and an underscore does not join two lines', async () => {
  const lines = (await vision.readText(await screen('mousepad-typed.png'))).split('\n');
  expect(lines).toHaveLength(14);
  expect(lines).toEqual(
    expect.arrayContaining(['token marmalade42', 'Hello, World!', 'swordfish99 pass1234']),
  );
  expect(lines[10]).toMatch(/^item-17 row_3 /);
});

test('a 1 among letters is not an l, and a number keeps its point and its comma', async () => {
  expect((await vision.readText(await screen('ones-and-stops.png'))).split('\n')).toEqual([
    'sha1word table',
    'filter1 = 311',
    'pass1sum hello',
    '4.3 MB',
    'label 21.18',
    '7,610 items',
  ]);
});

test('a focus ring is not a letter, so the key inside it is still a whole label', async () => {
  expect(await find(await screen('galculator-focused.png'), '7', { extent: 'label' })).toHaveLength(2);
});

test('a monospace ellipsis keeps all its dots', async () => {
  expect(await find(await screen('xterm-ellipsis.png'), 'Open…')).toHaveLength(2);
});

describe('signs, in five fonts and sizes', async () => {
  const signs = await screen('signs.png');

  test.each(['Age > 18', 'Size < 5', 'Count = 0', 'Rate 5%', 'Sum = 40', 'Net 14'])(
    '%s is not found where a similar sign stands',
    async (phrase) => expect(await find(signs, phrase)).toEqual([]),
  );

  test.each(['Width > 21', 'Depth < 6', 'Items = 3', 'Share 25%', 'Age ≥ 18', 'Rate 5‰'])(
    '%s is found in each',
    async (phrase) => expect(await find(signs, phrase)).toHaveLength(5),
  );

  test('a phrase with a sign that cannot be read may be there if the rest of it is', async () => {
    expect(await vision.findText(signs, 'Sum ≈ 40')).toMatchObject({ matches: [], mayBeUnread: true });
    expect(await vision.findText(signs, 'Sum ≈ 77')).toMatchObject({ matches: [], mayBeUnread: false });
  });
});

describe('fractions and exponents, in two fonts and sizes', async () => {
  const small = await screen('fractions.png');

  test.each(['Add 1% cups', 'Add 1', 'Add 2%', 'Area 25 m2', 'Size 102'])(
    '%s is not found in them',
    async (phrase) => expect(await find(small, phrase)).toEqual([]),
  );

  test.each(['Size 10²', 'Rate 25%', 'Room 127'])('%s is found in each', async (phrase) =>
    expect(await find(small, phrase)).toHaveLength(4),
  );

  test.each(['Add 1½ cups', 'Area 25 m²'])('%s is found, or may be there', async (phrase) => {
    const { matches, mayBeUnread } = await vision.findText(small, phrase, {
      region: { x: 0, y: 0, width: 200, height: 200 },
    });
    expect(matches.length > 0 || mayBeUnread).toBe(true);
  });
});

test('a phrase runs from a label into its field, but not from one button into the next', async () => {
  const form = await screen('two-buttons.png');
  expect(await find(form, 'Cancel Order')).toEqual([]);
  expect(await find(form, 'Order')).toHaveLength(1);
  expect(await find(form, 'City Lisbon')).toHaveLength(1);
});

test('the cross that closes a tab is no part of its title', async () => {
  expect(await find(await screen('sqlite-tab.png'), 'SQL 1')).toHaveLength(1);
});
