import { z } from '@hono/zod-openapi';
import { INKS, type Layer } from '#engine/drawing/drawing.ts';
import { MUD_STEPS } from '#engine/play/floor-plan.ts';
import { MAZE_ALGORITHMS } from '#engine/cells/algorithms/index.ts';
import { DEFAULT_MAZE_OPTIONS, ENDS, MAZE_RANGES } from '#engine/cells/options.ts';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
import { TILINGS } from '#engine/cells/tilings/index.ts';
import { DEFAULT_SIZE } from '#engine/cells/tilings/lattice.ts';
import { engineOption, oneOf, SeedText, switchText, wholeNumberText } from '../shared/contract.ts';

const Cell = z.int().min(0);

export const MazeBody = z
  .object({
    tiling: z.enum(TILINGS),
    seed: z.string(),
    level: z.int().optional(),
    cells: z.array(
      z.object({
        x: z.number().describe('The centre, in units of about one cell.'),
        y: z.number().describe('Downwards.'),
        under: z.literal(true).optional().describe('On the lower of the two cells of a crossing.'),
      }),
    ),
    passages: z.array(z.array(Cell).length(2)).describe('Pairs of cells, each pair once.'),
    start: Cell,
    doors: z.array(Cell),
    bestSteps: z.int().describe('The steps of a shortest route to the nearest door.'),
    figures: z.object({
      junctions: z.int().describe('Cells with three or more passages.'),
      deadEnds: z.int().describe('Cells with one, other than the start and the doors.'),
      effort: z.number().describe('The mean steps of a model explorer. Levels are bands of it.'),
    }),
    solution: z.array(Cell).optional().describe('That route, with the start and the door.'),
  })
  .openapi('Maze', { description: 'A graph of cells, which are named by their index in `cells`.' });

const Lock = z.object({ cell: Cell, lock: z.int().describe('0, 1 or 2.') });
const Step = z.tuple([Cell, Cell]);

export const AnswerBody = z.object({ from: Cell, to: Cell, text: z.string() });

/** As a referee hands a maze out, with no seed and no solution. */
export const PlayedMazeBody = z
  .object({
    ...MazeBody.omit({ seed: true, level: true, solution: true }).shape,
    tiling: z.string(),
    passages: z.array(Step).describe('Pairs of cells, each pair once.'),
    bestSteps: z.int().describe('The steps of a best route, with its keys and mud.'),
    width: z.number(),
    height: z.number(),
    rings: z.int().optional(),
    par: z.int().optional().describe('In the dark, the steps of a model explorer.'),
    keys: z.array(Lock).optional().describe('Picked up on entering the cell, and never used up.'),
    gates: z.array(Lock).optional().describe('Entered only with the key of the same lock.'),
    mud: z.array(Cell).optional().describe(`A step into one of these counts as ${MUD_STEPS}.`),
    dark: z.literal(true).optional().describe('A page shows only what is near. It is on trust.'),
    title: z.string().optional(),
    instruction: z.string().optional(),
    labels: z.array(z.string()).optional().describe('In a learning maze, a text for each cell.'),
    questions: z.array(z.string()).optional().describe('In a sequence, what each cell asks next.'),
    answers: z.array(AnswerBody).optional().describe('In a quiz, the only ways out of a cell.'),
    slips: z
      .array(Step)
      .optional()
      .describe('Wrong steps. One counts as a step, and leaves the pawn where it was.'),
    drawing: z
      .object({
        box: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
        layers: z.array(
          z.object({
            name: z.enum(Object.keys(INKS) as Layer['name'][]),
            path: z.string().describe('SVG path data.'),
            lineWidth: z.number().optional().describe('With none, the path is filled.'),
          }),
        ),
        texts: z
          .array(
            z.object({
              text: z.string(),
              x: z.number(),
              y: z.number(),
              size: z.number(),
              maxWidth: z.number(),
            }),
          )
          .optional()
          .describe('Lines of text, each placed by the middle of its baseline.'),
        outlines: z.array(z.string()).optional().describe("In the dark, each cell's outline."),
      })
      .describe('The walls and doors, in the units of the cells.'),
  })
  .openapi('PlayedMaze');

export const MazeParams = z.object({ tiling: oneOf(TILINGS) });

const DEFAULTS: Record<string, unknown> = { ...DEFAULT_MAZE_OPTIONS, ...DEFAULT_SIZE };

function number(
  name: keyof typeof MAZE_RANGES,
  description: string,
): z.ZodOptional<z.ZodType<number, string>> {
  const [least, most] = MAZE_RANGES[name];
  return engineOption(wholeNumberText(least, most), description, DEFAULTS[name]);
}

export const MazeQuery = z.object({
  level: number('level', 'In place of a size. The effort lies in the same band on every tiling.'),
  aspect: number('aspect', "With a level: a rectangle's height, as a percentage of its width."),
  columns: number('columns', 'In cells. Not for polar. A shape or a mask has a size of its own.'),
  rows: number('rows', 'As for columns.'),
  rings: number('rings', 'Round the centre. Only for polar.'),
  algorithm: engineOption(oneOf(MAZE_ALGORITHMS), 'How the maze is carved.', DEFAULTS.algorithm),
  loops: number('loops', 'The percentage of dead ends opened.'),
  doors: number('doors', 'As many as the outer wall has room for.'),
  weave: number('weave', 'How often a passage goes under another. Only for square.'),
  ends: engineOption(
    oneOf(ENDS),
    'In at the top and out at the bottom, or from the middle out.',
    DEFAULTS.ends,
  ),
  shape: engineOption(oneOf(MAZE_SHAPES), 'The outline.', DEFAULTS.shape),
  mask: engineOption(
    z.string({ error: 'must be given once' }),
    "In place of a shape: a bitmap's code, as in a link from the workshop or from `encodeMask`.",
  ),
  seed: SeedText,
  solution: switchText('Whether to include the best route.'),
});
export type MazeQuery = z.infer<typeof MazeQuery>;

/** Each option is within its limits, but no maze has them all. */
export const UNREACHABLE_CODES = [
  'too_many_cells',
  'too_many_doors',
  'size_too_small',
  'level_out_of_reach',
] as const;
