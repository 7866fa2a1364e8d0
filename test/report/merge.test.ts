import fc from 'fast-check';
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { join } from '../../src/report/merge/join.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { elementsOf, IMAGES, resultsIn, SCREEN, withoutTimings } from './support.js';

const SUITE = {
  ...IMAGES,
  'sequences/a.yml': 'steps: [{ repeatCount: 2, steps: [{ click: { image: ../images/cancel.png } }] }]',
  'sequences/b.yml': 'steps: [{ click: { image: ../images/sign-in.png }, timeoutMs: 0 }]',
  'sequences/c.yml': 'id: zebra\nsteps: [{ run: [node, -p, "1 + 1"] }]',
  'sequences/d/e.yml': 'steps: [{ screenshot: form }]',
};

function project(files) {
  const cwd = folderWith(files);
  return {
    at: (...names) => path.join(cwd, ...names),
    run: (out, ...args) => sightloop(['run', '--screen', SCREEN, '--out', out, ...args], { cwd }),
    merge: (...args) => sightloop(['merge', ...args], { cwd }),
    joined: resultsIn(path.join(cwd, 'sightloop-results')),
  };
}

const sequence = (id, more = {}) => ({
  id,
  name: id,
  file: `${id}.yml`,
  status: 'Succeeded',
  startedAt: '2026-01-24T10:00:00.000Z',
  durationMs: 1,
  ...more,
});
const result = (index, total, sequences, more = {}) => ({
  formatVersion: 1,
  status: 'Succeeded',
  durationMs: index,
  shard: { index, total },
  sequences,
  ...more,
});
const failedWith = (more) => ({
  status: 'Failed',
  error: { code: 'STEP_TIMEOUT', message: 'm', file: 'a.yml', line: 1, ...more },
});
const shard = (...args: Parameters<typeof result>) => JSON.stringify(result(...args));

test('joined shards equal an unsharded run but for timings, evidence included', async () => {
  const { at, run, merge, joined } = project(SUITE);
  await run('whole');
  for (const index of [1, 2, 3]) await run(`downloads/shard-${index}`, '--shard', `${index}/3`);
  const whole = resultsIn(at('whole'));
  const eventsById = (events) => withoutTimings(events).sort((a, b) => a.sequence.localeCompare(b.sequence));

  for (const operands of [['downloads'], [3, 1, 2].map((index) => `downloads/shard-${index}`)]) {
    const merged = await merge(...operands, '--json');
    expect(merged.status).toBe(1);
    expect(merged.json()).toEqual(joined.result());
    expect(withoutTimings(joined.result())).toEqual(withoutTimings(whole.result()));
    expect(eventsById(joined.events())).toEqual(eventsById(whole.events()));
    expect(joined.files()).toEqual(whole.files());
    expect(joined.bytes('b/failure.png').equals(whole.bytes('b/failure.png'))).toBe(true);
    expect(joined.text('report.html')).toContain(whole.bytes('b/failure.png').toString('base64'));
  }
});

test('path order is restored for any number of shards, given in any order', () => {
  fc.assert(
    fc.property(fc.nat(25), fc.array(fc.nat(), { minLength: 1, maxLength: 12 }), (length, ranks) => {
      const ids = Array.from({ length }, (_, index) => `s${index}`);
      const parts = ranks.map((rank, at) => {
        const own = ids.filter((_, index) => index % ranks.length === at).map((id) => sequence(id));
        return { rank, folder: `f${at}`, result: result(at + 1, ranks.length, own) };
      });
      const { entries, status } = join(parts.sort((a, b) => a.rank - b.rank));
      expect([status, ...entries.map((entry) => entry.sequence.id)]).toEqual(['Succeeded', ...ids]);
    }),
    { seed: 1 },
  );
});

test('a missing shard fails the merge in every report, until it is added', async () => {
  const { merge, joined } = project({
    '1/result.json': shard(1, 3, [sequence('a')]),
    '2/result.json': shard(2, 3, []),
    '3/result.json': shard(3, 3, []),
  });
  const merged = await merge('1', '3');
  expect(merged.status).toBe(1);
  expect(joined.result()).toMatchObject({ status: 'Failed', missingShards: [{ index: 2, total: 3 }] });
  for (const report of [merged.stdout, ...['summary.md', 'junit.xml', 'report.html'].map(joined.text)]) {
    expect(report).toContain('Missing shard 2/3');
  }
  expect(elementsOf(joined.text('junit.xml'))[0]).toMatchObject({ tests: '2', failures: '1' });
  expect((await merge('sightloop-results', '--out', 'again')).status).toBe(1);
  expect((await merge('sightloop-results', '2', '--out', 'again')).status).toBe(0);
});

