import { runSuite } from '../../suite/run-suite.js';
import { defineCommand } from '../command.js';
import { showRun } from '../show-run.js';
import { SUITE_FLAGS } from '../flags.js';

export const command = defineCommand({
  operands: '[PATH...]',
  flags: {
    ...SUITE_FLAGS,
    tag: { value: 'TAG', repeats: true, help: 'Run only sequences with this tag' },
    retries: { value: 'N', help: 'Rerun a failed sequence up to N times' },
    repeat: { value: 'N', help: 'Run each sequence N times, each with its own result' },
    'last-failed': { help: "Run only those that did not pass in the results folder's last run" },
    'max-failures': { value: 'N', help: 'Skip the rest once N sequences have failed' },
    shard: { value: 'I/N', help: 'Run every Nth sequence, from the Ith' },
    workers: { value: 'N', help: 'Run N sequences side by side, on virtual displays' },
    'update-snapshots': { help: 'Write missing and differing baselines' },
    remote: { value: 'URL', help: 'Run on an HTTP agent, with the token in SIGHTLOOP_TOKEN' },
  },
  verdictFolder: (out) => out,
  run({ flags, operands, signal }) {
    const settings = { ...flags, paths: operands, vars: flags.var, tags: flags.tag };
    const remote =
      flags.remote === undefined ? undefined : { url: flags.remote, token: process.env.SIGHTLOOP_TOKEN };
    return showRun(runSuite, settings, { json: flags.json, signal, remote });
  },
});
