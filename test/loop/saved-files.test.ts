import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BRANCH, parseLog, scene, SCHEDULED } from './scene.js';

const LINE = '{"timestamp":"2026-01-23T09:00:00Z","event":"info","message":"Réparé"}';
const STATE = '{\n  "quota_used": 2,\n  "quota_reset_date": "2026-01-24",\n  "owner": "Zoë"\n}';
const windows = (text: string) => `\ufeff${text}\n`.replaceAll('\n', '\r\n');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe.each(['disk', 'a branch'])('a state and a log on %s', (place) => {
  test.each<[string, string | Buffer, string | Buffer, string]>([
    ['with no final newline', STATE, LINE, `${LINE}\n`],
    ['with a byte-order mark and CRLF', windows(STATE), windows(LINE), windows(LINE)],
    ['in UTF-16', utf16(windows(STATE)), utf16(windows(LINE)), `${LINE}\n`],
    ['in big-endian UTF-16', utf16(windows(STATE)).swap16(), utf16(windows(LINE)).swap16(), `${LINE}\n`],
    ['after PowerShell emptied the log', STATE, utf16('\ufeff'), ''],
    ['with a torn last line', STATE, `${LINE}\n{"time`, `${LINE}\n{"time\n`],
  ])('%s are carried on', async (_, state, log, kept) => {
    const files = { '.jules/state.json': state, '.jules/log.jsonl': log };
    const s = await scene(place === 'disk' ? files : {});
    if (place !== 'disk') s.repository.push(BRANCH, files);
    expect((await s.run(place === 'disk' ? {} : SCHEDULED)).errors).toEqual([]);
    expect(s.state()).toMatchObject({ quota_used: 3, owner: 'Zoë' });
    const text = s.saved('log.jsonl')!;
    expect(text.slice(0, kept.length)).toBe(kept);
    expect(parseLog(text.slice(kept.length))[0].message).toMatch(/^Repository: /);
  });
});

test('a log that already mixes two encodings is only added to', async () => {
  const mixed = Buffer.concat([utf16(windows(LINE)), Buffer.from('{"a":1}\n')]);
  const s = await scene({ '.jules/log.jsonl': mixed });
  await s.run();
  expect(readFileSync(`${s.root}/.jules/log.jsonl`).subarray(0, mixed.length)).toEqual(mixed);
});
