import { expect, test } from 'vitest';
import { ROOT, startNode } from '../support/cli.js';

test(
  'the demo merges the change that passes its sequence and leaves the one that breaks it open',
  { timeout: 300_000 },
  async () => {
    const { status, stdout, stderr } = await startNode(['--import', 'tsx', 'scripts/demo-loop.ts'], {
      cwd: ROOT,
    }).done;
    expect(stdout + stderr).toContain('PR #1: check success, merged\nPR #2: check failure, left open');
    expect(stdout).toMatch(/check \|.*"Total 42"/);
    expect(status).toBe(0);
  },
);
