import { formatSvg } from '../../engine/drawing/print.ts';
import { generateSchema } from '../../engine/labyrinth/generate/custom.ts';
import { generateLevel } from '../../engine/labyrinth/generate/level.ts';
import { OptionError } from '../../engine/labyrinth/generate/option-error.ts';
import { DEFAULT_OPTIONS, OPTION_LIMITS } from '../../engine/labyrinth/generate/options.ts';
import { optionsFromQuery } from '../../engine/labyrinth/generate/query.ts';

export type OptionTexts = Record<keyof typeof DEFAULT_OPTIONS, string>;

export interface SchemaRequest {
  /** A level's number, or `custom`. */
  maze: string;
  format: string;
  solution: boolean;
  options: OptionTexts;
}

/** The API's path and a picture of what it gives, or what the API would refuse. */
export type Outcome = { path: string; picture: string } | { fault: string; option: string };

export function outcomeOf({ maze, format, solution, options }: SchemaRequest): Outcome {
  const isCustom = maze === 'custom';
  const query = new URLSearchParams();
  for (const [name, usual] of Object.entries(DEFAULT_OPTIONS)) {
    const typed = options[name as keyof OptionTexts];
    const text = name === 'seed' ? typed : typed.trim();
    const matters = name === 'seed' || (isCustom && text !== String(usual));
    if (text !== '' && matters) query.set(name, text);
  }
  if (solution) query.set('solution', 'true');
  try {
    const checked = optionsFromQuery(query, { maxSide: OPTION_LIMITS.maxApiSide });
    const schema = isCustom ? generateSchema(checked) : generateLevel(Number(maze), checked.seed);
    return {
      path: `/api/v1/schemas/${maze}.${format}${query.size > 0 ? '?' : ''}${query.toString()}`,
      picture: `data:image/svg+xml,${encodeURIComponent(formatSvg(schema, { solution }))}`,
    };
  } catch (error) {
    if (error instanceof OptionError) return { fault: error.message, option: error.option };
    throw error;
  }
}
