import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.js';
import { eventually, launch, open, run } from './stage.js';

const SHORT = '\tGrüße, 世界 🎉\n  $(two)\n';
/** More than one request of X holds, and more than a pipe does. */
const LONG = SHORT.repeat(60_000);

test.each([
  ['virtual', 'xclip -selection clipboard -quiet', 'xclip -selection clipboard -out'],
  ['wayland', 'wl-copy --foreground --type text/plain', 'wl-paste --no-newline'],
])(
  'text passes both ways exactly on --display %s, and a stopped owner is no answer',
  async (display, copy, paste) => {
    const { desktop, env } = await open({ display, size: '200x200' });
    const clipboard = desktop.clipboard!;
    const file = path.join(folderWith(), 'text');
    expect(await clipboard.read(30_000)).toBe('');

    let owner;
    for (const text of [LONG, SHORT]) {
      await clipboard.write(text);
      expect((await clipboard.read(30_000)) === text).toBe(true);
      expect(clipboard.wasRead?.()).toBe(false);
      await run(env, 'sh', '-c', `${paste} > "$0"`, file);
      expect(readFileSync(file, 'utf8') === text).toBe(true);
      await eventually(() => clipboard.wasRead?.()).toBe(true);

      writeFileSync(file, `${text}!`);
      owner = await launch(env, 'sh', '-c', `exec ${copy} < "$0"`, file);
      await eventually(async () => (await clipboard.read(30_000)) === `${text}!`).toBe(true);
    }

    process.kill(owner.pid, 'SIGSTOP');
    expect(await clipboard.read(100)).toEqual({ why: 'the program that holds it does not answer' });
    process.kill(owner.pid, 'SIGKILL');
    await eventually(() => clipboard.read(30_000)).toBe('');
  },
);
