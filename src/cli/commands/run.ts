import { runSuite } from '../../suite/run-suite.js';
import { parseSettings } from '../../suite/settings.js';
import { defineCommand } from '../command.js';
import { showRun } from '../show-run.js';
import { rawSettings, SUITE_FLAGS } from '../suite-flags.js';

export const command = defineCommand({
  operands: '[PATH...]',
  flags: {
    ...SUITE_FLAGS,
    tag: { value: 'TAG', repeats: true, help: 'Run only sequences with this tag' },
    retries: { value: 'N', help: 'Rerun a failed sequence up to N times' },
    shard: { value: 'I/N', help: 'Run every Nth sequence, from the Ith' },
    workers: { value: 'N', help: 'Run N sequences side by side, on virtual displays' },
  },
  run({ flags, operands, signal }) {
    const { tag: tags, retries, shard, workers, json } = flags;
    const settings = parseSettings({ ...rawSettings(flags, operands), tags, retries, shard, workers });
    return showRun(runSuite, settings, { json, signal });
  },
});
