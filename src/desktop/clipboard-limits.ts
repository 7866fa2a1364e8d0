import type { NoAnswer } from './no-answer.js';

const MAX_MIB = 16;

export const MAX_CLIPBOARD_BYTES = MAX_MIB * 2 ** 20;
export const TOO_LONG: NoAnswer = { why: `its text is over the limit of ${MAX_MIB} MiB` };
export const SILENT_OWNER: NoAnswer = { why: 'the program that holds it does not answer' };
