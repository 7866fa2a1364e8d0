import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { copyOfRepository, execute, succeed, tool } from './tools.js';

/** A container may forbid new namespaces. The preloaded script watches for connections either way. */
async function isolation() {
  const command =
    process.getuid?.() === 0 ? ['unshare', '--net'] : ['unshare', '--net', '--map-current-user'];
  return (await execute([...command, 'true'])).status === 0 ? command : [];
}

test.each(['20', '24'])(
  'dist/ and package.json alone run the examples on Node %s with no network',
  async (version) => {
    const node = tool(`node${version}`);
    expect(await succeed([node, '--version'])).toMatch(`v${version}.`);
    const cwd = copyOfRepository('package.json', 'sequences');
    const connections = path.join(cwd, 'connections');
    const env = {
      NODE_OPTIONS: `--require ${JSON.stringify(path.join(import.meta.dirname, 'no-network.cjs'))}`,
      CONNECTIONS_FILE: connections,
    };
    const run = [node, 'dist/cli.js', 'run', 'sequences', '--json', '--timeout-scale', '3'];
    const { sequences } = JSON.parse(await succeed([...(await isolation()), ...run], { cwd, env }));
    expect(sequences.map(({ id }) => id)).toEqual(expect.arrayContaining(['galculator', 'mousepad']));
    expect(() => readFileSync(connections, 'utf8')).toThrow('ENOENT');
  },
  300_000,
);
