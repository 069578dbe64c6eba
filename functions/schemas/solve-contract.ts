import { z } from '@hono/zod-openapi';
import { FAMILY_NAMES } from '#formats/read/families/index.ts';
import { WARNING_CODES } from '#formats/read/family.ts';
import { positionFromText } from '#formats/read/marks.ts';
import { SchemaBody } from './contract.ts';

const POSITION_RULE = 'must be X,Y: two whole numbers, counted from 0 at the top left';

const PositionText = z.string({ error: POSITION_RULE }).transform((text, context) => {
  const position = positionFromText(text);
  if (!position) context.addIssue({ code: 'custom', message: POSITION_RULE });
  return position ?? z.NEVER;
});

const SYMBOLS_RULE = 'must be one or more symbols. In a URL, # is written %23 and + is %2B';

const symbols = (example: string, description: string): z.ZodType<string[] | undefined> =>
  z
    .preprocess(
      (given) => [given].flat(),
      z
        .array(z.string())
        .max(100, 'must be given at most 100 times')
        .refine((texts) => !texts.includes(''), SYMBOLS_RULE)
        .refine(
          (texts) => texts.every(({ length }) => length <= 500),
          'must be at most 500 characters',
        ),
    )
    .optional()
    .openapi({ type: 'array', items: { type: 'string', example }, description });

export const SolveQuery = z.object({
  start: PositionText.optional().openapi({
    type: 'string',
    example: '1,1',
    description: "`X,Y`, in place of the file's own start.",
  }),
  door: z
    .preprocess((given) => [given].flat(), z.array(PositionText))
    .optional()
    .openapi({
      type: 'array',
      items: { type: 'string', example: '3,1' },
      description: "`X,Y`, in place of the file's own doors. Repeat it for several.",
    }),
  wall: symbols('#', 'The symbols for wall. Every other is then floor or a mark.'),
  floor: symbols('.', 'The symbols for floor. With no `wall`, every other is wall.'),
  startMark: symbols('S', 'The symbol of the start.'),
  doorMark: symbols('D', 'The symbols of the doors.'),
});

const Warning = z
  .object({
    code: z.enum(WARNING_CODES),
    message: z.string(),
    line: z.int().optional().describe('Counted from 1.'),
  })
  .openapi('Warning', { description: 'Something that the reader decided.' });

export const SolvedBody = z
  .object({
    ...SchemaBody.omit({ level: true, seed: true, effort: true }).shape,
    solution: z.string().describe('A shortest route, as `U`, `D`, `L` and `R`.'),
    bestCells: z.int().optional().describe('For a line drawing: the cells that it enters.'),
    family: z.enum(FAMILY_NAMES).describe('How the file was read.'),
    warnings: z.array(Warning),
  })
  .openapi('SolvedSchema');
