import { decodeText, EncodingError } from '../../system/decode-text.js';

/** Windows PowerShell writes UTF-16 when it empties or trims a log. No UTF-8 text has these bytes. */
export function startsAsUtf16([first]: Uint8Array): boolean {
  return first === 0xff || first === 0xfe;
}

/** The text of a log in UTF-16, to which lines in UTF-8 cannot be added. `undefined` for any other log. */
export function utf16LogText(bytes: Uint8Array): string | undefined {
  try {
    const text = startsAsUtf16(bytes) ? decodeText(bytes) : undefined;
    // Lines that something has already added in UTF-8 would come out as nonsense.
    return text?.split('\n').every((line) => /^\s*(\{|$)/.test(line)) ? text : undefined;
  } catch (error) {
    if (error instanceof EncodingError) return undefined;
    throw error;
  }
}
