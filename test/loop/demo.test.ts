import { expect, test } from 'vitest';
import { ROOT, startNode } from '../support/cli.js';

test(
  'in the demo exploring finds a fault, and the mend is merged with the sequence that proves it',
  { timeout: 300_000 },
  async () => {
    const { status, stdout, stderr } = await startNode(['--import', 'tsx', 'scripts/demo-loop.ts'], {
      cwd: ROOT,
    }).done;
    expect(stdout + stderr).toContain('The mend was merged.');
    expect(stdout).toMatch(/I was given: (error-\w+)\.png \1\.yml\n[^]*check \| 1 passed/);
    expect(stdout).toMatch(/main now has sequences\/error-\w+\.yml:[^]*Clear[^]*Average/);
    expect(stdout).not.toContain('taken on trust');
    expect(status).toBe(0);
  },
);
