import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { cleanEnvironment, CLI } from '../support/cli.js';

/** The built server, through the protocol's own client. */
export async function connect(cwd: string, env = {}) {
  const client = new Client({ name: 'test', version: '1' });
  const args = [CLI, 'mcp', '--size', '1024x640'];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env: cleanEnvironment(env) }),
  );
  onTestFinished(() => client.close());
  const call = async (name: string, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, {
      timeout: 120_000,
    });
    const [{ text }, ...pictures] = content;
    return { text, pictures, isError };
  };
  return { client, call };
}
