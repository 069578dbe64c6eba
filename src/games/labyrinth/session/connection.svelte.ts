import { Refusal } from '#client/api-errors.ts';
import { retryUntilAnswered } from '#client/retry.ts';

/** How long the player waits for the server before being offered to go on without it. */
const LONG_OUTAGE_MS = 6000;
/** An answer slower than this is worth a word, even though nothing has failed yet. */
const SLOW_ANSWER_MS = 2500;

export type Trouble =
  { kind: 'retrying' | 'long-outage' } | { kind: 'refused'; detail: string; code: Refusal['code'] };

/** Sees one call at a time through to its answer, and says what is holding it up. */
export class Connection {
  trouble = $state.raw<Trouble>();
  private current?: AbortController;

  /** Gives nothing if the call was refused, cancelled, or replaced by a later one. */
  async send<Answer>(call: () => Promise<Answer>): Promise<Answer | undefined> {
    this.cancel();
    const { signal } = (this.current = new AbortController());
    const report = (trouble: Trouble | undefined): void => {
      if (!signal.aborted) this.trouble = trouble;
    };
    const reportRetry = (): void => report(this.trouble ?? { kind: 'retrying' });
    const timers = [
      setTimeout(reportRetry, SLOW_ANSWER_MS),
      setTimeout(report, LONG_OUTAGE_MS, { kind: 'long-outage' }),
    ];
    try {
      const answer = await retryUntilAnswered(call, signal, reportRetry);
      report(undefined);
      return answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!(error instanceof Refusal)) throw error;
      report({ kind: 'refused', detail: error.message, code: error.code });
      return undefined;
    } finally {
      for (const timer of timers) clearTimeout(timer);
    }
  }

  cancel(): void {
    this.current?.abort();
    this.trouble = undefined;
  }
}
