/** The rate limits. Their sizes are the operator's, in wrangler.toml. */
import type { Context, MiddlewareHandler } from 'hono';
import { Problem } from '../shared/problem.ts';
import { rateKeyOf } from '../shared/secrets.ts';
import { addressOf } from './address.ts';
import { bearerOf, type ApiEnv } from './router.ts';

/** The longest period that a limit can have. */
export const PERIOD_SECONDS = 60;

type Limit =
  | 'NEW_RUNS'
  | 'NEW_RECORDS'
  | 'READS'
  | 'LEVEL_CALLS'
  | 'ADDRESS_LEVEL_CALLS'
  | 'NEW_ROOMS'
  | 'ROOM_CALLS';

/** Counts a call. */
export async function isWithinLimit(limiter: RateLimit, caller: string): Promise<boolean> {
  const key = await rateKeyOf(caller);
  // A limiter that is down must not take the game down with it.
  const { success } = await limiter.limit({ key }).catch(() => ({ success: true }));
  return success;
}

export function tooManyCalls(source: string): Problem {
  const detail = `There were too many calls ${source}. Wait ${PERIOD_SECONDS} seconds.`;
  return new Problem('rate_limited', detail).retryAfter(PERIOD_SECONDS);
}

function limit(
  name: Limit,
  source: string,
  callerOf: (c: Context<ApiEnv>) => string,
): MiddlewareHandler<ApiEnv> {
  return async (c, next) => {
    if (await isWithinLimit(c.env[name], callerOf(c))) return next();
    throw tooManyCalls(source);
  };
}

export function limitByAddress(name: Exclude<Limit, 'LEVEL_CALLS'>): MiddlewareHandler<ApiEnv> {
  return limit(name, 'of this kind from your address', addressOf);
}

/** The token is part of the key, so that a stranger who knows the id can't use up a run's calls. */
export const limitByRun = limit(
  'LEVEL_CALLS',
  "on this run's levels",
  (c) => `${c.req.param('id') ?? ''} ${bearerOf(c) ?? ''}`,
);

export const limitByRoomPlayer = limit(
  'LEVEL_CALLS',
  "on this player's levels",
  (c) => `${c.req.param('code') ?? ''} ${bearerOf(c) ?? addressOf(c)}`,
);
