import { realpath } from 'node:fs/promises';
import { parseDisplaySettings } from '../../desktop/display-settings.js';
import { createHost } from '../../session/host.js';
import { UsageError } from '../../system/errors.js';
import { Interrupted } from '../../system/signals.js';
import { defineCommand } from '../command.js';
import { DISPLAY_FLAGS } from '../flags.js';

export const command = defineCommand({
  flags: {
    ...DISPLAY_FLAGS,
    display: {
      ...DISPLAY_FLAGS.display,
      help: 'A private X display (default on Linux) or Wayland one, your own desktop (auto), that X display or that VNC screen',
    },
  },
  async run({ flags, signal }) {
    if (process.platform !== 'linux' && flags.display === undefined && flags.screen === undefined) {
      throw new UsageError(
        'a private display needs Linux, so the agent would see and drive your own desktop. To allow that, add --display auto',
      );
    }
    const display = parseDisplaySettings({ display: 'virtual', ...flags });
    const { serveMcp } = await import('../../mcp/server.js');
    await serveMcp(createHost(process.env, { cwd: await realpath('.') }), display, signal);
    return signal.reason instanceof Interrupted ? signal.reason.exitStatus : 0;
  },
});
