import { formatSvg } from '#formats/write/formats.ts';
import { ALGORITHMS } from '#engine/tiles/generate/algorithms/index.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { DEFAULT_OPTIONS, OPTION_LIMITS } from '#engine/tiles/generate/options.ts';
import { optionsFromQuery } from '#engine/tiles/generate/query.ts';
import { SHAPES } from '#engine/tiles/generate/shapes.ts';
import { outcomeOf, queryOf, type Field, type Outcome, type UrlRequest } from './outcome.ts';

export const SCHEMA_FIELDS: readonly Field[] = [
  { name: 'width', label: 'Width' },
  { name: 'height', label: 'Height' },
  { name: 'doors', label: 'Doors' },
  { name: 'loops', label: 'Loops, %' },
  { name: 'minSteps', label: 'Least steps' },
  { name: 'algorithm', label: 'Algorithm', choices: ALGORITHMS },
  { name: 'shape', label: 'Shape', choices: SHAPES },
];

export function schemaOutcome(request: UrlRequest, texts: Record<string, string>): Outcome {
  const { maze, format, seed, solution } = request;
  const isCustom = maze === 'custom';
  const query = queryOf({ ...(isCustom && texts), seed }, DEFAULT_OPTIONS, solution);
  const checked = optionsFromQuery(query, { maxSide: OPTION_LIMITS.maxApiSide });
  const schema = isCustom ? generateSchema(checked) : generateLevel(Number(maze), checked.seed);
  return outcomeOf(`/schemas/${maze}.${format}`, query, formatSvg(schema, { solution }));
}
