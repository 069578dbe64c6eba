/** A link to one of our pages, or to the API. Nothing is fetched: the link itself says it all. */
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { OptionError } from '#engine/option-error.ts';
import { optionsFromQuery } from '#engine/tiles/generate/query.ts';
import { isLevel, LEVEL_COUNT } from '#engine/tiles/levels.ts';
import type { Grid } from '#engine/tiles/schema.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import { mazeOptionsFromQuery } from '#engine/cells/query.ts';
import { convertsToSchema, mazeToSchema } from '#engine/cells/to-schema.ts';
import { normalizeSeed, seedFault } from '#engine/seed.ts';
import { codeData, LinkError, MAX_CODE_BYTES, unpackGrid } from '#formats/grid-code.ts';
import { printable, SchemaError } from '../error.ts';
import type { HeaderFamily } from '../family.ts';
import { inflateBase64 } from '../inflate.ts';
import { requireSize, type ReadLimits } from '../limits.ts';

const LINK = /^\s*<?((?:https?:\/\/|\/(?:labyrinth|embed|api)\/)\S+?)>?\s*$/i;
const MAX_LINK_LENGTH = 400_000;
/** Only for a link that has no host of its own. */
const BASE = 'http://localhost';
/** A maze of cells takes longer to make than a schema does, by about this much a tile. */
const TILES_A_CELL = 11;

export const link: HeaderFamily = {
  label: 'a link to a maze',
  readFile({ text, limits }) {
    const address = text.length <= MAX_LINK_LENGTH ? LINK.exec(text)?.[1] : undefined;
    if (!address || !URL.canParse(address, BASE)) return undefined;
    try {
      const { width, height, tiles } = gridOf(new URL(address, BASE), limits);
      requireSize(width, height, limits);
      return { grid: { width, height, tiles }, warnings: [], locate: () => undefined };
    } catch (error) {
      if (!(error instanceof LinkError || error instanceof OptionError)) throw error;
      throw new SchemaError('bad_link', `This link can't be read. ${printable(error.message)}`);
    }
  },
};

function gridOf({ pathname, searchParams: query, hash }: URL, { maxLinkSide }: ReadLimits): Grid {
  const code = /^#schema=(.*)/.exec(hash)?.[1];
  if (code !== undefined) return unpackGrid(inflateBase64(codeData(code), MAX_CODE_BYTES));
  const seed = query.get('seed');
  if (seed === null || !/\/(labyrinth|embed|api)\b/.test(pathname)) {
    throw new LinkError('It names no maze: ours have a seed or a schema, and no other is fetched.');
  }
  if (query.has('tiling') || /\/maze\b|\/mazes\b/.test(pathname)) {
    const maxCells = Math.min(
      MAZE_LIMITS.maxBrowserCells,
      Math.floor(maxLinkSide ** 2 / TILES_A_CELL),
    );
    const maze = generateMaze(mazeOptionsFromQuery(query), { maxCells });
    if (convertsToSchema(maze)) return mazeToSchema(maze);
    throw new LinkError('Only squares with no bridges are read. To play it, open the link itself.');
  }
  const isGame = /\/labyrinth\/?$/.test(pathname) && !query.has('custom');
  const level =
    /\/schemas\/(\d+)/.exec(pathname)?.[1] ?? query.get('level') ?? (isGame ? '1' : null);
  if (level === null) return generateSchema(optionsFromQuery(query, { maxSide: maxLinkSide }));
  const fault = isLevel(Number(level))
    ? seedFault(seed)
    : `A level is a whole number from 1 to ${LEVEL_COUNT}.`;
  if (fault) throw new LinkError(fault);
  return generateLevel(Number(level), normalizeSeed(seed));
}
