import { z } from '@hono/zod-openapi';
import { ALGORITHMS } from '#engine/tiles/generate/algorithms/index.ts';
import { algorithmsFor, DEFAULT_OPTIONS, OPTION_LIMITS } from '#engine/tiles/generate/options.ts';
import { SHAPES } from '#engine/tiles/generate/shapes.ts';
import {
  engineOption,
  Level,
  LevelText,
  oneOf,
  SeedText,
  switchText,
  wholeNumberText,
} from '../shared/contract.ts';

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
    effort: z.number().optional().describe('The mean steps of a model explorer.'),
  })
  .openapi('Schema');

export const SchemaParams = z.object({ level: LevelText });

export const SchemaQuery = z.object({
  seed: SeedText,
  solution: switchText('Whether to include the best route.'),
  effort: switchText('Whether JSON includes the effort.'),
});

function option<Shape extends z.ZodType>(
  name: keyof typeof DEFAULT_OPTIONS,
  shape: Shape,
  description: string,
): z.ZodOptional<Shape> {
  return engineOption(shape, description, DEFAULT_OPTIONS[name]);
}

const { minSide, maxApiSide, maxDoors, maxLoops, maxMinSteps } = OPTION_LIMITS;

export const CustomQuery = z.object({
  width: option('width', wholeNumberText(minSide, maxApiSide), 'In tiles, odd or even.'),
  height: option('height', wholeNumberText(minSide, maxApiSide), 'In tiles, odd or even.'),
  doors: option('doors', wholeNumberText(1, maxDoors), 'As many as the outer wall has room for.'),
  algorithm: option('algorithm', oneOf(ALGORITHMS), 'How the maze is carved.'),
  loops: option('loops', wholeNumberText(0, maxLoops), 'The percentage of dead ends opened.'),
  minSteps: option(
    'minSteps',
    wholeNumberText(0, maxMinSteps),
    'The least length of the best route. With 0 it is still a long one.',
  ),
  shape: option(
    'shape',
    oneOf(SHAPES),
    `All but the rectangle need one of ${algorithmsFor('circle').join(', ')}.`,
  ),
  ...SchemaQuery.shape,
});
export type CustomQuery = z.infer<typeof CustomQuery>;

/** Each option is within its limits, but no schema has them all. */
export const UNMET_OPTION_CODES = [
  'shape_not_followed',
  'too_many_doors',
  'route_too_long',
] as const;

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
