import { createRoute } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { DEFAULT_SETTINGS } from '#engine/room/settings.ts';
import type { Budget } from '../budgets/service.ts';
import { addressOf } from '../http/address.ts';
import { answerCsv, csvContent } from '../http/csv.ts';
import { limitGuesses } from '../http/guesses.ts';
import { isWithinLimit, limitByAddress, tooManyCalls } from '../http/rate-limits.ts';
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
import {
  ChangeRoomRequest,
  CreatedRoomBody,
  CreateRoomRequest,
  RoomBody,
  RoomParams,
  ScreenBody,
} from './contract.ts';
import { callRoom, createRoom, openScreen, watchRoom, type Visit } from './service.ts';

export const ROOM_PROBLEMS = [
  'room_not_found',
  'rate_limited',
  'daily_capacity',
  'spending_limit',
  'room_updating',
] as const;
export const MEMBER_PROBLEMS = [...ROOM_PROBLEMS, 'missing_token', 'wrong_token'] as const;

export const onRoom = { tags: ['Rooms'], middleware: [limitByAddress('ROOM_CALLS'), limitGuesses] };
export const asHost = { ...onRoom, security: [{ hostToken: [] }] };
export const asPlayer = { ...onRoom, security: [{ roomPlayerToken: [] }] };
const NO_TOKEN: Record<string, string[]> = {};
export const asAnyone = {
  ...onRoom,
  security: [NO_TOKEN, ...asHost.security, ...asPlayer.security, { screenToken: [] }],
};

export function visitOf(c: Context<ApiEnv>): Visit {
  const code = c.req.param('code') ?? '';
  return { env: c.env, code, token: bearerOf(c), isSuspect: c.get('hasGuessed') };
}

const DEFAULTS = Object.entries(DEFAULT_SETTINGS).map(
  ([name, value]) => `\`${name}: ${JSON.stringify(value)}\``,
);

export const roomRoutes = createRouter();

roomRoutes.openAPIRegistry.registerComponent('securitySchemes', 'hostToken', {
  type: 'http',
  scheme: 'bearer',
  description: 'The `hostToken` that creating the room gave.',
});
roomRoutes.openAPIRegistry.registerComponent('securitySchemes', 'roomPlayerToken', {
  type: 'http',
  scheme: 'bearer',
  description: 'The `token` that joining the room gave.',
});
roomRoutes.openAPIRegistry.registerComponent('securitySchemes', 'screenToken', {
  type: 'http',
  scheme: 'bearer',
  description: "The `token` that the host got for a room's big screen.",
});

roomRoutes.openapi(
  createRoute({
    method: 'post',
    path: '/rooms',
    operationId: 'createRoom',
    middleware: limitByAddress('NEW_ROOMS'),
    tags: ['Rooms'],
    summary: 'Create a room',
    request: { body: jsonContent(CreateRoomRequest, `The defaults are ${DEFAULTS.join(', ')}.`) },
    responses: {
      201: jsonContent(CreatedRoomBody, "The room's code, and the token for the host's calls."),
      ...problemResponses(
        ...BODY_PROBLEMS,
        'rate_limited',
        'database_unavailable',
        'daily_capacity',
        'room_updating',
      ),
    },
  }),
  async (c) => {
    const budget: Budget = {
      of: 'rooms',
      perDay: Number(c.env.ROOMS_PER_DAY),
      perAddress: Number(c.env.ADDRESS_ROOMS_PER_DAY),
    };
    const request = c.req.valid('json');
    const room = await createRoom(c.env, databaseOf(c), request, budget, addressOf(c));
    return c.json(room, 201, { Location: `${API_ROOT}/rooms/${room.code}` });
  },
);

roomRoutes.openapi(
  createRoute({
    ...asAnyone,
    method: 'get',
    path: '/rooms/{code}',
    operationId: 'getRoom',
    summary: 'Read a room and its standings',
    request: { params: RoomParams },
    responses: {
      200: jsonContent(RoomBody, 'The room, as the caller may see it.'),
      ...problemResponses(...ROOM_PROBLEMS),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'readRoom', undefined), 200),
);

roomRoutes.openapi(
  createRoute({
    ...asHost,
    method: 'patch',
    path: '/rooms/{code}',
    operationId: 'changeRoom',
    summary: "Change the next round's settings, or lock the room",
    request: {
      params: RoomParams,
      body: jsonContent(ChangeRoomRequest, 'What is left out stays.'),
    },
    responses: {
      200: jsonContent(RoomBody, 'The room.'),
      ...problemResponses(...MEMBER_PROBLEMS, ...BODY_PROBLEMS, 'room_full'),
    },
  }),
  async (c) => {
    const changes = c.req.valid('json');
    // Each list is tried out, which is as much work as making a room.
    if (changes.mazes && !(await isWithinLimit(c.env.NEW_ROOMS, addressOf(c))))
      throw tooManyCalls('with new mazes from your address');
    return c.json(await callRoom(visitOf(c), 'changeRoom', changes), 200);
  },
);

roomRoutes.openapi(
  createRoute({
    ...asHost,
    method: 'delete',
    path: '/rooms/{code}',
    operationId: 'deleteRoom',
    summary: 'Delete a room, with every name and result',
    request: { params: RoomParams },
    responses: { 204: { description: 'It is gone.' }, ...problemResponses(...MEMBER_PROBLEMS) },
  }),
  async (c) => {
    await callRoom(visitOf(c), 'deleteRoom', undefined);
    return c.body(null, 204);
  },
);

roomRoutes.openapi(
  createRoute({
    ...asHost,
    method: 'put',
    path: '/rooms/{code}/screen',
    operationId: 'openRoomScreen',
    summary: 'Get the token for a big screen',
    request: { params: RoomParams },
    responses: {
      200: jsonContent(ScreenBody, 'It reads what a class may see, and changes nothing.'),
      ...problemResponses(...MEMBER_PROBLEMS),
    },
  }),
  async (c) => c.json(await openScreen(visitOf(c)), 200),
);

roomRoutes.openapi(
  createRoute({
    ...asHost,
    method: 'get',
    path: '/rooms/{code}/standings.csv',
    operationId: 'getRoomStandings',
    summary: 'Download the results of every round',
    request: { params: RoomParams },
    responses: {
      200: csvContent("A row for each player and round, with a status and each level's figures."),
      ...problemResponses(...MEMBER_PROBLEMS),
    },
  }),
  async (c) => {
    const { code, columns, rows } = await callRoom(visitOf(c), 'standingsTable', undefined);
    return answerCsv(c, `room-${code}.csv`, columns, rows);
  },
);

roomRoutes.openapi(
  createRoute({
    ...asAnyone,
    method: 'get',
    path: '/rooms/{code}/live',
    operationId: 'watchRoom',
    summary: 'Follow a room by WebSocket',
    description:
      'It sends `{type: "room", room}` on connecting and after each change, and `{type: "progress", round, players}` while players move. ' +
      'A browser gives its token as the protocols `["bearer", token]`, or later as `{type: "hello", token}`. ' +
      'A player may send, once in `progressEveryMs`, `{type: "progress", level, along, at}`. Nothing sent here is scored.',
    request: { params: RoomParams },
    responses: {
      101: { description: 'The socket is open.' },
      ...problemResponses(...ROOM_PROBLEMS, 'room_full', 'upgrade_required'),
    },
  }),
  (c) => watchRoom(visitOf(c), c.req.raw),
);
