import { createRoute } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { DEFAULT_SETTINGS } from '#engine/room/settings.ts';
import type { Budget } from '../budgets/service.ts';
import { addressOf } from '../http/address.ts';
import { answerCsv, csvContent } from '../http/csv.ts';
import { limitGuesses } from '../http/guesses.ts';
import { limitByAddress } from '../http/rate-limits.ts';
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
  JoinedBody,
  JoinRequest,
  RoomBody,
  RoomParams,
  RoomPlayerParams,
} from './contract.ts';
import { callRoom, createRoom, joinRoom, watchRoom, type Visit } from './service.ts';

export const ROOM_PROBLEMS = [
  'room_not_found',
  'rate_limited',
  'daily_capacity',
  'spending_limit',
] as const;
export const MEMBER_PROBLEMS = [...ROOM_PROBLEMS, 'missing_token', 'wrong_token'] as const;

export const onRoom = { tags: ['Rooms'], middleware: [limitByAddress('ROOM_CALLS'), limitGuesses] };
export const asHost = { ...onRoom, security: [{ hostToken: [] }] };
export const asPlayer = { ...onRoom, security: [{ roomPlayerToken: [] }] };

export function visitOf(c: Context<ApiEnv>): Visit {
  const code = c.req.param('code') ?? '';
  return { rooms: c.env.ROOMS, code, token: bearerOf(c), isSuspect: c.get('hasGuessed') };
}

const DEFAULTS = Object.entries(DEFAULT_SETTINGS).map(([name, value]) => `\`${name}: ${value}\``);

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
    const room = await createRoom(c.env.ROOMS, databaseOf(c), request, budget, addressOf(c));
    return c.json(room, 201, { Location: `${API_ROOT}/rooms/${room.code}` });
  },
);

roomRoutes.openapi(
  createRoute({
    ...onRoom,
    method: 'get',
    path: '/rooms/{code}',
    operationId: 'getRoom',
    summary: 'Read a room and its standings',
    request: { params: RoomParams },
    responses: { 200: jsonContent(RoomBody, 'The room.'), ...problemResponses(...ROOM_PROBLEMS) },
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
      ...problemResponses(...MEMBER_PROBLEMS, ...BODY_PROBLEMS),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'changeRoom', c.req.valid('json')), 200),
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
    ...onRoom,
    method: 'post',
    path: '/rooms/{code}/players',
    operationId: 'joinRoom',
    summary: 'Join a room',
    request: {
      params: RoomParams,
      body: jsonContent(JoinRequest, 'A name is needed unless the room hands them out.'),
    },
    responses: {
      201: jsonContent(JoinedBody, "The player, and the token for that player's calls."),
      ...problemResponses(
        ...ROOM_PROBLEMS,
        ...BODY_PROBLEMS,
        'invalid_name',
        'name_taken',
        'room_locked',
        'room_full',
      ),
    },
  }),
  async (c) => c.json(await joinRoom(visitOf(c), c.req.valid('json')), 201),
);

roomRoutes.openapi(
  createRoute({
    ...onRoom,
    security: [...asHost.security, ...asPlayer.security],
    method: 'delete',
    path: '/rooms/{code}/players/{id}',
    operationId: 'removeRoomPlayer',
    summary: 'Remove a player and their results, as the host or as that player',
    request: { params: RoomPlayerParams },
    responses: {
      204: { description: 'They are gone.' },
      ...problemResponses(...MEMBER_PROBLEMS, 'player_not_found'),
    },
  }),
  async (c) => {
    await callRoom(visitOf(c), 'removePlayer', c.req.valid('param').id);
    return c.body(null, 204);
  },
);

roomRoutes.openapi(
  createRoute({
    ...onRoom,
    method: 'get',
    path: '/rooms/{code}/standings.csv',
    operationId: 'getRoomStandings',
    summary: 'Download the results of every round',
    request: { params: RoomParams },
    responses: {
      200: csvContent("A row for each player and round, with each level's steps, time and points."),
      ...problemResponses(...ROOM_PROBLEMS),
    },
  }),
  async (c) => {
    const { code, columns, rows } = await callRoom(visitOf(c), 'standingsTable', undefined);
    return answerCsv(c, `room-${code}.csv`, columns, rows);
  },
);

roomRoutes.openapi(
  createRoute({
    ...onRoom,
    method: 'get',
    path: '/rooms/{code}/live',
    operationId: 'watchRoom',
    summary: 'Follow a room by WebSocket',
    description:
      'It sends `{type: "room", room}` on connecting and after each change, and `{type: "progress", round, players}` while players move. ' +
      'A player may send `{type: "hello", token}` and then, once a second, `{type: "progress", level, along, at}`. Nothing sent here is scored.',
    request: { params: RoomParams },
    responses: {
      101: { description: 'The socket is open.' },
      ...problemResponses(...ROOM_PROBLEMS, 'room_full', 'upgrade_required'),
    },
  }),
  (c) => watchRoom(visitOf(c), c.req.raw),
);
