import type { ProblemBody } from '#functions/shared/contract.ts';

/** The server understood the call and said no. Sending it again would not help. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: ProblemBody['code'];
  readonly opensAt?: string;

  constructor({ detail, status, code, opensAt }: ProblemBody) {
    super(detail);
    this.status = status;
    this.code = code;
    this.opensAt = opensAt;
  }
}

/** No usable answer came. Every call of the API is safe to send again. */
export class Outage extends Error {
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(response?: Response) {
    super(
      response?.status === 429
        ? 'Too many calls, or too many wrong codes, have come from this network. Wait a minute.'
        : "The server can't be reached.",
    );
    this.retryAfterMs = Number(response?.headers.get('Retry-After')) * 1000 || 0;
  }
}
