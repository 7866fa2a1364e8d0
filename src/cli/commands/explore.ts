import { explore } from '../../explore/explore.js';
import { consoleProgress, formatOutcome } from '../../explore/report/console.js';
import { exitStatusOf } from '../../explore/result.js';
import { DEFAULT_DURATION_S, parseExploreSettings } from '../../explore/settings.js';
import { formatProblem } from '../../language/problem.js';
import { createHost } from '../../session/host.js';
import { Interrupted } from '../../system/signals.js';
import { defineCommand } from '../command.js';
import { SUITE_FLAGS } from '../flags.js';
import { print, printError, printJson } from '../output.js';

const { json, out, size, var: variable } = SUITE_FLAGS;

export const command = defineCommand({
  operands: '(START.yml | -- COMMAND...)',
  flags: {
    duration: {
      value: 'SECONDS',
      help: `How long to search (default ${DEFAULT_DURATION_S}); shrinking comes after`,
    },
    seed: { value: 'N', help: 'Make the same choices on the same screens' },
    workers: { value: 'N', help: 'Search with N copies of the program side by side' },
    'max-failures': {
      value: 'N',
      help: 'End the search once it has seen N crashes, hangs and errors that are not known',
    },
    avoid: { value: 'TEXT', repeats: true, help: 'Never use a control whose name contains this' },
    known: { value: 'FILE', help: 'Findings whose ids are listed there fail nothing' },
    tour: { value: 'FILE', help: 'Also write a sequence that opens and closes each dialog and page' },
    json,
    out,
    display: { value: 'virtual|wayland', help: 'A private X display (default), or a Wayland one' },
    size,
    var: variable,
  },
  verdictFolder: (folder) => folder,
  async run({ flags, operands, signal }) {
    const [first = '', ...rest] = operands;
    const subject =
      rest.length === 0 && /\.(ya?ml|json)$/i.test(first) ? { start: first } : { command: operands };
    const settings = parseExploreSettings({ ...flags, ...subject, vars: flags.var });
    const result = await explore(settings, {
      host: createHost(process.env),
      signal,
      onProgress: consoleProgress(flags.json ? process.stderr : process.stdout),
      onWarning: (warning) => printError(`warning: ${formatProblem(warning)}`),
    });
    (flags.json ? printError : print)(formatOutcome(result, settings.out));
    if (flags.json) printJson(result);
    return signal.reason instanceof Interrupted ? signal.reason.exitStatus : exitStatusOf(result);
  },
});
