import { customLink, MAX_PAGE_SIDE } from '#client/addresses.ts';
import { serve } from '#client/background.ts';
import { marksOf } from '#engine/tiles/marks.ts';
import { randomSeed } from '#client/random-text.ts';
import { decodeGrid } from '#formats/grid-code.ts';
import { LinkError } from '#formats/recipes/kind.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { optionsFromQuery, optionsToQuery } from '#engine/tiles/generate/query.ts';
import { READ_LIMITS } from '#formats/read/limits.ts';
import { toSchemaObject } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import type { Opened } from '../kinds/opened.ts';
import type { SchemaSource } from '../session/links.ts';
import { toOpened } from './opened.ts';

async function decodeSchema(code: string): Promise<Schema> {
  const grid = decodeGrid(code);
  const { starts, doors } = marksOf(grid);
  if (starts.length !== 1) throw new LinkError('Its maze must have exactly one start.');
  if (doors.length > READ_LIMITS.maxDoors) throw new LinkError('Its maze has too many doors.');
  return { ...grid, start: starts[0], doors };
}

function open(schema: Schema, address?: string): Promise<Opened> {
  return toOpened(schema, toSchemaObject(schema, { solution: true }), address);
}

serve(async (source: SchemaSource): Promise<Opened> => {
  if ('code' in source) return open(await decodeSchema(source.code));
  const query = new URLSearchParams(source.query);
  const options = optionsFromQuery(query, { maxSide: MAX_PAGE_SIDE, seed: randomSeed() });
  return open(generateSchema(options), customLink(optionsToQuery(options)));
});
