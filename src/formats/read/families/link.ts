/** A link to one of our pages, or to the API. Nothing is fetched: the link itself says it all. */
import { generateMaze } from '#engine/cells/generate.ts';
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import { mazeOptionsFromQuery } from '#engine/cells/query.ts';
import { convertsToSchema, mazeToSchema } from '#engine/cells/to-schema.ts';
import type { Grid } from '#engine/tiles/schema.ts';
import { InputError } from '#engine/typed-text.ts';
import { decodeGrid } from '#formats/grid-code.ts';
import * as custom from '#formats/recipes/custom.kind.ts';
import { kindOf } from '#formats/recipes/table.ts';
import { LinkError } from '#formats/recipes/kind.ts';
import * as level from '#formats/recipes/level.kind.ts';
import { paramsOf } from '#formats/recipes/params.ts';
import { printable, SchemaError } from '../error.ts';
import type { HeaderFamily } from '../family.ts';
import { requireSize, type ReadLimits } from '../limits.ts';

const LINK = /^\s*<?((?:https?:\/\/|\/(?:labyrinth|embed|api)\/)\S+?)>?\s*$/i;
const MAX_LINK_LENGTH = 400_000;
/** A maze of cells takes longer to make than a schema does, by about this much a tile. */
const TILES_A_CELL = 11;

/** The link, if that is all that a text is. */
export function addressIn(text: string): string | undefined {
  return text.length <= MAX_LINK_LENGTH ? LINK.exec(text)?.[1] : undefined;
}

export const link: HeaderFamily = {
  label: 'a link to a maze',
  readFile({ text, limits }) {
    const address = addressIn(text);
    if (!address) return undefined;
    try {
      const { width, height, tiles } = gridOf(paramsOf(address), limits);
      requireSize(width, height, limits);
      return { grid: { width, height, tiles }, warnings: [], locate: () => undefined };
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof SchemaError) throw error;
      throw new SchemaError('bad_link', `This link can't be read. ${printable(error.message)}`);
    }
  },
};

/** A reader gives tiles, and also takes a drawing that has no start or no route yet. */
function gridOf(params: URLSearchParams, { maxLinkSide: maxSide }: ReadLimits): Grid {
  const kind = kindOf(params);
  if (kind === 'drawing') return decodeGrid(params.get('schema') ?? '');
  const seed = params.get('seed');
  if (seed === null)
    throw new LinkError('It names no maze: ours have a seed or a schema, and no other is fetched.');

  const maxCells = Math.min(MAZE_LIMITS.maxBrowserCells, Math.floor(maxSide ** 2 / TILES_A_CELL));
  const limits = { maxSide, maxCells };
  const tiled = kind === 'level' ? level : kind === 'custom' ? custom : undefined;
  const schema = tiled?.make(params, { limits, seed, shift: 0 }).puzzle.schema;
  if (schema) return schema;
  const maze = kind === 'cells' && generateMaze(mazeOptionsFromQuery(params), limits);
  if (maze && convertsToSchema(maze)) return mazeToSchema(maze);
  throw new LinkError(
    'Only squares with no bridges are read as tiles. The Solve page and `solve` take any.',
  );
}
