import { createRoute } from '@hono/zod-openapi';
import type { Context } from 'hono';
import {
  CreatedBody,
  CreateRequest,
  FinishRequest,
  RecordedBody,
  RecordRequest,
  ResultBody,
  RunBody,
  RunLevelParams,
  RunParams,
  StartedBody,
} from './contract.ts';
import type { RunCall } from './access.ts';
import { createRun, eraseRun, finishLevel, readRun, recordRun, startLevel } from './service.ts';
import type { Budget } from '../budgets/service.ts';
import { addressOf } from '../http/address.ts';
import { limitByAddress, limitByRun } from '../http/rate-limits.ts';
import {
  API_ROOT,
  bearerOf,
  BODY_PROBLEMS,
  createRouter,
  databaseOf,
  jsonContent,
  problemResponses,
  type ApiEnv,
} from '../http/router.ts';
import { mazeMakerOf } from '../today/mazes.ts';
import { turnstileOf } from '../turnstile/service.ts';

const RUN_PROBLEMS = [
  'missing_token',
  'wrong_token',
  'run_not_found',
  'rate_limited',
  'database_unavailable',
  'daily_capacity',
] as const;
const LEVEL_PROBLEMS = [
  ...RUN_PROBLEMS,
  'invalid_parameter',
  'level_out_of_order',
  'run_recorded',
] as const;
const onOwnRun = { tags: ['Runs'], security: [{ runToken: [] }] };
// By run first, so that one page stuck in a loop doesn't use up its whole class's calls.
const levelLimits = [limitByRun, limitByAddress('ADDRESS_LEVEL_CALLS')];

function callOf(c: Context<ApiEnv>, id: string): RunCall {
  return { db: databaseOf(c), id, token: bearerOf(c), now: Date.now() };
}

export const runRoutes = createRouter();

runRoutes.openAPIRegistry.registerComponent('securitySchemes', 'runToken', {
  type: 'http',
  scheme: 'bearer',
  description: 'The `token` that creating the run gave.',
});

runRoutes.openapi(
  createRoute({
    method: 'post',
    path: '/runs',
    operationId: 'createRun',
    middleware: limitByAddress('NEW_RUNS'),
    tags: ['Runs'],
    summary: 'Create a run',
    request: { body: jsonContent(CreateRequest, 'Every field is optional.') },
    responses: {
      201: jsonContent(CreatedBody, 'The run, and the token for every call on it.'),
      ...problemResponses(
        ...BODY_PROBLEMS,
        'rate_limited',
        'database_unavailable',
        'daily_capacity',
      ),
    },
  }),
  async (c) => {
    const request = c.req.valid('json');
    const budget: Budget = {
      of: 'ranked runs',
      perDay: Number(c.env.RUNS_PER_DAY),
      perAddress: Number(c.env.ADDRESS_RUNS_PER_DAY),
      forBots: request.bot ? Number(c.env.BOT_RUNS_PER_DAY) : undefined,
    };
    const [db, make] = [databaseOf(c), mazeMakerOf(c.env)];
    const run = await createRun(db, request, budget, addressOf(c), Date.now(), make);
    return c.json(run, 201, { Location: `${API_ROOT}/runs/${run.id}` });
  },
);

runRoutes.openapi(
  createRoute({
    ...onOwnRun,
    method: 'post',
    path: '/runs/{id}/levels/{n}/start',
    operationId: 'startLevel',
    middleware: levelLimits,
    summary: "Get a level's maze and start its clock",
    request: { params: RunLevelParams },
    responses: {
      200: jsonContent(StartedBody, 'The level. Calling again never resets its clock.'),
      ...problemResponses(...LEVEL_PROBLEMS, 'level_finished'),
    },
  }),
  async (c) => {
    const { id, n } = c.req.valid('param');
    return c.json(await startLevel(callOf(c, id), n), 200);
  },
);

runRoutes.openapi(
  createRoute({
    ...onOwnRun,
    method: 'post',
    path: '/runs/{id}/levels/{n}/finish',
    operationId: 'finishLevel',
    middleware: levelLimits,
    summary: "Hand in a level's moves, or give it up",
    request: {
      params: RunLevelParams,
      body: { ...jsonContent(FinishRequest, 'Either `moves` or `giveUp: true`.'), required: true },
    },
    responses: {
      200: jsonContent(ResultBody, 'The result. Calling again gives the first one.'),
      ...problemResponses(
        ...LEVEL_PROBLEMS,
        ...BODY_PROBLEMS,
        'level_not_started',
        'illegal_moves',
        'too_many_moves',
      ),
    },
  }),
  async (c) => {
    const { id, n } = c.req.valid('param');
    return c.json(await finishLevel(callOf(c, id), n, c.req.valid('json')), 200);
  },
);

runRoutes.openapi(
  createRoute({
    ...onOwnRun,
    method: 'post',
    path: '/runs/{id}/record',
    operationId: 'recordRun',
    middleware: limitByAddress('NEW_RECORDS'),
    summary: 'End the run and enter it on its boards',
    request: {
      params: RunParams,
      body: { ...jsonContent(RecordRequest, 'The name to show.'), required: true },
    },
    responses: {
      201: jsonContent(RecordedBody, 'The record. Calling again gives the first one.'),
      ...problemResponses(...RUN_PROBLEMS, ...BODY_PROBLEMS, 'no_points', 'invalid_name'),
    },
  }),
  async (c) => {
    const call = callOf(c, c.req.valid('param').id);
    return c.json(await recordRun(call, c.req.valid('json'), turnstileOf(c.env)), 201);
  },
);

runRoutes.openapi(
  createRoute({
    ...onOwnRun,
    security: [...onOwnRun.security, {}],
    method: 'get',
    path: '/runs/{id}',
    operationId: 'getRun',
    middleware: limitByAddress('READS'),
    summary: 'Read a run, to resume or to replay it',
    description:
      "A recorded run needs no token; a daily one needs it until the day's board closes.",
    request: { params: RunParams },
    responses: { 200: jsonContent(RunBody, 'The run.'), ...problemResponses(...RUN_PROBLEMS) },
  }),
  async (c) => c.json(await readRun(callOf(c, c.req.valid('param').id)), 200),
);

runRoutes.openapi(
  createRoute({
    ...onOwnRun,
    method: 'delete',
    path: '/runs/{id}',
    operationId: 'deleteRun',
    middleware: limitByAddress('READS'),
    summary: 'Erase a run and its record',
    request: { params: RunParams },
    responses: { 204: { description: 'It is gone.' }, ...problemResponses(...RUN_PROBLEMS) },
  }),
  async (c) => {
    await eraseRun(callOf(c, c.req.valid('param').id));
    return c.body(null, 204);
  },
);
