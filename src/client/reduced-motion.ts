let query: MediaQueryList | undefined;

/** Asked once, when a motion begins. Svelte's own, which follows changes, costs a kilobyte. */
export const isMotionUnwelcome = (): boolean =>
  (query ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
