import { createRoute } from '@hono/zod-openapi';
import { PlayerBody, PlayerQuery } from '../contract/players.ts';
import { connect } from '../db/d1.ts';
import { erasePlayer, readPlayer } from '../rules/players.ts';
import { limitByAddress } from './limits.ts';
import { bearerOf, createRouter, json, problems } from './router.ts';

const PLAYER_PROBLEMS = [
  'missing_token',
  'wrong_token',
  'rate_limited',
  'database_unavailable',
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
      200: json(PlayerBody, 'Both lists are empty for a key that has no runs.'),
      ...problems(...PLAYER_PROBLEMS, 'invalid_parameter'),
    },
  }),
  async (c) => {
    const { date } = c.req.valid('query');
    return c.json(await readPlayer(connect(c.env.DB), bearerOf(c), Date.now(), date), 200);
  },
);

playerRoutes.openapi(
  createRoute({
    ...asPlayer,
    method: 'delete',
    operationId: 'deletePlayer',
    summary: 'Erase every run and record of a player',
    responses: { 204: { description: 'Nothing is left.' }, ...problems(...PLAYER_PROBLEMS) },
  }),
  async (c) => {
    await erasePlayer(connect(c.env.DB), bearerOf(c));
    return c.body(null, 204);
  },
);
