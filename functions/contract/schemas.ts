import { z } from '@hono/zod-openapi';
import { MAX_SEED_LENGTH, seedFault } from '../../src/engine/seed.ts';
import { Level, LevelText } from './common.ts';

const Position = z
  .object({ x: z.int(), y: z.int() })
  .openapi('Position', { description: 'Counted from 0 at the top left.' });

export const SchemaBody = z
  .object({
    level: Level.optional(),
    seed: z.string().optional(),
    width: z.int(),
    height: z.int(),
    rows: z.array(z.string()).describe('`#` wall, `.` floor, `S` start, `D` door.'),
    start: Position,
    doors: z.array(Position).describe('In reading order.'),
    bestSteps: z.int().describe('The steps of a shortest route to the nearest door.'),
    solution: z.string().optional().describe('That route, as `U`, `D`, `L` and `R`.'),
  })
  .openapi('Schema');

export const SchemaParams = z.object({ level: LevelText });

export const SchemaQuery = z.object({
  seed: z
    .string({ error: 'must be given once' })
    .refine((seed) => !seedFault(seed), {
      error: `must be 1 to ${MAX_SEED_LENGTH} characters of text`,
    })
    .optional()
    .describe(`Any text of 1 to ${MAX_SEED_LENGTH} code points in NFC. Random if left out.`),
  solution: z
    .stringbool({ error: 'must be true or false' })
    .optional()
    .openapi({ type: 'boolean', description: 'Whether to include the best route.' }),
});

export const LevelsBody = z
  .object({
    rulesVersion: z.int(),
    levels: z.array(
      z.object({
        level: Level,
        size: z.int().describe('Tiles a side.'),
        doors: z.int(),
        minSteps: z.int(),
        maxSteps: z.int(),
        minJunctions: z.int(),
        hasLoop: z.boolean(),
        hasDecoy: z.boolean().describe('Whether a wrong door is the closest as the crow flies.'),
        allowedMs: z.int(),
      }),
    ),
    scoring: z.object({
      secPerLevel: z.int(),
      bonus: z.int(),
      penalty: z.int(),
      bonusPerc: z.int().describe('The least perc that earns the bonus.'),
    }),
  })
  .openapi('Levels');
