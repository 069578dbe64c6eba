import { createRoute, z } from '@hono/zod-openapi';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { BoardRecord, DailyBody, RecordsBody, RecordsQuery } from './contract.ts';
import { listRecords } from './service.ts';
import { msUntilTomorrow, utcDate } from '../shared/calendar.ts';
import { limitByAddress } from '../http/rate-limits.ts';
import { createRouter, databaseOf, jsonContent, problemResponses } from '../http/router.ts';

const BOARD_PROBLEMS = problemResponses(
  'invalid_parameter',
  'rate_limited',
  'database_unavailable',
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
      200: {
        description:
          'UTF-8 with a byte order mark. A name that could pass for a formula gets an apostrophe in front. `Link` gives the next page.',
        content: { 'text/csv': { schema: z.string() } },
      },
      ...BOARD_PROBLEMS,
    },
  }),
  async (c) => {
    const { records, next } = await listRecords(databaseOf(c), c.req.valid('query'), Date.now());
    if (next) {
      const url = new URL(c.req.url);
      url.searchParams.set('cursor', next);
      c.header('Link', `<${url.href}>; rel="next"`);
    }
    const columns = Object.keys(BoardRecord.shape);
    // Quoted, since a spreadsheet that splits at semicolons would find a formula after one.
    const text = stringify(records, {
      columns,
      header: true,
      bom: true,
      escape_formulas: true,
      quoted_match: /[;=+@]/,
      record_delimiter: 'windows',
    });
    return c.body(text, 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': 'attachment; filename="records.csv"',
    });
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
