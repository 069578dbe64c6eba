import { msUntilTomorrow } from './calendar.ts';
import type { ProblemBody } from './contract.ts';
import type { ProblemCode } from './problem-codes.ts';

/** An error whose message is meant for the caller. */
export class Problem extends Error {
  readonly code: ProblemCode;
  /** Further members of the answer. */
  readonly members: Omit<ProblemBody, 'title' | 'status' | 'code' | 'detail'>;
  retryAfterSeconds?: number;

  constructor(code: ProblemCode, detail: string, members: Problem['members'] = {}) {
    super(detail);
    this.code = code;
    this.members = members;
  }

  retryAfter(seconds: number): this {
    this.retryAfterSeconds = seconds;
    return this;
  }
}

export function capacityProblem(detail: string, now: number): Problem {
  return new Problem('daily_capacity', detail).retryAfter(Math.ceil(msUntilTomorrow(now) / 1000));
}
