import { createRoute } from '@hono/zod-openapi';
import { PlayerBody, PlayerQuery, RenameRequest } from './contract.ts';
import { erasePlayer, readPlayer, renamePlayer } from './service.ts';
import { addressOf } from '../http/address.ts';
import { limitByAddress } from '../http/rate-limits.ts';
import {
  bearerOf,
  BODY_PROBLEMS,
  createRouter,
  databaseOf,
  jsonContent,
  problemResponses,
} from '../http/router.ts';

const PLAYER_PROBLEMS = [
  'missing_token',
  'wrong_token',
  'rate_limited',
  'database_unavailable',
  'daily_capacity',
] as const;
const asPlayer = {
  path: '/players/me',
  tags: ['Records'],
  security: [{ playerKey: [] }],
  middleware: limitByAddress('READS'),
};

export const playerRoutes = createRouter();

playerRoutes.openAPIRegistry.registerComponent('securitySchemes', 'playerKey', {
  type: 'http',
  scheme: 'bearer',
  description: 'The `playerKey` that the runs were created with.',
});

playerRoutes.openapi(
  createRoute({
    ...asPlayer,
    method: 'get',
    operationId: 'getPlayer',
    summary: "Read a player's places and latest runs",
    request: { query: PlayerQuery },
    responses: {
      200: jsonContent(PlayerBody, 'Both lists are empty for a key that has no runs.'),
      ...problemResponses(...PLAYER_PROBLEMS, 'invalid_parameter'),
    },
  }),
  async (c) => {
    const { date } = c.req.valid('query');
    return c.json(await readPlayer(databaseOf(c), bearerOf(c), Date.now(), date), 200);
  },
);

playerRoutes.openapi(
  createRoute({
    ...asPlayer,
    method: 'patch',
    operationId: 'renamePlayer',
    middleware: limitByAddress('NEW_RECORDS'),
    summary: "Change the name on all of a player's records",
    request: { body: { ...jsonContent(RenameRequest, 'The name to show.'), required: true } },
    responses: {
      204: { description: 'The boards and replays show it. With no records, it is only checked.' },
      ...problemResponses(...PLAYER_PROBLEMS, ...BODY_PROBLEMS, 'invalid_name'),
    },
  }),
  async (c) => {
    const { name } = c.req.valid('json');
    await renamePlayer(databaseOf(c), bearerOf(c), name, addressOf(c), Date.now());
    return c.body(null, 204);
  },
);

playerRoutes.openapi(
  createRoute({
    ...asPlayer,
    method: 'delete',
    operationId: 'deletePlayer',
    summary: 'Erase every run and record of a player',
    responses: {
      204: { description: 'They are gone. A used attempt at a daily stays used.' },
      ...problemResponses(...PLAYER_PROBLEMS),
    },
  }),
  async (c) => {
    await erasePlayer(databaseOf(c), bearerOf(c), Date.now());
    return c.body(null, 204);
  },
);
