import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { checkout, installAndRun } from './install.js';
import { commitAll } from './tools.js';

test('a git URL installs with no build step, and drives a real program', async () => {
  const url = `git+${pathToFileURL(await commitAll(checkout()))}`;
  expect(await installAndRun(url)).toMatchObject({ status: 'Succeeded' });
}, 240_000);
