import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { IS_SLOW_LANE } from '../support/lane.js';
import { copyOfRepository, execute, succeed, tool } from './tools.js';

/** A container may forbid new namespaces. The preloaded script watches for connections either way. */
async function isolation() {
  const command =
    process.getuid?.() === 0 ? ['unshare', '--net'] : ['unshare', '--net', '--map-current-user'];
  return (await execute([...command, 'true'])).status === 0 ? command : [];
}

test.each([
  ['20', 'mousepad'],
  ['24', 'galculator'],
])(
  'dist/ and package.json alone run the examples on Node %s with no network',
  async (version, example) => {
    const node = tool(`node${version}`);
    expect(await succeed([node, '--version'])).toMatch(`v${version}.`);
    const cwd = copyOfRepository('package.json', 'sequences');
    const connections = path.join(cwd, 'connections');
    const env = {
      NODE_OPTIONS: `--require ${JSON.stringify(path.join(import.meta.dirname, 'no-network.cjs'))}`,
      CONNECTIONS_FILE: connections,
    };
    const examples = IS_SLOW_LANE ? 'sequences' : `sequences/${example}.yml`;
    const run = [node, 'dist/cli.js', 'run', examples, '--json', '--timeout-scale', '3'];
    const { sequences } = JSON.parse(await succeed([...(await isolation()), ...run], { cwd, env }));
    expect(sequences.map(({ id }) => id)).toContain(example);
    expect(() => readFileSync(connections, 'utf8')).toThrow('ENOENT');
  },
  300_000,
);
