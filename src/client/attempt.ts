import { InputError } from '#engine/typed-text.ts';

/** Runs work on a user's input. An InputError comes back as a sentence to show. */
export function attempt<Value>(work: () => Value): { value?: Value; fault: string } {
  try {
    return { value: work(), fault: '' };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}
