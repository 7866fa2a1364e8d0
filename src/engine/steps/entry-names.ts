import { describeName, fits } from '../../language/matcher.js';
import type { Name } from '../../language/model.js';
import { Halt } from '../halt.js';
import { asRead, listNames } from '../sight/control-names.js';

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
