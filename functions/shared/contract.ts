import { z } from '@hono/zod-openapi';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { MAX_SEED_LENGTH, seedFault } from '#engine/seed.ts';
import { SCHEMA_ERROR_CODES } from '#formats/read/error.ts';
import { PROBLEMS, type ProblemCode } from './problem-codes.ts';
import { secretPattern } from './vocabulary.ts';

/** A whole number in a URL. Stricter than `z.coerce`, which reads "", "0x3" and "1e0" too. */
export function wholeNumberText(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string({ error })
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, { error })
    .transform(Number)
    .openapi({ type: 'integer', minimum: min, maximum: max });
}

export function oneOf<const Values extends readonly string[]>(
  values: Values,
): z.ZodEnum<z.core.util.ToEnum<Values[number]>> {
  return z.enum(values, { error: `must be one of ${values.join(', ')}` });
}

export function secret(lengths: { min: number; max: number }): z.ZodString {
  const error = `must be ${lengths.min} to ${lengths.max} printable ASCII characters, with no spaces`;
  return z.string({ error }).regex(secretPattern(lengths), { error });
}

/** The engine fills in an option's default, so here it is only described. */
export function engineOption<Shape extends z.ZodType>(
  shape: Shape,
  description: string,
  usual?: unknown,
): z.ZodOptional<Shape> {
  const optional = shape.optional() as z.ZodType;
  return optional.openapi({ description, default: usual }) as z.ZodOptional<Shape>;
}

/** A parameter that is true or false, and may be left out. */
export function switchText(description: string): z.ZodOptional<z.ZodType<boolean, string>> {
  const shape = z.stringbool({ error: 'must be true or false' });
  return shape.optional().openapi({ type: 'boolean', description });
}

export const SeedText = z
  .string({ error: 'must be given once' })
  .refine((seed) => !seedFault(seed), {
    error: `must be 1 to ${MAX_SEED_LENGTH} characters of text`,
  })
  .optional()
  .describe(`Any text of 1 to ${MAX_SEED_LENGTH} code points in NFC. Random if left out.`);

export const AN_OBJECT = { error: 'must be a JSON object' };
export const Flag = z.boolean({ error: 'must be true or false' });
export const LevelText = wholeNumberText(1, LEVEL_COUNT);
export const Level = z.int().min(1).max(LEVEL_COUNT);

export const ProblemBody = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
    detail: z.string().describe('The cause, and the allowed values.'),
    index: z
      .int()
      .optional()
      .describe('For refused moves, links or names: the first bad one, counted from 0.'),
    opensAt: z.iso
      .datetime()
      .optional()
      .describe("For a recorded daily's replay: when it opens to everyone."),
    most: z
      .int()
      .optional()
      .describe('For too_many_doors, too_many_cells and route_too_long: what is possible.'),
    instead: z
      .looseObject({})
      .optional()
      .describe('For size_too_small and level_out_of_reach: parameters that would give a maze.'),
    reason: z
      .string()
      .optional()
      .describe(
        `For illegal_moves: unknown_move, wrong_start, through_wall, past_door or short_of_door. For a maze file: ${SCHEMA_ERROR_CODES.join(', ')}.`,
      ),
    line: z.int().optional().describe('For a maze file: where the fault is, counted from 1.'),
    column: z.int().optional().describe('The column in that line, counted from 1.'),
  })
  .openapi('Problem', { description: 'An error, as in RFC 9457.' });
export type ProblemBody = z.infer<typeof ProblemBody>;
