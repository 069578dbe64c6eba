/** What a player's name may be, for the pages and the server alike. */
export const MAX_NAME_LENGTH = 20;
export const MAX_NAME_BYTES = 160;

const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}\p{Surrogate}\u{FFF9}-\u{FFFB}]/u;
const DIRECTION_OVERRIDE = /[\u{202A}-\u{202E}\u{2066}-\u{2069}]/u;
/** Joiners and selectors belong in emoji and in many scripts, so they are allowed, and skipped in checks. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** The last three are the blank braille pattern, the object placeholder and the null notehead. */
const BLANK = /^[\p{White_Space}\p{Mark}\u{2800}\u{FFFC}\u{1D159}]*$/u;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

export const tidyName = (text: string): string => text.trim().normalize('NFC');
export const visiblePartOf = (name: string): string => name.replace(INVISIBLE, '');

/** What is wrong with a tidied name, if anything. */
export function nameFault(name: string, maxLength = MAX_NAME_LENGTH): string | undefined {
  const lengthRule = `A name has 1 to ${maxLength} characters`;
  // Bytes first: that bounds the work of every later check.
  if (new TextEncoder().encode(name).length > MAX_NAME_BYTES) {
    return `${lengthRule} in at most ${MAX_NAME_BYTES} bytes, and this is longer.`;
  }
  const length = Array.from(graphemes.segment(name)).length;
  if (length < 1 || length > maxLength) return `${lengthRule}, and this has ${length}.`;
  if (CONTROL.test(name)) return "A name can't hold a control character or a line break.";
  if (DIRECTION_OVERRIDE.test(name)) return "A name can't override the direction of text.";
  if (BLANK.test(visiblePartOf(name)))
    return 'A name needs at least one character that can be seen.';
  return undefined;
}
