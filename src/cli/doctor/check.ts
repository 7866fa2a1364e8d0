import { messageOf, UsageError } from '../../system/errors.js';
import { Interrupted } from '../../system/signals.js';

export interface Diagnosis {
  readonly name:
    | 'display'
    | 'capture'
    | 'input'
    | 'windows'
    | 'controls'
    | 'images'
    | 'ocr'
    | 'processes'
    | 'permissions'
    | 'sandbox';
  readonly status: 'passed' | 'warning' | 'failed' | 'skipped';
  /** What was found. For a warning or a failure, the cause and then the fix. */
  readonly message: string;
}

export type ProbeResult = Omit<Diagnosis, 'name'>;

export const passed = (message: string): ProbeResult => ({ status: 'passed', message });

/** A probe that throws has failed. Bad usage and signals are not findings, and end the command. */
export async function check(name: Diagnosis['name'], probe: () => Promise<ProbeResult>): Promise<Diagnosis> {
  try {
    return { name, ...(await probe()) };
  } catch (error) {
    if (error instanceof UsageError || error instanceof Interrupted) throw error;
    return { name, status: 'failed', message: messageOf(error) };
  }
}
