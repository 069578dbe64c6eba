/** Runs work on a user's input. The engine's refusal of it comes back as a sentence to show. */
export function attempt<Value>(work: () => Value): { value?: Value; fault: string } {
  try {
    return { value: work(), fault: '' };
  } catch (error) {
    if (error instanceof RangeError) return { fault: error.message };
    throw error;
  }
}
