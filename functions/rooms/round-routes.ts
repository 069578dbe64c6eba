import { createRoute } from '@hono/zod-openapi';
import { limitByRoomPlayer } from '../http/rate-limits.ts';
import { BODY_PROBLEMS, createRouter, jsonContent, problemResponses } from '../http/router.ts';
import { RoomBody } from './contract.ts';
import {
  AttemptBody,
  DeadlineRequest,
  ReportBody,
  ReviewBody,
  RoomFinishRequest,
  RoomResultBody,
  RoomStartedBody,
  RoundLevelParams,
  RoundParams,
} from './round-contract.ts';
import { asAnyone, asHost, asPlayer, MEMBER_PROBLEMS, visitOf } from './routes.ts';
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
        'invalid_body',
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
    ...asAnyone,
    method: 'get',
    path: '/rooms/{code}/rounds/{r}',
    operationId: 'getRound',
    summary: "Read a finished round's mazes, and the routes taken",
    request: { params: RoundParams },
    responses: {
      200: jsonContent(ReviewBody, 'The round.'),
      ...problemResponses(...MEMBER_PROBLEMS, ...ROUND_PROBLEMS, 'round_not_finished'),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'reviewRound', c.req.valid('param').r), 200),
);

roundRoutes.openapi(
  createRoute({
    ...asHost,
    method: 'patch',
    path: '/rooms/{code}/rounds/{r}',
    operationId: 'moveDeadline',
    summary: "Move a round's deadline, or open the latest homework again",
    request: {
      params: RoundParams,
      body: { ...jsonContent(DeadlineRequest, 'The new deadline.'), required: true },
    },
    responses: {
      200: jsonContent(RoomBody, 'The room.'),
      ...problemResponses(
        ...MEMBER_PROBLEMS,
        ...ROUND_PROBLEMS,
        ...BODY_PROBLEMS,
        'round_finished',
      ),
    },
  }),
  async (c) => {
    const deadline = { r: c.req.valid('param').r, endsAt: Date.parse(c.req.valid('json').endsAt) };
    return c.json(await callRoom(visitOf(c), 'moveDeadline', deadline), 200);
  },
);

roundRoutes.openapi(
  createRoute({
    ...asHost,
    method: 'get',
    path: '/rooms/{code}/rounds/{r}/report',
    operationId: 'getRoundReport',
    summary: 'Read how each player did on each maze',
    request: { params: RoundParams },
    responses: {
      200: jsonContent(ReportBody, 'The report. That of a race waits until it is over.'),
      ...problemResponses(...MEMBER_PROBLEMS, ...ROUND_PROBLEMS, 'round_not_finished'),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'reportRound', c.req.valid('param').r), 200),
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
    summary: "Get a level's maze and start its clock",
    request: { params: RoundLevelParams },
    responses: {
      200: jsonContent(
        RoomStartedBody,
        'The level, as in a run. Under `care`, starting a finished level begins another try.',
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
    summary: "Hand in a level's route, or give it up",
    request: {
      params: RoundLevelParams,
      body: {
        ...jsonContent(RoomFinishRequest, 'One of `moves`, `cells` and `giveUp: true`.'),
        required: true,
      },
    },
    responses: {
      200: jsonContent(RoomResultBody, 'The result. Calling again gives the first one.'),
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
