/** A teacher's own text: how it is tidied, measured and compared. */

/** In letters, of which a Chinese, Japanese or Korean one or an emoji counts as two. */
export const OWN_LIMITS = {
  question: 60,
  answer: 20,
  item: 24,
  title: 60,
  instruction: 100,
  rows: 60,
  wrongAnswers: 5,
  /** Of a list in UTF-8, so that it fits in a link. */
  bytes: 4000,
} as const;

/** On one line, and without the marks that would control a terminal or turn the text around it. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200B\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Each with its accents. */
export function lettersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

export function isWide(letter: string): boolean {
  return /^[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFF01-\uFF60\u{1F000}-\u{3FFFF}]/u.test(
    letter,
  );
}

export function lengthOf(text: string): number {
  return lettersOf(text).reduce((sum, letter) => sum + (isWide(letter) ? 2 : 1), 0);
}

export function bytesOf(text: string): number {
  const whole = text.replace(/\p{Surrogate}/gu, '\uFFFD');
  return encodeURIComponent(whole).replace(/%../g, '.').length;
}

/** The same for "Paris" and "paris", and for 0.5, 0,5, 1/2, ½ and 50%. */
export function meaningOf(text: string): string {
  const plain = text
    .replace(/(\d)([¼-¾⅐-⅞])/, '$1 $2')
    // A power is no digit: 2³ is not 23.
    .replace(/[²³¹⁰-⁹]+/g, '^$&')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/⁄/g, '/');
  const [, sign, digits = '', percent] = /^([+-]?)([\d.,/ ]*\d) ?(%?)$/.exec(plain) ?? [];
  const value = (valueOf(digits) * (sign === '-' ? -1 : 1)) / (percent ? 100 : 1);
  return Number.isFinite(value) ? String(Number(value.toPrecision(15))) : plain;
}

/** For two texts that the teacher set against each other, where "Co" beside "CO" is meant. */
export function isSameAsTyped(one: string, other: string): boolean {
  const differsInCase = one !== other && one.toLowerCase() === other.toLowerCase();
  return !differsInCase && meaningOf(one) === meaningOf(other);
}

function valueOf(digits: string): number {
  const fraction = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/.exec(digits);
  if (fraction) return Number(fraction.at(1) ?? 0) + Number(fraction[2]) / Number(fraction[3]);
  const isGrouped = /^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(digits);
  return digits ? Number(isGrouped ? digits.replace(/[, ]/g, '') : digits.replace(',', '.')) : NaN;
}
