import { createHash } from 'node:crypto';
import type { Check } from '../github/forge.js';

const HARMLESS = ['success', 'neutral', 'skipped', 'pending'];

export type Verdict =
  | { readonly kind: 'failed' | 'pending'; readonly names: string }
  /** `fingerprint` changes when a check is added or run again. */
  | { readonly kind: 'passed'; readonly fingerprint: string };

/** Those in `required` must exist and be `success`. Of the rest, none may be pending or failed. */
export function judgeChecks(checks: readonly Check[], required: readonly string[]): Verdict {
  const failed = checks.filter(({ name, result }) =>
    required.includes(name) ? result !== 'success' && result !== 'pending' : !HARMLESS.includes(result),
  );
  if (failed.length > 0) {
    return { kind: 'failed', names: failed.map(({ name, result }) => `${name} (${result})`).join(', ') };
  }
  const awaited = [
    ...checks.filter(({ result }) => result === 'pending').map(({ name }) => name),
    ...required.filter((name) => !checks.some((check) => check.name === name)),
  ];
  if (awaited.length > 0) return { kind: 'pending', names: awaited.join(', ') };
  if (checks.length === 0) return { kind: 'pending', names: 'none has been reported' };
  const all = checks.map(({ id, name }) => `${id} ${name}`).sort();
  return {
    kind: 'passed',
    fingerprint: createHash('sha256').update(all.join('\n')).digest('hex').slice(0, 16),
  };
}
