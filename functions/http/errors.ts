import type { Context } from 'hono';
import { routePath } from 'hono/route';
import type { ProblemBody } from '../shared/contract.ts';
import { DatabaseError } from '../db/database.ts';
import { PROBLEMS } from '../shared/problem-codes.ts';
import { capacityProblem, Problem } from '../shared/problem.ts';

const RETRY_AFTER_SECONDS = 2;
const RETRY_WHEN_FULL_SECONDS = 600;

export function answerError(error: Error, c: Context): Response {
  const problem = error instanceof Problem ? error : report(error, c);
  const { code, message, members, retryAfterSeconds } = problem;
  const { status, title } = PROBLEMS[code];
  if (status === 401) c.header('WWW-Authenticate', 'Bearer');
  if (retryAfterSeconds) c.header('Retry-After', String(retryAfterSeconds));
  const body: ProblemBody = { title, status, code, detail: message, ...members };
  return c.json(body, status, { 'Content-Type': 'application/problem+json' });
}

function problemOf(error: Error): Problem {
  if (error.message.includes("account's spending cap")) {
    const detail =
      'The site has reached the spending limit that its operator set. This call is back once that is raised, or in the next billing period.';
    return new Problem('spending_limit', detail).retryAfter(RETRY_WHEN_FULL_SECONDS);
  }
  if (error.message.includes('Durable Objects free tier')) {
    const detail =
      "The site has used up today's allowance for rooms and for expensive calls. It is back at midnight UTC.";
    return capacityProblem(detail, Date.now());
  }
  if (!(error instanceof DatabaseError)) {
    return new Problem('internal_error', 'The server has a fault. The call is safe to send again.');
  }
  if (error.isOverDailyLimit) {
    const detail = "The site has used up today's database allowance. It is back at midnight UTC.";
    return capacityProblem(detail, Date.now());
  }
  if (error.isFull) {
    const detail = "The site's database is full, until its operator makes room.";
    return new Problem('database_unavailable', detail).retryAfter(RETRY_WHEN_FULL_SECONDS);
  }
  const detail = 'The database did not answer. Send the same call again.';
  return new Problem('database_unavailable', detail).retryAfter(RETRY_AFTER_SECONDS);
}

/** Logs an unexpected error for the operator, and gives the caller none of its insides. */
function report(error: Error, c: Context): Problem {
  const problem = problemOf(error);
  // The route's pattern, since the address itself holds what the caller typed.
  const route = `${c.req.method} ${routePath(c, -1)}`;
  console.error(JSON.stringify({ code: problem.code, route, error: error.stack }));
  return problem;
}
