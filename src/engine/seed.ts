import { InputError } from './typed-text.ts';

export const MAX_SEED_LENGTH = 64;

/** Says why a text can't be a seed, or nothing when it can. */
export function seedFault(text: string): string | undefined {
  if (!text.isWellFormed()) return 'A seed must be text, and this holds half a character.';
  const length = Array.from(text.normalize('NFC')).length;
  if (length >= 1 && length <= MAX_SEED_LENGTH) return undefined;
  return `A seed has 1 to ${MAX_SEED_LENGTH} characters, and this has ${length}.`;
}

/** The seed in NFC, so that "é" gives one maze however a keyboard spelled it. */
export function normalizeSeed(text: string): string {
  if (typeof text !== 'string') throw new TypeError(`A seed must be text, not ${typeof text}.`);
  const fault = seedFault(text);
  if (fault) throw new InputError(fault);
  return text.normalize('NFC');
}
