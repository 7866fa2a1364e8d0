// The functions of Windows that the driver calls itself.
import { randomUUID } from 'node:crypto';
import { loadKoffi, openDll } from '../../../system/dll.js';

export type Handle = number;
export type User32 = ReturnType<typeof declareUser32>;

let declared: User32 | undefined;

export function user32(): User32 {
  return (declared ??= declareUser32());
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The declarations are the type.
function declareUser32() {
  const koffi = loadKoffi();
  const [user, dwm, wts] = [openDll('user32.dll'), openDll('dwmapi.dll'), openDll('wtsapi32.dll')];
  const ofWindow = (name: string): ((window: Handle) => number) => user(`int ${name}(intptr_t)`);
  const textOfWindow = (name: string): ((window: Handle, text: Buffer, units: number) => number) =>
    user(`int ${name}(intptr_t, void *, int)`);
  // A type's name is taken for the life of the process, and a test runner may load the library many times.
  const visitor = `Visitor${randomUUID().replaceAll('-', '')}`;
  koffi.proto(`int ${visitor}(intptr_t, intptr_t)`);
  return {
    sendInput: user<(count: number, inputs: Buffer, bytesEach: number) => number>(
      'uint32_t SendInput(uint32_t, void *, int)',
    ),
    metric: user<(index: number) => number>('int GetSystemMetrics(int)'),
    setDpiAwareness: user<(context: Handle) => Handle>('intptr_t SetThreadDpiAwarenessContext(intptr_t)'),

    eachWindow: user<(visit: (window: Handle) => number, data: 0) => number>(
      `int EnumWindows(${visitor} *, intptr_t)`,
    ),
    exists: ofWindow('IsWindow'),
    isVisible: ofWindow('IsWindowVisible'),
    isEnabled: ofWindow('IsWindowEnabled'),
    isMinimised: ofWindow('IsIconic'),
    isMaximised: ofWindow('IsZoomed'),
    title: textOfWindow('GetWindowTextW'),
    className: textOfWindow('GetClassNameW'),
    info: user<(window: Handle, info: Buffer) => number>('int GetWindowInfo(intptr_t, void *)'),
    threadOf: user<(window: Handle, pid: Buffer | null) => number>(
      'uint32_t GetWindowThreadProcessId(intptr_t, void *)',
    ),
    attribute: dwm<(window: Handle, which: number, value: Buffer, bytes: number) => number>(
      'int DwmGetWindowAttribute(intptr_t, uint32_t, void *, uint32_t)',
    ),
    foreground: user<() => Handle>('intptr_t GetForegroundWindow()'),
    setForeground: ofWindow('SetForegroundWindow'),
    lastPopup: user<(window: Handle) => Handle>('intptr_t GetLastActivePopup(intptr_t)'),
    show: user<(window: Handle, how: number) => number>('int ShowWindowAsync(intptr_t, int)'),
    place: user<
      (window: Handle, after: 0, x: number, y: number, width: number, height: number, flags: number) => number
    >('int SetWindowPos(intptr_t, intptr_t, int, int, int, int, uint32_t)'),
    post: user<(window: Handle, message: number, w: 0, l: 0) => number>(
      'int PostMessageW(intptr_t, uint32_t, uintptr_t, intptr_t)',
    ),
    send: user<
      (window: Handle, message: number, w: 0, l: 0, flags: 0, limitMs: number, result: null) => number
    >('intptr_t SendMessageTimeoutW(intptr_t, uint32_t, uintptr_t, intptr_t, uint32_t, uint32_t, void *)'),

    windowStation: user<() => Handle>('intptr_t GetProcessWindowStation()'),
    openInputDesktop: user<(flags: 0, inherit: 0, access: number) => Handle>(
      'intptr_t OpenInputDesktop(uint32_t, int, uint32_t)',
    ),
    closeDesktop: ofWindow('CloseDesktop'),
    describeObject: user<(object: Handle, which: number, value: Buffer, bytes: number, used: null) => number>(
      'int GetUserObjectInformationW(intptr_t, int, void *, uint32_t, void *)',
    ),
    querySession: wts<(server: 0, session: number, which: number, data: unknown[], bytes: Buffer) => number>(
      'int WTSQuerySessionInformationW(intptr_t, int, int, _Out_ void **, void *)',
    ),
    freeSessionData: wts<(data: unknown) => void>('void WTSFreeMemory(void *)'),
    integerAt: (data: unknown, offset: number): number => koffi.decode(data, offset, 'int32_t') as number,
  };
}
