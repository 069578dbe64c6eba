import { OpenAPIHono, type z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { ProblemBody } from '../contract/common.ts';
import { Problem, PROBLEMS, type ProblemCode } from '../problem.ts';

export const API_ROOT = '/api/v1';

export interface ApiEnv {
  Bindings: Env;
  /** The body of the one call that takes a file. */
  Variables: { file: ArrayBuffer };
}

export function createRouter(): OpenAPIHono<ApiEnv> {
  return new OpenAPIHono<ApiEnv>({
    defaultHook(result) {
      if (result.success) return;
      throw refusal(result.target === 'json' ? 'invalid_body' : 'invalid_parameter', result.error);
    },
  });
}

export function bearerOf(c: Context): string | undefined {
  return /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
}

/** The contract words each message to follow its field's name. */
export function refusal(code: ProblemCode, error: z.ZodError): Problem {
  const faults = error.issues.map(
    ({ path, message }) => `${path.join('.') || 'The body'} ${message}.`,
  );
  return new Problem(code, faults.join(' '));
}

interface JsonContent<Shape> {
  description: string;
  content: { 'application/json': { schema: Shape } };
}

export function json<Shape extends z.ZodType>(
  schema: Shape,
  description: string,
): JsonContent<Shape> {
  return { description, content: { 'application/json': { schema } } };
}

type ProblemStatus = (typeof PROBLEMS)[ProblemCode]['status'];
type ProblemResponses = Record<ProblemStatus, { description: string }>;

/** The OpenAPI responses for the problems that a call can have, grouped by status. */
export function problems(...codes: ProblemCode[]): ProblemResponses {
  const groups = Map.groupBy(codes, (code) => PROBLEMS[code].status);
  const responses = Array.from(groups, ([status, group]) => [
    status,
    {
      description: group.map((code) => `\`${code}\`: ${PROBLEMS[code].title}.`).join('\n\n'),
      content: { 'application/problem+json': { schema: ProblemBody } },
    },
  ]);
  return Object.fromEntries(responses) as ProblemResponses;
}
