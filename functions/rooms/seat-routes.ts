import { createRoute } from '@hono/zod-openapi';
import { BODY_PROBLEMS, createRouter, jsonContent, problemResponses } from '../http/router.ts';
import {
  ChangePlayerRequest,
  JoinedBody,
  JoinRequest,
  PassBody,
  RoomBody,
  RoomParams,
  RoomPlayerParams,
} from './contract.ts';
import { asHost, asPlayer, MEMBER_PROBLEMS, onRoom, ROOM_PROBLEMS, visitOf } from './routes.ts';
import { callRoom, joinRoom } from './service.ts';

const asHostOrPlayer = { ...onRoom, security: [...asHost.security, ...asPlayer.security] };
const SEAT_PROBLEMS = [...MEMBER_PROBLEMS, 'player_not_found'] as const;

export const seatRoutes = createRouter();

seatRoutes.openapi(
  createRoute({
    ...onRoom,
    method: 'post',
    path: '/rooms/{code}/players',
    operationId: 'joinRoom',
    summary: 'Join a room',
    request: {
      params: RoomParams,
      body: jsonContent(JoinRequest, 'A name, a seat or a pass, unless the room hands out names.'),
    },
    responses: {
      201: jsonContent(JoinedBody, "The player, and the token for that player's calls."),
      ...problemResponses(
        ...ROOM_PROBLEMS,
        ...BODY_PROBLEMS,
        'invalid_name',
        'name_taken',
        'not_on_roster',
        'player_not_found',
        'player_removed',
        'wrong_pass',
        'room_locked',
        'room_full',
      ),
    },
  }),
  async (c) => c.json(await joinRoom(visitOf(c), c.req.valid('json')), 201),
);

seatRoutes.openapi(
  createRoute({
    ...asHostOrPlayer,
    method: 'delete',
    path: '/rooms/{code}/players/{id}',
    operationId: 'removeRoomPlayer',
    summary: 'Remove a player and their results as the host, or erase yourself',
    request: { params: RoomPlayerParams },
    responses: {
      204: { description: 'They are gone. The host sees that someone erased themselves.' },
      ...problemResponses(...SEAT_PROBLEMS),
    },
  }),
  async (c) => {
    await callRoom(visitOf(c), 'removePlayer', c.req.valid('param').id);
    return c.body(null, 204);
  },
);

seatRoutes.openapi(
  createRoute({
    ...asHost,
    method: 'patch',
    path: '/rooms/{code}/players/{id}',
    operationId: 'changeRoomPlayer',
    summary: 'Rename a player, or set their team or difficulty',
    request: {
      params: RoomPlayerParams,
      body: jsonContent(ChangePlayerRequest, 'What is left out stays.'),
    },
    responses: {
      200: jsonContent(RoomBody, 'The room.'),
      ...problemResponses(...SEAT_PROBLEMS, ...BODY_PROBLEMS, 'invalid_name', 'name_taken'),
    },
  }),
  async (c) => {
    const changes = { ...c.req.valid('json'), id: c.req.valid('param').id };
    return c.json(await callRoom(visitOf(c), 'changePlayer', changes), 200);
  },
);

seatRoutes.openapi(
  createRoute({
    ...asHostOrPlayer,
    method: 'post',
    path: '/rooms/{code}/players/{id}/pass',
    operationId: 'getRoomPass',
    summary: 'Get a pass that moves a seat to another device',
    request: { params: RoomPlayerParams },
    responses: {
      200: jsonContent(PassBody, 'It works once. Until then, calling again gives the same one.'),
      ...problemResponses(...SEAT_PROBLEMS),
    },
  }),
  async (c) => c.json(await callRoom(visitOf(c), 'givePass', c.req.valid('param').id), 200),
);

seatRoutes.openapi(
  createRoute({
    ...asHostOrPlayer,
    method: 'post',
    path: '/rooms/{code}/players/{id}/leave',
    operationId: 'leaveRoom',
    summary: 'Leave, and keep the seat with its results',
    request: { params: RoomPlayerParams },
    responses: {
      204: { description: 'Joining with the same token or with a pass comes back to it.' },
      ...problemResponses(...SEAT_PROBLEMS),
    },
  }),
  async (c) => {
    await callRoom(visitOf(c), 'leave', c.req.valid('param').id);
    return c.body(null, 204);
  },
);
