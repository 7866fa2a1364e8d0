// The calls on processes and jobs that Windows's own library offers.
import { openDll } from './dll.js';

const SNAPSHOT_OF_PROCESSES = 2;
const PROCESS_ENTRY = { bytes: 568, idAt: 8, parentAt: 32 };
/** Times count in steps of 100 ns. */
const STEPS_PER_MS = 10_000;

export type Handle = number;
export type Kernel = ReturnType<typeof declareKernel>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The declarations are the type.
function declareKernel() {
  const declare = openDll('kernel32.dll');
  return {
    close: declare<(handle: Handle) => number>('int CloseHandle(intptr_t)'),
    openProcess: declare<(access: number, inherit: 0, pid: number) => Handle>(
      'intptr_t OpenProcess(uint32_t, int, uint32_t)',
    ),
    processTimes: declare<(process: Handle, ...times: Buffer[]) => number>(
      'int GetProcessTimes(intptr_t, void *, void *, void *, void *)',
    ),
    createJob: declare<(security: null, name: null) => Handle>('intptr_t CreateJobObjectW(void *, void *)'),
    setJob: declare<(job: Handle, kind: number, data: Buffer, bytes: number) => number>(
      'int SetInformationJobObject(intptr_t, int, void *, uint32_t)',
    ),
    queryJob: declare<(job: Handle, kind: number, data: Buffer, bytes: number, used: null) => number>(
      'int QueryInformationJobObject(intptr_t, int, void *, uint32_t, void *)',
    ),
    assign: declare<(job: Handle, process: Handle) => number>(
      'int AssignProcessToJobObject(intptr_t, intptr_t)',
    ),
    terminateJob: declare<(job: Handle, status: number) => number>(
      'int TerminateJobObject(intptr_t, uint32_t)',
    ),
    snapshot: declare<(kind: number, pid: 0) => Handle>(
      'intptr_t CreateToolhelp32Snapshot(uint32_t, uint32_t)',
    ),
    firstProcess: declare<(snapshot: Handle, entry: Buffer) => number>(
      'int Process32FirstW(intptr_t, void *)',
    ),
    nextProcess: declare<(snapshot: Handle, entry: Buffer) => number>('int Process32NextW(intptr_t, void *)'),
  };
}

let declared: Kernel | undefined;

/** Nothing where Windows's libraries cannot be called. */
export function kernel32(): Kernel | undefined {
  try {
    return (declared ??= declareKernel());
  } catch {
    return undefined;
  }
}

export function processesOf({
  snapshot,
  firstProcess,
  nextProcess,
  close,
}: Kernel): { pid: number; parent: number }[] {
  const [list, entry] = [snapshot(SNAPSHOT_OF_PROCESSES, 0), Buffer.alloc(PROCESS_ENTRY.bytes)];
  entry.writeUInt32LE(entry.length);
  const found = [];
  for (let more = firstProcess(list, entry); more; more = nextProcess(list, entry)) {
    found.push({
      pid: entry.readUInt32LE(PROCESS_ENTRY.idAt),
      parent: entry.readUInt32LE(PROCESS_ENTRY.parentAt),
    });
  }
  close(list);
  return found;
}

export function timesOf(kernel: Kernel, process: Handle): { started: bigint; cpuMs: number } | undefined {
  const [start, end, system, user] = [Buffer.alloc(8), Buffer.alloc(8), Buffer.alloc(8), Buffer.alloc(8)];
  if (!kernel.processTimes(process, start, end, system, user)) return undefined;
  const cpuMs = Number(system.readBigUInt64LE() + user.readBigUInt64LE()) / STEPS_PER_MS;
  return { started: start.readBigUInt64LE(), cpuMs };
}

/** Nothing if it has gone, or this user lacks that access. */
export function withProcess<T>(
  kernel: Kernel,
  pid: number,
  access: number,
  use: (process: Handle) => T,
): T | undefined {
  const process = kernel.openProcess(access, 0, pid);
  if (process === 0) return undefined;
  try {
    return use(process);
  } finally {
    kernel.close(process);
  }
}
