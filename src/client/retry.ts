import { Outage } from './api-errors.ts';
import { clamp } from './clamp.ts';

const FIRST_DELAY_MS = 250;
/** Short, because a level's clock runs on the server until its moves arrive. */
const EARLY_DELAY_MS = 3000;
const LONGEST_DELAY_MS = 300_000;

/** A tenth of the wait so far, so that a tab left open all day asks seldom and is never much late. */
export function backOffMs(waitedMs: number, leastMs: number, mostMs: number): number {
  return clamp(waitedMs / 10, leastMs, mostMs);
}

/** Repeats a call through any outage, until it is answered, refused, or `signal` aborts. */
export async function retryUntilAnswered<Answer>(
  call: () => Promise<Answer>,
  signal: AbortSignal,
  onOutage?: () => void,
): Promise<Answer> {
  const startedAt = Date.now();
  for (let leastMs = FIRST_DELAY_MS; ; leastMs = Math.min(2 * leastMs, EARLY_DELAY_MS)) {
    try {
      const answer = await call();
      signal.throwIfAborted();
      return answer;
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof Outage)) throw error;
      onOutage?.();
      const delayMs = backOffMs(Date.now() - startedAt, leastMs, LONGEST_DELAY_MS);
      await pause(Math.max(delayMs, error.retryAfterMs));
      signal.throwIfAborted();
    }
  }
}

/** Ends early when the browser finds the network again, or the player comes back to the page. */
function pause(ms: number): Promise<void> {
  const events = ['online', 'focus'];
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      for (const event of events) removeEventListener(event, end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    for (const event of events) addEventListener(event, end);
  });
}
