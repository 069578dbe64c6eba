import { z } from '@hono/zod-openapi';
import { BOARDS, DIVISIONS } from '../shared/vocabulary.ts';
import { oneOf, wholeNumberText } from '../shared/contract.ts';

const DEFAULT_PAGE_SIZE = 25;
const MAX_PAGE_SIZE = 100;

export const RecordsQuery = z.object({
  board: oneOf(BOARDS).default('all'),
  date: z.iso
    .date({ error: 'must be a date such as 2026-12-31' })
    .optional()
    .describe('The day, or any day of the week. Today in UTC if left out.'),
  division: oneOf(DIVISIONS).default('people'),
  limit: wholeNumberText(1, MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE),
  cursor: z
    .string({ error: 'must be given once' })
    .optional()
    .describe('The `next` of the page before.'),
});
export type RecordsQuery = z.infer<typeof RecordsQuery>;

export const BoardRecord = z.object({
  rank: z.int().describe('Equal points share a rank.'),
  id: z.string().describe("The run's id."),
  name: z.string(),
  points: z.int(),
  levels: z.int(),
  elapsedMs: z.int(),
  createdAt: z.iso.datetime().describe('When the run was recorded.'),
  overPar: z.int().optional().describe('On the `today` board: steps over par, up to 99.'),
});
export type BoardRecord = z.infer<typeof BoardRecord>;

export const RecordsBody = z
  .object({
    records: z.array(BoardRecord),
    total: z.int(),
    next: z.string().nullable().describe('The cursor of the next page; null on the last.'),
  })
  .openapi('Records');
export type RecordsBody = z.infer<typeof RecordsBody>;

export const DailyBody = z
  .object({
    date: z.iso.date().describe("Today's date in UTC, by the server's clock."),
    nextInMs: z.int().describe('The time until the next daily.'),
  })
  .openapi('Daily');
export type DailyBody = z.infer<typeof DailyBody>;
