/** A stopwatch as plain data, so that it can be saved. Times are `Date.now()` values. */
export interface Clock {
  readonly bankedMs: number;
  /** When it was last set going, or null while it stands. */
  readonly since: number | null;
}

export function elapsedMs({ bankedMs, since }: Clock, now: number): number {
  return since === null ? bankedMs : bankedMs + Math.max(0, now - since);
}

export function stopped(clock: Clock, now: number): Clock {
  return { bankedMs: elapsedMs(clock, now), since: null };
}

export function running(clock: Clock, now: number): Clock {
  return { bankedMs: elapsedMs(clock, now), since: now };
}
