import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { renderSummary } from '../../src/report/summary.js';
import { printable } from '../../src/system/escape.js';
import { sightloop } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { elementsOf, FLAKY, HOSTILE, resultsIn, runOnScreen } from './support.js';

test('markup and control characters stay text in JUnit, the summary and the console', async () => {
  const steps = [{ name: HOSTILE, repeatCount: 1, steps: [{ log: HOSTILE }] }, { fail: HOSTILE }];
  const run = await runOnScreen({ 'sequences/a.json': JSON.stringify({ name: HOSTILE, steps }) });
  expect(run.result().sequences[0]).toMatchObject({ name: HOSTILE, logs: [HOSTILE] });

  const junit = elementsOf(run.text('junit.xml'));
  expect(junit.map(({ tag }) => tag)).toEqual([
    'testsuites',
    'testsuite',
    'testcase',
    'failure',
    'system-out',
  ]);
  expect(junit[2].name).toBe(printable(HOSTILE).replace('\n', ' '));
  expect(junit[4].text).toContain(printable(HOSTILE));

  const html = marked.parse(run.text('summary.md'), { async: false });
  expect(html).not.toMatch(/<(img|a|\/?script)\b|<strong>b/);
  expect(html).toContain('&lt;img src=x onerror=alert(1)&gt;');

  for (const text of [run.stdout, run.stderr]) {
    expect(text).not.toMatch(/^\s*::|##\[/m);
    expect(text).toBe(printable(text));
  }
});

describe('junit.xml', () => {
  test('has a case for each sequence, and counts a flaky one as passed', async () => {
    const files = {
      'sequences/a.yml': 'steps: [{ log: fine }]',
      'sequences/b.yml': 'steps: [{ fail: broken }]',
      'sequences/c.yml': FLAKY,
    };
    const junit = elementsOf((await runOnScreen(files, ['--retries', '1'])).text('junit.xml'));
    const totals = {
      tests: '3',
      failures: '1',
      errors: '0',
      skipped: '0',
      time: expect.stringMatching(/^\d+\.\d{3}$/),
    };
    expect(
      junit.filter(({ tag }) => !['system-out', 'stackTrace', 'properties'].includes(tag)),
    ).toMatchObject([
      { tag: 'testsuites', ...totals },
      { tag: 'testsuite', ...totals, timestamp: expect.stringMatching(/^[\d-]{10}T[\d:]{8}$/) },
      { tag: 'testcase', name: 'a', classname: 'sequences/a.yml' },
      { tag: 'testcase', name: 'b' },
      { tag: 'failure', type: 'FAILED_BY_STEP', text: expect.stringContaining('sequences/b.yml:1:') },
      { tag: 'rerunFailure', type: 'FAILED_BY_STEP' },
      { tag: 'testcase', name: 'Flaky' },
      { tag: 'property', name: 'flaky', value: 'true' },
      { tag: 'flakyFailure', type: 'STEP_TIMEOUT' },
    ]);
  });

  test('a missing display is an error, not a failure', async () => {
    const cwd = folderWith({ 'sequences/a.yml': 'steps: [{ press: enter }]' });
    expect((await sightloop(['run', '--display', ':59123', '--out', '.'], { cwd })).status).toBe(3);
    const [totals, , , error] = elementsOf(resultsIn(cwd).text('junit.xml'));
    expect([totals, error]).toMatchObject([
      { failures: '0', errors: '1' },
      { tag: 'error', type: 'DISPLAY_ERROR' },
    ]);
  });
});

describe('the summary', () => {
  async function thousand() {
    const run = await runOnScreen({
      'sequences/a.yml': `steps:\n${'  - { repeatCount: 1, steps: [{ log: x }] }\n'.repeat(20)}`,
      'sequences/b.yml': `steps: [{ fail: ${'é<'.repeat(3000)} }]`,
    });
    const [passed, failed] = run.result().sequences;
    const sequences = Array.from({ length: 1000 }, (_, index) => ({
      ...(index < 990 ? passed : failed),
      name: `n${index}`,
    }));
    return { ...run.result(), sequences };
  }

  test('of 1,000 sequences stays under 1 MiB, with failures first, and says what it left out', async () => {
    const summary = renderSummary(await thousand());
    expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
    expect(summary).toMatch(/^## ❌ Sightloop: 10 failed, 990 passed\n/);
    expect(summary.match(/^\| . n\d+/gm)).toHaveLength(1000);
    expect(/n\d+/.exec(summary)[0]).toBe('n990');
    const leftOut = Number(
      /Left out for size:\*\* the blocks and rules of (\d+) sequences\./.exec(summary)[1],
    );
    expect(summary.match(/^#### ✅/gm)).toHaveLength(990 - leftOut);
  });

  test('fits any smaller limit, as a comment needs, and links to the artifact', async () => {
    const result = await thousand();
    for (const maxBytes of [1000, 20_000, 65_536]) {
      const summary = renderSummary(result, { maxBytes, artifactUrl: 'https://example.test/a b(1)' });
      expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(maxBytes);
      expect(summary).toContain('Left out for size');
      expect(marked.parse(summary)).toContain('<a href="https://example.test/a%20b(1)">');
    }
  });
});
