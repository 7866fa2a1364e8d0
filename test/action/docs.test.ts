import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { withFreshTables } from '../../scripts/action-docs.mjs';
import { copyOfRepository, commitAll, succeed, tool } from '../install/tools.js';
import { ROOT } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { METADATA } from './runner.js';

const page = readFileSync(path.join(ROOT, 'docs/action.md'), 'utf8');

test('the tables list every input and output as action.yml has it', () => {
  expect(page, 'run "npm run docs"').toBe(withFreshTables(page));
  for (const name of Object.keys({ ...METADATA.inputs, ...METADATA.outputs })) {
    expect(page).toContain(`\n| \`${name}\` |`);
  }
});

test("actionlint accepts the page's workflow, inputs included", async () => {
  const [, workflow] = /```yaml\n([^]*?)```/.exec(page)!;
  const cwd = copyOfRepository('action.yml');
  const local = workflow.replace('OWNER/sightloop@v1', './');
  cpSync(folderWith({ '.github/workflows/page.yml': local }), cwd, { recursive: true });
  expect(await succeed([tool('actionlint')], { cwd: await commitAll(cwd) })).toBe('');
});
