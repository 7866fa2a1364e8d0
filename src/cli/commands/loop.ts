import path from 'node:path';
import { inspectLoop } from '../../loop/inspect.js';
import { runLoop } from '../../loop/loop.js';
import type { LoopOptions } from '../../loop/assemble.js';
import { rootOf } from '../../loop/root.js';
import { overlay, readEnvFile } from '../../loop/settings/env-file.js';
import { describeStatus, type Status } from '../../loop/status.js';
import { UsageError } from '../../system/errors.js';
import { suggest } from '../../system/suggest.js';
import { defineCommand } from '../command.js';
import { print, printError, printJson } from '../output.js';

const ACTIONS = ['status', 'resume'];

export const command = defineCommand({
  operands: '[status|resume]',
  flags: { json: { help: 'Print the status as JSON, and everything else on standard error' } },

  async run({ operands: [action, extra], flags, signal }) {
    if (action !== undefined && !ACTIONS.includes(action)) {
      throw new UsageError(`unknown action "${action}". ${suggest(action, ACTIONS)}`);
    }
    if (extra !== undefined)
      throw new UsageError(`unexpected "${extra}": settings come from the environment`);
    const options = { ...(await gatherSettings()), signal, show: flags.json ? printError : print };
    const { status, errors } = await (action === undefined
      ? runLoop(options)
      : inspectLoop({ ...options, resume: action === 'resume' }));

    if (action !== undefined) for (const error of errors) printError(`sightloop: ${error}`);
    if (flags.json)
      printJson(errors.length > 0 ? { error: { message: errors.join('\n') } } : (status ?? null));
    else if (action !== undefined && status) printStatus(status);
    return errors.length > 0 ? 1 : 0;
  },
});

async function gatherSettings(): Promise<Omit<LoopOptions, 'signal' | 'show'>> {
  const root = rootOf(process.cwd());
  const file = await readEnvFile(path.join(root, '.env'));
  return { root, outerEnv: process.env, ...overlay(process.env, file) };
}

function printStatus(status: Status): void {
  const rows = describeStatus(status);
  const width = Math.max(...rows.map(([label]) => label.length)) + 2;
  for (const [label, value] of rows) print(`${`${label}:`.padEnd(width)}${value}`);
}
