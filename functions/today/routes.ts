/** `/today` and `/today/{date}`. Playing the Daily is a run. */
import { createRoute, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { toSvg } from '#engine/drawing/svg.ts';
import { dailyNumber, utcDate } from '#formats/calendar.ts';
import { toPng } from '#formats/write/png.ts';
import { EXPENSIVE_PROBLEMS, withinBudget } from '../http/expensive.ts';
import { answerWithFile, fileResponses, notModified } from '../http/files.ts';
import { operationSuffix, validate } from '../http/files.ts';
import { limitByAddress } from '../http/rate-limits.ts';
import { bearerOf, createRouter, databaseOf, jsonContent } from '../http/router.ts';
import { problemResponses, type ApiEnv } from '../http/router.ts';
import { Problem } from '../shared/problem.ts';
import { DateParams, DayBody, DayQuery, PictureQuery, TodayBody, TodayQuery } from './contract.ts';
import { mazeMakerOf } from './mazes.ts';
import { readClosedPuzzle, readDay, readSummary, requireClosed, type DayCall } from './service.ts';

const PROBLEMS = [
  'invalid_parameter',
  'rate_limited',
  'database_unavailable',
  'daily_capacity',
] as const;
const DAY_PROBLEMS = [...PROBLEMS, 'daily_not_found', 'daily_not_closed'] as const;
const PICTURES = ['svg', 'png'] as const;
const about = { method: 'get' as const, tags: ['The Daily'] };
const security: Record<string, string[]>[] = [{}, { playerKey: [] }];

function callOf(c: Context<ApiEnv>, date?: string): DayCall {
  const now = Date.now();
  const make = mazeMakerOf(c.env);
  return { db: databaseOf(c), make, date: date ?? utcDate(now), playerKey: bearerOf(c), now };
}

export const todayRoutes = createRouter();

todayRoutes.openapi(
  createRoute({
    ...about,
    security,
    path: '/today',
    operationId: 'getToday',
    middleware: limitByAddress('READS'),
    summary: "Get today's Daily: its number, its twist and how people did",
    description: 'To play it, create a run with `mode: "today"`.',
    request: { query: TodayQuery },
    responses: {
      200: jsonContent(TodayBody, 'The maze is secret outside a run.'),
      ...problemResponses(...PROBLEMS, 'wrong_token'),
    },
  }),
  async (c) => c.json(await readSummary(callOf(c), c.req.valid('query')), 200),
);

// The router can't tell `{date}` from `{date}.svg`, so one route serves the three that are listed.
todayRoutes.openAPIRegistry.registerPath({
  ...about,
  security,
  path: '/today/{date}',
  operationId: 'getDay',
  summary: "Get a date's Daily, with its maze once its board has closed",
  request: { params: DateParams, query: DayQuery },
  responses: {
    200: jsonContent(DayBody, 'A board closes at 02:00 UTC on the next day.'),
    ...problemResponses(...DAY_PROBLEMS, 'wrong_token'),
  },
});
for (const format of PICTURES) {
  const body = format === 'png' ? z.string().openapi({ format: 'binary' }) : z.string();
  const responses = fileResponses(format, body);
  todayRoutes.openAPIRegistry.registerPath({
    ...about,
    path: `/today/{date}.${format}`,
    operationId: `getDay${operationSuffix(format)}`,
    summary: `Get a closed Daily as ${format === 'svg' ? 'an SVG' : 'a PNG'} picture`,
    request: { params: DateParams, query: PictureQuery },
    responses: {
      ...responses,
      200: { ...responses[200], description: 'It is cached for a day.' },
      ...problemResponses(...new Set([...DAY_PROBLEMS, ...EXPENSIVE_PROBLEMS])),
    },
  });
}

todayRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/today/{file}',
    hide: true,
    middleware: [limitByAddress('READS'), notModified],
    request: { params: z.object({ file: z.string() }), query: DayQuery },
    responses: { 200: { description: 'The Daily.' } },
  }),
  async (c) => {
    const [name, ...extensions] = c.req.valid('param').file.split('.');
    const call = callOf(c, validate(DateParams, { date: name }).date);
    const query = c.req.valid('query');
    if (extensions.length === 0) return c.json(await readDay(call, query), 200);

    const format = PICTURES.find((known) => known === extensions.join('.').toLowerCase());
    if (!format) {
      throw new Problem('invalid_parameter', 'The extension must be .svg or .png, or left out.');
    }
    requireClosed(call);
    // Painting a PNG of this size takes several times a Worker's 10 ms.
    return withinBudget(c, format === 'png' ? Infinity : 0, async () => {
      const drawing = (await readClosedPuzzle(call)).print(query);
      const title = `Labyrinth Daily ${dailyNumber(call.date)}`;
      return answerWithFile(c, format, format === 'png' ? toPng(drawing) : toSvg(drawing, title));
    });
  },
);
