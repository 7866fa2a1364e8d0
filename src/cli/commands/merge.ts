import { formatOutcome } from '../../report/console.js';
import { DEFAULT_OUT } from '../../report/layout.js';
import { mergeResults } from '../../report/merge/merge-results.js';
import { isToBeMerged } from '../../report/merge/read-results.js';
import { exitStatusOf } from '../../report/verdict.js';
import { defineCommand } from '../command.js';
import { print, printError, printJson } from '../output.js';

export const command = defineCommand({
  operands: 'DIR...',
  flags: {
    out: { value: 'DIR', help: `Folder for the joined results (default ${DEFAULT_OUT})` },
    json: { help: 'Print the joined result.json' },
  },
  verdictFolder: (out, folders) => (isToBeMerged(out, folders) ? undefined : out),
  async run({ flags: { out = DEFAULT_OUT, json }, operands }) {
    const result = await mergeResults(operands, out);
    (json ? printError : print)(formatOutcome(result, out));
    if (json) printJson(result);
    return exitStatusOf(result);
  },
});
