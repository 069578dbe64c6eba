import { createRoute } from '@hono/zod-openapi';
import { DailyBody, RecordsBody, RecordsQuery } from '../contract/records.ts';
import { connect } from '../db/database.ts';
import { listRecords } from '../rules/boards.ts';
import { msUntilTomorrow, utcDate } from '../rules/calendar.ts';
import { createRouter, json, problems } from './router.ts';

export const recordRoutes = createRouter();

recordRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/records',
    operationId: 'getRecords',
    tags: ['Records'],
    summary: 'Read a page of a board',
    request: { query: RecordsQuery },
    responses: {
      200: json(RecordsBody, "Each player's best: by points, then time, then the earlier record."),
      ...problems('invalid_parameter', 'database_unavailable'),
    },
  }),
  async (c) => c.json(await listRecords(connect(c.env.DB), c.req.valid('query'), Date.now()), 200),
);

recordRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/daily',
    operationId: 'getDaily',
    tags: ['Records'],
    summary: "Get the daily's date, and the time until the next",
    responses: { 200: json(DailyBody, 'It needs no database.') },
  }),
  (c) => c.json({ date: utcDate(Date.now()), nextInMs: msUntilTomorrow(Date.now()) }, 200),
);
