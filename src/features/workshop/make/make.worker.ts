import { customLink, MAX_PAGE_SIDE, mazeLink } from '#client/addresses.ts';
import { serve } from '#client/background.ts';
import { schemaFigures } from '#engine/tiles/figures.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { OptionError } from '#engine/option-error.ts';
import { optionsFromQuery, optionsToQuery } from '#engine/tiles/generate/query.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import { mazeFigures } from '#engine/cells/figures.ts';
import { generateNearLevel } from '#engine/cells/generate.ts';
import { levelOfEffort } from '#engine/cells/levels.ts';
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import { mazeOptionsFromQuery, mazeOptionsToQuery } from '#engine/cells/query.ts';
import { UnreachableOptions } from '#engine/cells/unreachable-options.ts';
import type { ShownMaze, ShownSchema } from '../shown.ts';
import type { Made, Refusal } from './made.ts';

function makeSchema(query: URLSearchParams): ShownSchema {
  const options = optionsFromQuery(query, { maxSide: MAX_PAGE_SIDE });
  const schema = generateSchema(options);
  const route = bestRoute(schema)?.moves ?? '';
  const link = customLink(optionsToQuery(options));
  return { kind: 'schema', schema, route, figures: schemaFigures(schema), link, options };
}

/** A level out of reach gives the nearest, since each letter that is typed changes what is in reach. */
function makeMaze(query: URLSearchParams): ShownMaze {
  const limits = { maxCells: MAZE_LIMITS.maxBrowserCells };
  const maze = generateNearLevel(mazeOptionsFromQuery(query), limits);
  const { options, bestSteps } = maze;
  const { effort, ...figures } = mazeFigures(maze);
  return {
    kind: 'maze',
    maze,
    options,
    level: options.level ?? levelOfEffort(effort),
    word: query.get('word') ?? undefined,
    figures: { ...figures, bestSteps },
    link: mazeLink(mazeOptionsToQuery(options)),
  };
}

function refusalOf(error: OptionError): Refusal {
  const { message, option, most } = error;
  const possible = error instanceof UnreachableOptions ? error.instead : most && { [option]: most };
  if (!possible) return { message, option };
  const texts = Object.entries(possible).map(([name, value]) => [name, String(value)] as const);
  return { message, option, instead: Object.fromEntries(texts) };
}

serve((search: string): Made => {
  const query = new URLSearchParams(search);
  try {
    return { shown: query.has('tiling') ? makeMaze(query) : makeSchema(query) };
  } catch (error) {
    if (error instanceof OptionError) return { refusal: refusalOf(error) };
    throw error;
  }
});
