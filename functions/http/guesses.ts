/**
 * Stops an address from sweeping room codes or passes. Refusing only its misses would still show it the hits,
 * and a rate limiter can't be asked without counting. So each isolate remembers who went over the
 * limit, and until that lapses a room is found for them only with a member's token.
 */
import type { MiddlewareHandler } from 'hono';
import type { ProblemCode } from '../shared/problem-codes.ts';
import { Problem } from '../shared/problem.ts';
import { addressOf } from './address.ts';
import { isWithinLimit, PERIOD_SECONDS, tooManyCalls } from './rate-limits.ts';
import type { ApiEnv } from './router.ts';

const MISSES: ProblemCode[] = ['room_not_found', 'wrong_pass'];
/** In the order in which they lapse. */
const barredUntil = new Map<string, number>();

function forgetLapsed(now: number): void {
  for (const [address, until] of barredUntil) {
    if (until > now) return;
    barredUntil.delete(address);
  }
}

export const limitGuesses: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const address = addressOf(c);
  forgetLapsed(Date.now());
  c.set('hasGuessed', barredUntil.has(address));
  await next();
  if (!(c.error instanceof Problem) || !MISSES.includes(c.error.code)) return;
  if (!barredUntil.has(address)) {
    if (await isWithinLimit(c.env.UNKNOWN_ROOMS, address)) return;
    barredUntil.set(address, Date.now() + PERIOD_SECONDS * 1000);
  }
  throw tooManyCalls('with wrong codes from your address');
};
