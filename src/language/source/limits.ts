import { formatCount } from '../../system/counting.js';

export const MAX_FILE_BYTES = 2 * 2 ** 20;
export const DEFAULT_MAX_DEPTH = 200;
export const MAX_STEPS = 100_000;
/** Within the size limit, only very short values come to more, and just reading them would take seconds. */
export const MAX_WRITTEN_VALUES = 500_000;
/** These two count with aliases expanded. */
export const MAX_VALUES = 1_500_000;
export const MAX_CHARS = 32 * 2 ** 20;

const FLATTEN = 'Move inner ones into "commands", or raise SIGHTLOOP_MAX_DEPTH.';

export class LimitError extends Error {
  constructor(
    message: string,
    readonly offset = 0,
  ) {
    super(message);
  }
}

/** Each block is a mapping in a list, and the conditions of the innermost need room too. */
export function maxNesting(maxDepth: number): number {
  return 2 * maxDepth + 400;
}

export function tooManySteps(): LimitError {
  return new LimitError(
    `the file has over ${formatCount(MAX_STEPS)} steps once aliases are expanded. Use loops and "commands", or split it.`,
  );
}

export function tooManyValues(): LimitError {
  return new LimitError(`the file has over ${formatCount(MAX_WRITTEN_VALUES)} values. Split it.`);
}

export function tooLargeExpanded(): LimitError {
  return new LimitError(
    `the file has over ${formatCount(MAX_VALUES)} values or ${MAX_CHARS / 2 ** 20} MiB of text once aliases are expanded. Use "vars" and "commands", or split it.`,
  );
}

export function tooDeep(maxDepth: number, offset = 0): LimitError {
  return new LimitError(`blocks are nested over ${maxDepth} deep. ${FLATTEN}`, offset);
}

export function stackOverflow(): LimitError {
  return new LimitError(`blocks are nested too deeply for the parser. ${FLATTEN}`);
}
