import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { messageOf } from '../../system/errors.js';
import { MAX_CLIPBOARD_BYTES } from '../clipboard-limits.js';
import { DisplayError, type Clipboard } from '../desktop.js';

const WRITE_LIMIT_MS = 15_000;
/** pbcopy and pbpaste take their encoding from the locale. */
const env = { LANG: 'en_US.UTF-8' };

export const macosClipboard: Clipboard = {
  read: (limitMs) =>
    promisify(execFile)('/usr/bin/pbpaste', {
      env,
      timeout: Math.ceil(limitMs),
      maxBuffer: MAX_CLIPBOARD_BYTES,
    }).then(
      ({ stdout }) => stdout,
      (error: unknown) => ({ why: `pbpaste failed (${messageOf(error).trim()})` }),
    ),
  async write(text) {
    const copying = promisify(execFile)('/usr/bin/pbcopy', { env, timeout: WRITE_LIMIT_MS });
    copying.child.stdin?.on('error', () => undefined).end(text);
    await copying.catch((error: unknown) => {
      throw new DisplayError(`pbcopy failed (${messageOf(error).trim()}). It needs a desktop login.`);
    });
  },
};
