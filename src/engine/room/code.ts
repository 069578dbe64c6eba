/** No two of these look alike from the back of a classroom, and with one vowel they spell few words. */
const CODE_CHARACTERS = 'ABCDFHJKMNPQRTVWXY2345679';
export const CODE_LENGTH = 6;

/** The code that some random bytes stand for. A pass has the same form. */
export function codeFrom(bytes: Uint8Array): string {
  const characterOf = (byte: number): string => CODE_CHARACTERS[byte % CODE_CHARACTERS.length];
  return Array.from(bytes.subarray(0, CODE_LENGTH), characterOf).join('');
}

/** A code as it was typed: in any case, with any spaces or hyphens. Nothing if it can't be one. */
export function readCode(text: string): string | undefined {
  const code = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  const isCode =
    code.length === CODE_LENGTH && Array.from(code).every((one) => CODE_CHARACTERS.includes(one));
  return isCode ? code : undefined;
}
