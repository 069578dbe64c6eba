import { customLink, MAX_PAGE_SIDE } from '../../client/addresses.ts';
import { serve } from '../../client/background.ts';
import { schemaFigures } from '../../engine/labyrinth/figures.ts';
import { generateSchema } from '../../engine/labyrinth/generate/custom.ts';
import { OptionError } from '../../engine/labyrinth/generate/option-error.ts';
import { optionsFromQuery, optionsToQuery } from '../../engine/labyrinth/generate/query.ts';
import { bestRoute } from '../../engine/labyrinth/route.ts';
import type { PlayableSchema } from './playable.ts';

export interface Refusal {
  readonly message: string;
  readonly option?: string;
  /** The most that the option may ask. */
  readonly most?: number;
}

export interface Made {
  readonly playable?: PlayableSchema;
  readonly refusal?: Refusal;
}

serve((query: string): Made => {
  try {
    const options = optionsFromQuery(new URLSearchParams(query), { maxSide: MAX_PAGE_SIDE });
    const schema = generateSchema(options);
    const route = bestRoute(schema)?.moves ?? '';
    const link = customLink(optionsToQuery(options));
    return { playable: { schema, route, figures: schemaFigures(schema), link, options } };
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    return { refusal: { message: error.message, option: error.option, most: error.most } };
  }
});
