import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BRANCH, scene, SCHEDULED } from '../loop/scene.js';

const sample = (name: string, file: string) =>
  readFileSync(new URL(`samples/loop/${name}/${file}`, import.meta.url), 'utf8');

describe.each(['disk', 'a branch'])('state and log on %s', (place) => {
  const env = place === 'disk' ? {} : SCHEDULED;

  async function open(name: string, change = (state: string) => state) {
    const files = {
      '.jules/state.json': change(sample(name, 'state.json')),
      '.jules/log.jsonl': sample(name, 'log.jsonl'),
    };
    const s = await scene(place === 'disk' ? files : {});
    if (place !== 'disk') s.repository.push(BRANCH, files);
    const run = async () => {
      expect((await s.run(env)).errors).toEqual([]);
      expect(s.saved('log.jsonl')!.startsWith(files['.jules/log.jsonl'])).toBe(true);
    };
    return { ...s, run };
  }

  test.each<[string, (state: string) => string]>([
    ['as it was written', (state) => state],
    ['after an editor added a byte-order mark', (state) => `\ufeff${state}`],
    ['with its pull request found', (state) => state.replace('"running"', '"pr_found"')],
    ['with a time that has no zone', (state) => state.replace('09:50:00Z', '09:50:00.123456')],
    ['with a time in seconds', (state) => state.replace('"2026-01-24T09:50:00Z"', '1769248200.5')],
  ])(
    "the old script's session is carried on, its pause ignored and unknown keys kept: %s",
    async (_, change) => {
      const s = await open('old-running', change);
      s.jules.start();
      await s.run();
      expect([s.jules.sessions.length, s.merged()]).toEqual([1, [1]]);
      expect(s.state()).toMatchObject({
        current_agent: { prompt: 'Réparer les tests', status: 'merged', ticket: 'CALC-7' },
        quota_used: 3,
        paused: false,
        operator: { notes: ['keep me'] },
      });
    },
  );

  test("after the old script's conflict of yesterday, a new session begins on a new quota", async () => {
    const s = await open('old-paused');
    await s.run();
    expect(s.state()).toMatchObject({
      current_agent: { status: 'merged' },
      quota_used: 1,
      quota_reset_date: '2026-01-24',
    });
  });

  test.each(['null', '{}'])('a current_agent of %s is no session', async (none) => {
    const s = await open('old-paused', () => `{ "current_agent": ${none}, "quota_reset_date": null }`);
    await s.run();
    expect(s.merged()).toEqual([1]);
  });

  test.each(['1.0-merging', '1.0-paused'])(
    '%s goes on to merge its pull request, with no call about the session',
    async (name) => {
      const s = await open(name);
      s.github.open({ 'change.txt': '' });
      await s.run();
      expect([s.jules.requests(/sessions/), s.merged(), s.state().quota_used]).toEqual([[], [1], 1]);
    },
  );
});

test('status reads the pause that release 1.0 recorded', async () => {
  const s = await scene({ '.jules/state.json': sample('1.0-paused', 'state.json') });
  expect((await s.start({}, ['status', '--json']).done).json()).toMatchObject({
    state: 'paused',
    paused: true,
    pause: {
      kind: 'conflict',
      reason: 'Merge conflict on PR #1 (https://github.com/octo/calculator/pull/1)',
    },
    session: { name: 'sessions/12345678901234567000', status: 'paused' },
    pullRequest: { number: 1 },
    consecutiveFailures: 0,
  });
});