test('of two copies the one that ran later counts, or else the one named later', async () => {
  const { at, run, merge, joined } = project({ 'sequences/a.yml': 'steps: [{ fail: at first }]' });
  await run('first', '--shard', '1/1');
  writeFileSync(at('sequences/a.yml'), 'steps: [{ log: mended }]');
  await run('rerun', '--shard', '1/1');
  expect([(await merge('first', 'rerun')).status, (await merge('rerun', 'first')).status]).toEqual([0, 0]);
  expect(joined.text('events.jsonl')).toBe(readFileSync(at('rerun/events.jsonl'), 'utf8'));

  cpSync(at('rerun'), at('copy'), { recursive: true });
  writeFileSync(
    at('copy/result.json'),
    readFileSync(at('rerun/result.json'), 'utf8').replaceAll('mended', 'copied'),
  );
  expect((await merge('rerun', 'copy', '--json')).json().sequences).toMatchObject([{ logs: ['copied'] }]);
});

test.each([
  ['a canceled shard', { status: 'Canceled' }, {}, 'Canceled', 1],
  ['a failure that canceled another shard', { status: 'Canceled' }, failedWith({}), 'Failed', 1],
  ['a lost display', {}, failedWith({ code: 'DISPLAY_ERROR' }), 'Failed', 3],
])('%s decides the status', async (_, first, second, status, exitStatus) => {
  const { merge } = project({
    '1/result.json': shard(1, 2, [sequence('a', first)]),
    '2/result.json': shard(2, 2, [sequence('b', second)]),
  });
  const merged = await merge('.', '--json');
  expect([merged.json().status, merged.status]).toEqual([status, exitStatus]);
});

test('a folder of downloads can also be the --out, twice over', async () => {
  const { merge } = project({ 'all/1/result.json': shard(1, 1, [sequence('a')]) });
  for (let time = 0; time < 2; time++) expect((await merge('all', '--out', 'all')).status).toBe(0);
});

test('a result saved as UTF-16, and a log that ends in half a line, are read', async () => {
  const { merge, joined } = project({
    '1/result.json': Buffer.from(`\ufeff${shard(1, 1, [sequence('é')])}`, 'utf16le'),
    '1/events.jsonl': '{"sequence":"é"}\r\nnull\n{"seque',
  });
  expect((await merge('1')).status).toBe(0);
  expect(joined.events()).toEqual([{ sequence: 'é' }]);
});

test('a link in a shard is not followed', async () => {
  const { at, merge, joined } = project({
    'private.txt': '{"sequence":"a","text":"not for the report"}',
    '1/result.json': shard(1, 1, [
      sequence('a', { outputs: ['a/run.log', 'up/private.txt'].map((log) => ({ name: 'n', line: 1, log })) }),
    ]),
    '1/a/run.log': '',
  });
  rmSync(at('1/a/run.log'));
  for (const link of ['1/a/run.log', '1/events.jsonl']) symlinkSync(at('private.txt'), at(link));
  symlinkSync(at(), at('1/up'));
  expect((await merge('1')).status).toBe(0);
  expect(joined.files().map(joined.text).join()).not.toContain('not for the report');
});

describe('bad input exits 2 with its cause, and leaves --out alone', () => {
  const withScreenshot = (screenshot) => shard(2, 2, [sequence('b', failedWith({ screenshot }))]);
  test.each([
    ['no folder', [], '', 'name the results folders'],
    ['a folder that is not there', ['nowhere'], '', '"nowhere" holds no result: there is no such folder'],
    ['a folder with no result', ['1', 'other'], '', '"other" holds no result'],
    ['a file', ['1/result.json'], '', 'Name the folder that holds result.json'],
    ['a shard as the --out', ['1', '--out', '1/'], '', 'would replace the one in "1/"'],
    ['a shard among the downloads as the --out', ['.', '--out', '1'], shard(2, 2, []), 'would replace'],
    ['half a file', ['1', '2'], '{"formatVersion":1,', '2/result.json is not a Sightloop result'],
    ["another tool's file", ['2'], 'null', 'it must be object'],
    [
      'a wrong field',
      ['2'],
      shard(2, 2, [sequence('b', { logs: [1] })]),
      '/sequences/0/logs/0 must be string',
    ],
    ['a later format', ['2'], '{"formatVersion":2}', 'has formatVersion 2'],
    ['an impossible shard', ['2'], shard(3, 2, []), 'there is no shard 3 of 2'],
    ['shards of two runs', ['1', '2'], shard(2, 3, []), 'in 2 shards and "2" from one in 3'],
    [
      'one id for two files',
      ['1', '2'],
      shard(2, 2, [sequence('a', { file: 'b.yml' })]),
      'both have the id "a"',
    ],
    ...['../private.png', '/private.png', 'a\\..\\..\\b.png', 'C:b.png', 'report.html', '.git/config'].map(
      (file) => [
        `a screenshot at ${file}`,
        ['2'],
        withScreenshot(file),
        'screenshot must be the path of a file inside the results folder',
      ],
    ),
  ])('%s', async (_, args, second, message) => {
    const { at, merge } = project({
      '1/result.json': shard(1, 2, [sequence('a')]),
      '2/result.json': second,
      'other/notes.txt': '',
    });
    expect(await merge(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(at('sightloop-results'))).toBe(false);
  });
});
