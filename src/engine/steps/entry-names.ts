import { describeName, fits } from '../../language/matcher.js';
import type { Name } from '../../language/model.js';
import { quote } from '../../language/values.js';
import type { Box } from '../../vision/geometry.js';
import type { Evidence } from '../events.js';
import { Halt, Miss } from '../halt.js';
import { asRead, listNames, nearestName } from '../sight/control-names.js';
import type { View } from '../sight/view.js';
import { missAt } from './field.js';

/** The name that a matcher stands for among the entries of a menu or a list, if any. Plain text stands for itself. */
export function spelledOut(wanted: Name, names: Iterable<string>): string | undefined {
  if (typeof wanted === 'string') return wanted;
  const fitting = [...new Set(names)].filter(
    (name) => asRead(name) !== '' && (fits(name, wanted) || fits(asRead(name), wanted)),
  );
  if (fitting.length <= 1) return fitting[0];
  throw new Halt(
    'AMBIGUOUS_TARGET',
    `there is more than one entry ${describeName(wanted)}: ${listNames(fitting)}`,
  );
}

/** @param holder The menu or the list, in words. */
export async function missAmong(
  entries: readonly string[],
  wanted: Name,
  noun: string,
  holder: string,
  box: Box,
  view: View,
): Promise<Miss> {
  const subject = `${noun} ${describeName(wanted)}`;
  const [complaint, detail] = [`${subject} did not appear in ${holder}`, `there are ${listNames(entries)}`];
  const shown = await (await missAt(box, view, complaint, detail, subject)).evidence?.();
  const evidence = (): Promise<Evidence> => {
    const nearest = typeof wanted === 'string' ? nearestName(wanted, entries) : undefined;
    const found = nearest === undefined ? detail : `the nearest is ${quote(nearest)}`;
    return Promise.resolve({ ...shown, entries, found });
  };
  return new Miss(complaint, { detail, evidence });
}
