import { watchFile } from '../../suite/run-suite.js';
import { UsageError } from '../../system/errors.js';
import { defineCommand } from '../command.js';
import { showRun } from '../show-run.js';
import { SUITE_FLAGS } from '../flags.js';

export const command = defineCommand({
  operands: 'FILE',
  flags: {
    cycles: { value: 'N', help: 'Stop after N cycles' },
    duration: { value: 'SECONDS', help: 'Stop after this long' },
    interval: { value: 'MS', help: "From one cycle's start to the next (default 1000, or the profile's)" },
    ...SUITE_FLAGS,
  },
  verdictFolder: (out) => out,
  run({ flags, operands, signal }) {
    if (operands.length === 0)
      throw new UsageError('name the file whose rules are to run: sightloop watch FILE');
    return showRun(watchFile, { ...flags, paths: operands, vars: flags.var }, { json: flags.json, signal });
  },
});
