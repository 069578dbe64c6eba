import { createRoute } from '@hono/zod-openapi';
import { limitByRoomPlayer } from '../http/rate-limits.ts';
import { BODY_PROBLEMS, createRouter, jsonContent, problemResponses } from '../http/router.ts';
import { FinishRequest, ResultBody, StartedBody } from '../runs/contract.ts';
import { AttemptBody, ReviewBody, RoomBody, RoundLevelParams, RoundParams } from './contract.ts';
import { asHost, asPlayer, MEMBER_PROBLEMS, onRoom, ROOM_PROBLEMS, visitOf } from './routes.ts';
import { callRoom } from './service.ts';

const ROUND_PROBLEMS = ['invalid_parameter', 'round_not_started'] as const;
const LEVEL_PROBLEMS = [
  ...MEMBER_PROBLEMS,
  ...ROUND_PROBLEMS,
  'round_finished',
  'level_out_of_order',
] as const;
// By player first, so that one page stuck in a loop doesn't use up its whole class's calls.
const onLevel = { ...asPlayer, middleware: [limitByRoomPlayer, ...asPlayer.middleware] };

export const roundRoutes = createRouter();

roundRoutes.openapi(
  createRoute({
    ...asHost,
    method: 'put',
    path: '/rooms/{code}/rounds/{r}',
    operationId: 'startRound',
    summary: 'Start a round, counted from 1',
    request: { params: RoundParams },
    responses: {
      200: jsonContent(RoomBody, 'The room. Calling again starts nothing.'),
      ...problemResponses(
        ...MEMBER_PROBLEMS,
        'invalid_parameter',
        'round_out_of_order',
        'round_not_finished',
      ),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'startRound', c.req.valid('param').r), 200),
);

roundRoutes.openapi(
  createRoute({
    ...asHost,
    method: 'post',
    path: '/rooms/{code}/rounds/{r}/end',
    operationId: 'endRound',
    summary: 'End a round now',
    request: { params: RoundParams },
    responses: {
      200: jsonContent(RoomBody, 'The room. A level that was still open has no result.'),
      ...problemResponses(...MEMBER_PROBLEMS, ...ROUND_PROBLEMS),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'endRound', c.req.valid('param').r), 200),
);

roundRoutes.openapi(
  createRoute({
    ...onRoom,
    method: 'get',
    path: '/rooms/{code}/rounds/{r}',
    operationId: 'getRound',
    summary: "Read a finished round's mazes, and the routes taken",
    request: { params: RoundParams },
    responses: {
      200: jsonContent(ReviewBody, 'The round.'),
      ...problemResponses(...ROOM_PROBLEMS, ...ROUND_PROBLEMS, 'round_not_finished'),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'reviewRound', c.req.valid('param').r), 200),
);

roundRoutes.openapi(
  createRoute({
    ...asPlayer,
    method: 'get',
    path: '/rooms/{code}/rounds/{r}/attempt',
    operationId: 'getRoomAttempt',
    summary: 'Read your own results in a round, to resume it',
    request: { params: RoundParams },
    responses: {
      200: jsonContent(AttemptBody, 'How far the player is.'),
      ...problemResponses(...MEMBER_PROBLEMS, ...ROUND_PROBLEMS),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'readAttempt', c.req.valid('param').r), 200),
);

roundRoutes.openapi(
  createRoute({
    ...onLevel,
    method: 'post',
    path: '/rooms/{code}/rounds/{r}/levels/{n}/start',
    operationId: 'startRoomLevel',
    summary: "Get a level's schema and start its clock",
    request: { params: RoundLevelParams },
    responses: {
      200: jsonContent(
        StartedBody,
        'The level, as in a run. `ranked` is false: it is on no public board.',
      ),
      ...problemResponses(...LEVEL_PROBLEMS, 'level_finished'),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'startLevel', c.req.valid('param')), 200),
);

roundRoutes.openapi(
  createRoute({
    ...onLevel,
    method: 'post',
    path: '/rooms/{code}/rounds/{r}/levels/{n}/finish',
    operationId: 'finishRoomLevel',
    summary: "Hand in a level's moves, or give it up",
    request: {
      params: RoundLevelParams,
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
    const level = { ...c.req.valid('json'), ...c.req.valid('param') };
    return c.json(await callRoom(visitOf(c), 'finishLevel', level), 200);
  },
);
