import { systemClock } from '../../../system/clock.js';
import { openDll } from '../../../system/dll.js';
import { MAX_CLIPBOARD_BYTES, TOO_LONG } from '../../clipboard-limits.js';
import { DisplayError, type Clipboard } from '../../desktop.js';
import type { Handle } from './user32.js';

const UNICODE_TEXT = 13;
const MOVEABLE = 2;
const BUSY = 'another program keeps the clipboard open';
const WRITE_LIMIT_MS = 5000;
const POLL_MS = 10;

/** Lines end in `\r\n` on the clipboard, and in `\n` in a sequence. */
export function windowsClipboard(): Clipboard {
  const [user, kernel] = [openDll('user32.dll'), openDll('kernel32.dll')];
  const open = user<(owner: 0) => number>('int OpenClipboard(intptr_t)');
  const close = user<() => number>('int CloseClipboard()');
  const empty = user<() => number>('int EmptyClipboard()');
  const get = user<(format: number) => Handle>('intptr_t GetClipboardData(uint32_t)');
  const set = user<(format: number, memory: Handle) => Handle>(
    'intptr_t SetClipboardData(uint32_t, intptr_t)',
  );
  const allocate = kernel<(flags: number, bytes: number) => Handle>('intptr_t GlobalAlloc(uint32_t, size_t)');
  const sizeOf = kernel<(memory: Handle) => number>('size_t GlobalSize(intptr_t)');
  const lock = kernel<(memory: Handle) => unknown>('void *GlobalLock(intptr_t)');
  const unlock = kernel<(memory: Handle) => number>('int GlobalUnlock(intptr_t)');
  const copy = kernel<(to: unknown, from: unknown, bytes: number) => void>(
    'void RtlMoveMemory(void *, void *, size_t)',
  );

  /** Only one program can have it open, and those that watch it open it after every change. */
  const whileOpen = async <T>(limitMs: number, work: () => T): Promise<T | undefined> => {
    const giveUpAt = systemClock.now() + limitMs;
    while (!open(0)) {
      if (systemClock.now() >= giveUpAt) return undefined;
      await systemClock.sleep(POLL_MS);
    }
    try {
      return work();
    } finally {
      close();
    }
  };
  return {
    async read(limitMs) {
      const text = await whileOpen(limitMs, () => {
        const memory = get(UNICODE_TEXT);
        if (!memory) return '';
        if (sizeOf(memory) > MAX_CLIPBOARD_BYTES) return TOO_LONG;
        const bytes = Buffer.alloc(sizeOf(memory));
        copy(bytes, lock(memory), bytes.length);
        unlock(memory);
        return bytes.toString('utf16le').replace(/\0.*/s, '').replaceAll('\r\n', '\n');
      });
      return text ?? { why: BUSY };
    },
    async write(text) {
      const bytes = Buffer.from(`${text.replace(/\r?\n/g, '\r\n')}\0`, 'utf16le');
      const stored = await whileOpen(WRITE_LIMIT_MS, () => {
        const memory = allocate(MOVEABLE, bytes.length);
        if (!memory) return 0;
        copy(lock(memory), bytes, bytes.length);
        unlock(memory);
        return empty() && set(UNICODE_TEXT, memory);
      });
      if (!stored)
        throw new DisplayError(`Windows refused the text for the clipboard. Check whether ${BUSY}.`);
    },
  };
}
