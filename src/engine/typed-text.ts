const QUOTED_LENGTH = 24;

/** What a user gave is not allowed. Unlike any other RangeError, its message is meant for them. */
export class InputError extends RangeError {
  readonly code: string = 'invalid_input';
}

/** A plain decimal number as people type it, with a point or a comma. NaN for anything else, and an InputError where the comma may be either kind. */
export function readDecimal(text: string): number {
  // NFKC turns the full-width digits of an East Asian keyboard into ordinary ones.
  const plain = text
    .normalize('NFKC')
    .trim()
    // Nobody writes 1,000 to mean one.
    .replace(/^(\d{1,3}),000$/, '$1000');
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) {
    const [whole, decimal] = ['', '.'].map((mark) => Number(plain.replace(',', mark)));
    throw new InputError(`"${plain}" could be ${whole} or ${decimal}. Write it with no comma.`);
  }
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(plain) ? Number(plain.replace(',', '.')) : NaN;
}

/** An error that says what is allowed and what was given, short and safe to print in a terminal. */
export function refusal(allowed: string, given: unknown): InputError {
  const characters = Array.from(String(given).slice(0, 1000).trim().replace(/\p{C}/gu, '?'));
  if (characters.length === 0) return new InputError(`${allowed}.`);
  const rest = characters.length > QUOTED_LENGTH ? '…' : '';
  return new InputError(`${allowed}, not "${characters.slice(0, QUOTED_LENGTH).join('')}${rest}".`);
}

/** The numbers that some input may be, with the sentence that says so. */
export interface NumberRule {
  /** Returns the number, or throws an InputError that says what is allowed. */
  check: (value: number) => number;
  /** The same for typed text. */
  read: (text: string) => number;
}

export function numberRule(allowed: string, accepts: (value: number) => boolean): NumberRule {
  const pass = (value: number, given: unknown): number => {
    if (typeof value !== 'number' || !accepts(value)) throw refusal(allowed, given);
    return value;
  };
  return { check: (value) => pass(value, value), read: (text) => pass(readDecimal(text), text) };
}

export function wholeNumberRule(subject: string, min: number, max: number): NumberRule {
  const allowed = `${subject} is a whole number from ${min} to ${max}`;
  return numberRule(allowed, (value) => Number.isInteger(value) && value >= min && value <= max);
}
