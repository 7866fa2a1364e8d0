// The `snapshot` step, and where its baseline lies.
import path from 'node:path';
import { object } from '../system/schema.js';
import { lowerTarget, SEARCHES } from './conditions.js';
import { lowerRegion } from './places.js';
import { define, keysOf } from './definition.js';
import { atLeast, described, list, ref, text, type Ref, type Schema } from './schema/parts.js';
import type { Scope } from './scope.js';
import type { Field } from './source/field.js';
import type { Combination, Region, Searchable } from './terms.js';
import { quote, ValueError } from './values.js';

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]{0,59}$/u;

const mask: Schema<Ref<'region'> | Ref<'target'>> = {
  if: { type: 'object', not: { anyOf: keysOf(SEARCHES).map((key) => ({ required: [key] })) } },
  then: ref('region'),
  else: ref('target'),
};

export const snapshot = define({
  about: 'Waits until a part of the screen looks like the baseline of this name',
  value: text,
  options: object(
    {},
    {
      region: ref('region'),
      mask: list('a list of regions and targets', mask),
      maxDiffPixels: described('How many pixels may differ', atLeast(0)),
    },
  ),
  needs: ['display'],
  lower(value, options, scope) {
    const { dir, name: stem } = path.posix.parse(value.source.name);
    return {
      title: scope.template(value, baselineName),
      folder: path.join(value.source.folder, 'snapshots', stem),
      /** As shown to the user, like `Place.file`. */
      shownFolder: path.posix.join(dir, 'snapshots', stem),
      region: lowerRegion(options.get('region'), scope),
      masks: options.get('mask')?.items.flatMap((item) => lowerMask(item, scope) ?? []) ?? [],
      maxDiffPixels: options.get('maxDiffPixels')?.number ?? 0,
    };
  },
});

/** The name of a baseline's file. Throws a `ValueError` for a name that could not be one on every system. */
export function baselineName(name: string, combination?: Combination): string {
  if (NAME.test(name)) return `${name.normalize()}${combination?.fileLabel ?? ''}-${process.platform}.png`;
  throw new ValueError(
    `${quote(name)} cannot name a snapshot's file. Use up to 60 letters, digits, spaces, "_", "-" and ".", starting with a letter or digit.`,
  );
}

function lowerMask(item: Field, scope: Scope): Region | Searchable | undefined {
  const isRegion = item.isMapping
    ? !item.pick(keysOf(SEARCHES))
    : scope.definitions.regions.has(item.text ?? '');
  return isRegion ? lowerRegion(item, scope) : (lowerTarget(item, scope) as Searchable);
}
