/**
 * The free plan gives a Worker 10 ms of CPU a request, and a Durable Object 30 s. So a route tells
 * its work beforehand, and a request that needs too much is answered by an object.
 */
import type { Context } from 'hono';
import { rateKeyOf } from '../shared/secrets.ts';
import { WORKER_BUDGET } from '../shared/vocabulary.ts';
import { addressOf } from './address.ts';
import { isWithinLimit, tooManyCalls } from './rate-limits.ts';
import type { ApiEnv } from './router.ts';

/** What a route that calls `withinBudget` can answer besides its own problems. */
export const EXPENSIVE_PROBLEMS = ['rate_limited', 'daily_capacity', 'spending_limit'] as const;

/** Each address has its own, so that nobody waits behind a stranger's mazes. It stores nothing. */
export async function overflowFor(env: Env, address: string): Promise<DurableObjectStub> {
  return env.OVERFLOW.getByName(await rateKeyOf(address));
}

/**
 * Gives `answer()` here if the work is small. Otherwise the object gets the same request and runs
 * the same route, and the edge keeps its answer if that is public. It is for a GET or a posted
 * file whose answer depends on no header but `Content-Type`.
 */
export async function withinBudget<Answer extends Response>(
  c: Context<ApiEnv>,
  work: number,
  answer: () => Answer | Promise<Answer>,
): Promise<Answer> {
  if (work <= WORKER_BUDGET || c.env.IS_OVERFLOW) return answer();
  const fetched = await forward(c);
  // A copy, since a fetched answer's headers can't be added to.
  return new Response(fetched.body, fetched) as Answer;
}

async function forward(c: Context<ApiEnv>): Promise<Response> {
  const { url, method } = c.req;
  const isPost = method === 'POST';
  const kept = isPost ? undefined : await caches.default.match(url);
  if (kept) return kept;

  const address = addressOf(c);
  if (!(await isWithinLimit(c.env.EXPENSIVE_CALLS, address))) {
    throw tooManyCalls('that take much work from your address');
  }
  const headers = { 'Content-Type': c.req.header('Content-Type') ?? '' };
  const overflow = await overflowFor(c.env, address);
  const answer = await overflow.fetch(url, isPost ? { method, headers, body: c.var.file } : {});
  if (answer.headers.get('Cache-Control')?.startsWith('public')) {
    await caches.default.put(url, answer.clone());
  }
  return answer;
}
