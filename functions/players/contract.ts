import { z } from '@hono/zod-openapi';
import { BOARDS, DIVISIONS, MODES, RUN_STATES } from '../shared/vocabulary.ts';
import { BoardRecord, RecordsQuery } from '../boards/contract.ts';
import { RecordRequest } from '../runs/contract.ts';

export const RenameRequest = RecordRequest.pick({ name: true });

export const PlayerQuery = RecordsQuery.pick({ date: true });

export const PlayerBody = z
  .object({
    places: z
      .array(
        BoardRecord.extend({ board: z.enum(BOARDS), division: z.enum(DIVISIONS), total: z.int() }),
      )
      .describe(
        "The player's row on the all-time board, and on the date's weekly and two daily ones.",
      ),
    runs: z
      .array(
        z.object({
          id: z.string(),
          mode: z.enum(MODES),
          date: z.iso.date(),
          state: z.enum(RUN_STATES),
          ranked: z.boolean().describe("False for a daily that is not the player's first attempt."),
          name: z.string().optional(),
          points: z.int(),
          levels: z.int(),
        }),
      )
      .describe('The latest runs, newest first.'),
    streak: z
      .int()
      .describe('Days in a row with a ranked record of either daily. One miss a week is forgiven.'),
  })
  .openapi('Player');
export type PlayerBody = z.infer<typeof PlayerBody>;
