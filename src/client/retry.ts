import { Outage } from './api.ts';

const FIRST_DELAY_MS = 250;
/** Short, because a level's clock runs on the server until its moves arrive. */
const MAX_DELAY_MS = 3000;

/** Repeats a call through any outage, until it is answered, refused, or `signal` aborts. */
export async function retryUntilAnswered<Answer>(
  call: () => Promise<Answer>,
  signal: AbortSignal,
  onOutage: () => void,
): Promise<Answer> {
  for (let delayMs = FIRST_DELAY_MS; ; delayMs = Math.min(2 * delayMs, MAX_DELAY_MS)) {
    try {
      const answer = await call();
      signal.throwIfAborted();
      return answer;
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof Outage)) throw error;
      onOutage();
      await pause(Math.max(delayMs, error.retryAfterMs));
      signal.throwIfAborted();
    }
  }
}

/** Ends early when the browser finds the network again. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      removeEventListener('online', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    addEventListener('online', end);
  });
}
