import { OpenAPIHono, type z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { connect } from '../db/d1.ts';
import type { Database } from '../db/database.ts';
import { ProblemBody } from '../shared/contract.ts';
import { PROBLEMS, type ProblemCode } from '../shared/problem-codes.ts';
import { Problem } from '../shared/problem.ts';

export const API_ROOT = '/api/v1';

export interface ApiEnv {
  Bindings: Env;
  Variables: {
    /** The body of the one call that takes a file. */
    file: ArrayBuffer;
    /** Whether the caller's address has lately tried too many unknown room codes. */
    hasGuessed: boolean;
  };
}

export function createRouter(): OpenAPIHono<ApiEnv> {
  return new OpenAPIHono<ApiEnv>({
    defaultHook(result) {
      if (result.success) return;
      throw validationProblem(
        result.target === 'json' ? 'invalid_body' : 'invalid_parameter',
        result.error,
      );
    },
  });
}

/** For a route to hand to its service. */
export function databaseOf(c: Context<ApiEnv>): Database {
  return connect(c.env.DB);
}

export function bearerOf(c: Context): string | undefined {
  return /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
}

/** A contract's messages begin "must be…", and each is put after its field's name. */
export function validationProblem(code: ProblemCode, error: z.ZodError): Problem {
  // A parameter that may be repeated is a list only to us, so its index is no part of its name.
  const nameOf = (path: PropertyKey[]): string =>
    path.slice(0, code === 'invalid_parameter' ? 1 : undefined).join('.') || 'The body';
  const faults = error.issues.map(({ path, message }) => `${nameOf(path)} ${message}.`);
  return new Problem(code, [...new Set(faults)].join(' '));
}

export function jsonContent<Shape extends z.ZodType>(
  schema: Shape,
  description: string,
): { description: string; content: { 'application/json': { schema: Shape } } } {
  return { description, content: { 'application/json': { schema } } };
}

export const BODY_PROBLEMS = ['invalid_json', 'invalid_body', 'body_too_large'] as const;

type ProblemStatus = (typeof PROBLEMS)[ProblemCode]['status'];
type ProblemResponses = Record<ProblemStatus, { description: string }>;

/** The OpenAPI responses for the problems that a call can have, grouped by status. */
export function problemResponses(...codes: ProblemCode[]): ProblemResponses {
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
