import { createRoute } from '@hono/zod-openapi';
import { BoardRecord, DailyBody, RecordsBody, RecordsQuery } from './contract.ts';
import { listRecords } from './service.ts';
import { msUntilTomorrow, utcDate } from '../shared/calendar.ts';
import { answerCsv, csvContent } from '../http/csv.ts';
import { limitByAddress } from '../http/rate-limits.ts';
import { createRouter, databaseOf, jsonContent, problemResponses } from '../http/router.ts';

const BOARD_PROBLEMS = problemResponses(
  'invalid_parameter',
  'rate_limited',
  'database_unavailable',
  'daily_capacity',
);
const onBoard = {
  method: 'get' as const,
  tags: ['Records'],
  middleware: limitByAddress('READS'),
  request: { query: RecordsQuery },
};

export const boardRoutes = createRouter();

boardRoutes.openapi(
  createRoute({
    ...onBoard,
    path: '/records',
    operationId: 'getRecords',
    summary: 'Read a page of a board',
    responses: {
      200: jsonContent(
        RecordsBody,
        "Each player's best: by points, then time, then the earlier record.",
      ),
      ...BOARD_PROBLEMS,
    },
  }),
  async (c) => c.json(await listRecords(databaseOf(c), c.req.valid('query'), Date.now()), 200),
);

boardRoutes.openapi(
  createRoute({
    ...onBoard,
    path: '/records.csv',
    operationId: 'getRecordsCsv',
    summary: 'Read a page of a board for a spreadsheet',
    responses: {
      200: csvContent('`Link` gives the next page.'),
      ...BOARD_PROBLEMS,
    },
  }),
  async (c) => {
    const query = c.req.valid('query');
    const { records, next } = await listRecords(databaseOf(c), query, Date.now());
    if (next) {
      const url = new URL(c.req.url);
      url.searchParams.set('cursor', next);
      c.header('Link', `<${url.href}>; rel="next"`);
    }
    const { shape } = query.board === 'today' ? BoardRecord : BoardRecord.omit({ overPar: true });
    return answerCsv(c, 'records.csv', Object.keys(shape), records);
  },
);

boardRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/daily',
    operationId: 'getDaily',
    tags: ['Records'],
    summary: "Get the daily's date, and the time until the next",
    responses: { 200: jsonContent(DailyBody, 'It needs no database.') },
  }),
  (c) => c.json({ date: utcDate(Date.now()), nextInMs: msUntilTomorrow(Date.now()) }, 200),
);
