import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fakeRun, worldShowing } from '../support/fake-run.js';

const DISMISS = 'rules: [{ name: Dismiss, when: Update, then: [press: escape] }]';
const popUpAt = (ms: number) =>
  worldShowing((world) =>
    world.clock.now() >= ms && world.count('escape down') === 0
      ? ['Update']
      : world.clock.now() >= ms
        ? ['Go']
        : [],
  );
const firedAt = (run) => run.of('ruleFired').map(({ at }) => at);

describe('rules beside steps', () => {
  test('are judged at each poll of a wait', async () => {
    const run = await fakeRun(`{ ${DISMISS}, steps: [click: Go] }`, { world: popUpAt(300) });
    expect([run.status, firedAt(run), run.inputs.map(({ kind }) => kind)]).toEqual([
      'Succeeded',
      [300],
      ['press', 'click'],
    ]);
  });

  test('are judged before a step that touches the screen, and not before others', async () => {
    const run = await fakeRun(`{ ${DISMISS}, steps: [log: a, sleep: 10, type: b] }`, { world: popUpAt(0) });
    expect(run.world.calls.slice(1)).toEqual(['escape down', 'escape up', 'type b']);
    expect(firedAt(run)).toEqual([10]);
  });

  test('see a dialog that opens while the screen is being read', async () => {
    const run = await fakeRun(`{ ${DISMISS}, steps: [type: b] }`, {
      world: Object.assign(popUpAt(100), { lookMs: 500 }),
    });
    expect(run.inputs.map(({ kind }) => kind)).toEqual(['press', 'type']);
  });

  test('cool down, and end the sequence when they keep firing, whatever onFail says', async () => {
    const text =
      '{ rules: [{ name: Nag, when: Update, maxFires: 3, then: [log: no] }], steps: [{ expect: Never, onFail: ignore }] }';
    const run = await fakeRun(text, { world: worldShowing(() => ['Update']) });
    expect(firedAt(run)).toEqual([0, 1000, 2000]);
    expect(run.failure).toMatchObject({
      code: 'RULE_LIMIT',
      place: { path: 'rules[0]' },
      message: expect.stringContaining('"Nag"'),
    });
  });

  test('fire no rules from their own steps', async () => {
    const text =
      '{ rules: [{ when: A, then: [log: a, expect: B, log: a done] }, { when: B, then: [log: b] }], steps: [expect: A] }';
    expect((await fakeRun(text, { world: worldShowing(() => ['A', 'B']) })).logs).toEqual([
      'a',
      'a done',
      'b',
    ]);
  });

  test('keep what they capture to themselves, as text, and look only in their region', async () => {
    const run = await fakeRun(
      `{ vars: { seen: outer },
         rules: [{ when: { text: cost, as: seen }, region: { x: 0, y: 130, width: 500, height: 50 }, then: [log: "\${seen}"] }],
         steps: [expect: cost, log: "\${seen}"] }`,
      { world: worldShowing(() => ['cost elsewhere', 'cost ${tempDir}']) },
    );
    expect(run.logs).toEqual(['cost ${tempDir}', 'outer']);
  });

  test('act on the match in their region when there are several, and outside it when there is one', async () => {
    const run = await fakeRun(
      `{ rules: [{ when: OK, region: { x: 0, y: 130, width: 500, height: 40 }, cooldownMs: 9000, then: [click: OK, click: Far] }],
         steps: [expect: OK] }`,
      { world: worldShowing(() => ['OK', 'OK', 'Far']) },
    );
    expect(run.inputs.map(({ y }) => y)).toEqual([150, 190]);
  });

  test('come from includes, unless the file has one of that name', async () => {
    const files = {
      'shared.yml':
        'rules: [{ name: One, when: A, then: [log: theirs] }, { name: Two, when: A, then: [log: two] }]',
    };
    const text =
      '{ include: shared.yml, rules: [{ name: One, when: A, then: [log: ours] }], steps: [expect: A] }';
    expect((await fakeRun(text, { files, world: worldShowing(() => ['A']) })).logs).toEqual(['ours', 'two']);
  });
});

describe('a watch', () => {
  test('fires every rule that holds in each cycle, and goes on after one fails', async () => {
    const text =
      'rules: [{ when: A, then: [fail: broken] }, { when: A, then: [log: second] }, { when: A, maxFires: 2, then: [log: third] }]';
    const run = await fakeRun(text, {
      world: worldShowing(() => ['A']),
      watch: { cycles: 12, intervalMs: 10 },
    });
    const times = (text: string) => run.logs.filter((log) => log === text).length;
    expect([run.status, run.of('ruleFailed').length, times('second'), times('third'), run.elapsedMs]).toEqual(
      ['Succeeded', 12, 12, 2, 110],
    );
  });

  test('shares a frame between rules until one fires', async () => {
    const text =
      '{ screenshots: off, rules: [{ when: X, then: [] }, { when: A, then: [] }, { when: Y, then: [] }, { when: Z, then: [] }] }';
    const run = await fakeRun(text, {
      world: worldShowing(() => ['A']),
      watch: { cycles: 1, intervalMs: 10 },
    });
    expect(run.world.captures).toBe(2);
  });

  test('ends at its duration, even inside a rule', async () => {
    const watch = { durationMs: 2500, intervalMs: 1000 };
    const run = await fakeRun('rules: [{ when: A, then: [sleep: 60000] }]', {
      world: worldShowing(() => ['A']),
      watch,
    });
    expect([run.status, run.elapsedMs]).toEqual(['Succeeded', 2500]);
  });
});

test('random AND/OR trees follow Boolean logic, short-circuit, and are judged on one frame', async () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('a', 'b', 'c', 'd', 'e'),
      fc.record({ isOr: fc.boolean(), parts: fc.array(tie('tree'), { minLength: 1, maxLength: 3 }) }),
    ),
  }));
  const asProfile = (node) =>
    typeof node === 'string'
      ? { type: 'ocr_contains_text', text_to_find: node }
      : { logical_operator: node.isOr ? 'or' : 'AND', sub_conditions: node.parts.map(asProfile) };
  const asSequence = (node) =>
    typeof node === 'string' ? node : { [node.isOr ? 'any' : 'all']: node.parts.map(asSequence) };

  const property = fc.asyncProperty(tree, fc.subarray(['a', 'b', 'c', 'd', 'e']), async (root, shown) => {
    const asked: string[] = [];
    const holds = (node) =>
      typeof node === 'string'
        ? asked.push(node) && shown.includes(node)
        : node.parts[node.isOr ? 'some' : 'every'](holds);
    const expected = holds(root);
    const regions = [{ name: 'all', x: 0, y: 0, width: 1000, height: 800 }];
    const files = [
      {
        regions,
        rules: [
          { region: 'all', condition: asProfile(root), action: { type: 'log_message', message: 'fired' } },
        ],
      },
      { rules: [{ when: asSequence(root), then: [{ log: 'fired' }] }] },
    ];
    for (const file of files) {
      const run = await fakeRun(file, {
        world: worldShowing(() => shown),
        watch: { cycles: 1, intervalMs: 0 },
      });
      expect([run.logs.length === 1, run.world.searched, run.world.captures]).toEqual([expected, asked, 1]);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
});
