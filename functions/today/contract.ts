import { z } from '@hono/zod-openapi';
import { dailyPoints } from '#engine/daily/score.ts';
import { TWISTS } from '#engine/daily/twists.ts';
import { RecordsQuery } from '../boards/contract.ts';
import { PlayedMazeBody } from '../mazes/contract.ts';
import { switchText, wholeNumberText } from '../shared/contract.ts';
import { RUN_STATES } from '../shared/vocabulary.ts';

export const DateParams = z.object({
  date: z.iso.date({ error: 'must be a date such as 2026-12-31' }),
});

export const TodayQuery = RecordsQuery.pick({ division: true }).extend({
  points: wholeNumberText(0, dailyPoints(0, 0))
    .optional()
    .describe("A result's points. The answer then has `beaten`."),
});
export type TodayQuery = z.infer<typeof TodayQuery>;

export const PictureQuery = z.object({
  solution: switchText('Whether to include the best route, once the board has closed.'),
});
export const DayQuery = TodayQuery.extend(PictureQuery.shape);
export type DayQuery = z.infer<typeof DayQuery>;

const Attempt = z
  .object({
    state: z.enum([...RUN_STATES, 'erased']),
    steps: z.int().optional().describe('This and the rest are there once a door was reached.'),
    overPar: z.int().optional(),
    elapsedMs: z.int().optional(),
    points: z.int().optional(),
  })
  .describe('With a player key as the bearer: their ranked attempt, if they have begun it.');

export const TodayBody = z
  .object({
    date: z.iso.date(),
    number: z.int().describe('1 on 2026-12-01.'),
    twist: z.enum(TWISTS).describe('Each weekday has its own, and these run from Monday.'),
    closesAt: z.iso.datetime().describe("When the date's board closes."),
    players: z.int().describe('How many have a record on the board.'),
    distribution: z
      .array(z.object({ overPar: z.int().describe('99 stands for more too.'), players: z.int() }))
      .describe('Best first, and only the results that someone has.'),
    beaten: z.int().optional().describe('How many have fewer points than `points`.'),
    attempt: Attempt.optional(),
    played: z
      .array(z.iso.date())
      .optional()
      .describe("With a player key: the latest dates that count for the player's streak."),
  })
  .openapi('Today');
export type TodayBody = z.infer<typeof TodayBody>;

export const DayBody = z
  .object({
    ...TodayBody.shape,
    maze: PlayedMazeBody.optional().describe('This and the rest come once the board has closed.'),
    solution: z.array(z.int()).optional().describe('The cells of a best route.'),
    heat: z
      .object({
        walks: z.int().describe('The size of the sample.'),
        cells: z.array(z.int()).describe('For each cell, the percentage of people who entered it.'),
      })
      .optional(),
  })
  .openapi('Day');
export type DayBody = z.infer<typeof DayBody>;
