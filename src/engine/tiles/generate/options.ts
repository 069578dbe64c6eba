import { API_LIMITS, PAGE_LIMITS } from '#engine/size-limits.ts';
import { ALGORITHM_TABLE, ALGORITHMS, type Algorithm } from './algorithms/index.ts';
import { checkChoice, checkSeed, checkWholeNumber, OptionError } from '#engine/option-error.ts';
import { SHAPES, type Shape } from './shapes.ts';

export interface SchemaOptions {
  /** In tiles. */
  readonly width: number;
  readonly height: number;
  readonly doors: number;
  readonly algorithm: Algorithm;
  /** The percentage of dead ends that are opened. With 0 the maze is perfect. */
  readonly loops: number;
  /** The least length of the best route. With 0 it is still a long one. */
  readonly minSteps: number;
  readonly shape: Shape;
  readonly seed: string;
}

export const DEFAULT_OPTIONS: SchemaOptions = {
  width: 31,
  height: 31,
  doors: 1,
  algorithm: 'backtracker',
  loops: 0,
  minSteps: 0,
  shape: 'rectangle',
  seed: 'labyrinth',
};

export const OPTION_LIMITS = {
  minSide: 5,
  maxSide: 4001,
  maxBrowserSide: PAGE_LIMITS.maxSide,
  maxApiSide: API_LIMITS.maxSide,
  maxLoops: 100,
  /** What the largest schema could hold. A smaller one says what it allows. */
  maxDoors: 8000,
  maxMinSteps: 8_000_000,
} as const;

/** The algorithms that can carve a shape. */
export function algorithmsFor(shape: Shape): Algorithm[] {
  return ALGORITHMS.filter((name) => shape === 'rectangle' || ALGORITHM_TABLE[name].followsShapes);
}

/**
 * The options with their defaults filled in, or an `OptionError`. Whether the doors and the route
 * fit is known only to `generateSchema`.
 */
export function checkOptions(
  given: { readonly [Name in keyof SchemaOptions]?: unknown },
  maxSide: number = OPTION_LIMITS.maxSide,
): SchemaOptions {
  const { minSide, maxDoors, maxLoops, maxMinSteps } = OPTION_LIMITS;
  const value = (name: keyof SchemaOptions): unknown => given[name] ?? DEFAULT_OPTIONS[name];
  const options = {
    width: checkWholeNumber('width', value('width'), minSide, maxSide),
    height: checkWholeNumber('height', value('height'), minSide, maxSide),
    doors: checkWholeNumber('doors', value('doors'), 1, maxDoors),
    algorithm: checkChoice('algorithm', value('algorithm'), ALGORITHMS),
    loops: checkWholeNumber('loops', value('loops'), 0, maxLoops),
    minSteps: checkWholeNumber('minSteps', value('minSteps'), 0, maxMinSteps),
    shape: checkChoice('shape', value('shape'), SHAPES),
    seed: checkSeed(value('seed')),
  };
  const { algorithm, shape } = options;
  const able = algorithmsFor(shape);
  if (able.includes(algorithm)) return options;
  const message = `The ${algorithm} algorithm makes only rectangles. These can follow a ${shape}: ${able.join(', ')}.`;
  throw new OptionError('shape_not_followed', 'algorithm', message);
}
