import { parseDisplaySettings } from '../../desktop/display-settings.js';
import { defineCommand } from '../command.js';
import { DISPLAY_FLAGS } from '../flags.js';
import type { Diagnosis } from '../doctor/check.js';
import { checkDisplay } from '../doctor/display-checks.js';
import { checkPermissions, checkSight } from '../doctor/machine-checks.js';
import { checkConfinement, checkProcesses } from '../doctor/process-check.js';
import { print, printJson } from '../output.js';

const LABELS: Record<Diagnosis['status'], string> = {
  passed: 'ok',
  warning: 'warn',
  failed: 'FAIL',
  skipped: 'skip',
};

export const command = defineCommand({
  flags: { ...DISPLAY_FLAGS, json: { help: 'Print the checks as JSON' } },
  async run({ flags, signal }) {
    const checks = [
      ...(await checkDisplay(parseDisplaySettings(flags), signal)),
      ...(await checkSight(parseDisplaySettings(flags))),
      await checkProcesses(),
      await checkPermissions(parseDisplaySettings(flags), signal),
      await checkConfinement(),
    ];
    signal.throwIfAborted();
    const failures = checks.filter(({ status }) => status === 'failed').map(({ name }) => name);
    const ok = failures.length === 0;
    if (flags.json) {
      printJson({ ok, checks });
    } else {
      for (const { name, status, message } of checks)
        print(`${LABELS[status].padEnd(6)}${name.padEnd(13)}${message}`);
      print(
        ok ? '\nThis machine can run sequences.' : `\nFix ${failures.join(' and ')}, then run this again.`,
      );
    }
    return ok ? 0 : 3;
  },
});
