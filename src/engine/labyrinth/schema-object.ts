import { trailOf } from './moves.ts';
import { bestRoute } from './route.ts';
import type { Grid, Position, Schema } from './schema.ts';
import { TILES } from './tiles.ts';

const ROUTE_CHARACTER = '+';

/** A schema as plain data: the form that the API sends. */
export interface SchemaObject {
  level?: number;
  seed?: string;
  width: number;
  height: number;
  rows: string[];
  start: Position;
  doors: Position[];
  bestSteps: number;
  solution?: string;
}

export interface SchemaDetails {
  level?: number;
  seed?: string;
  /** Whether to include the best route. */
  solution?: boolean;
}

function toRows({ width, height, tiles }: Grid): string[] {
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    let row = '';
    for (let x = 0; x < width; x++) row += TILES[tiles[y * width + x]].character;
    rows.push(row);
  }
  return rows;
}

/** The rows as text, each ending in a newline. With `solution`, `+` marks the best route. */
export function formatSchema(schema: Schema, { solution = false } = {}): string {
  const rows = toRows(schema);
  const route = solution ? bestRoute(schema) : undefined;
  for (const { x, y } of trailOf(schema.start, route?.moves ?? '').slice(1, -1)) {
    rows[y] = rows[y].slice(0, x) + ROUTE_CHARACTER + rows[y].slice(x + 1);
  }
  return rows.join('\n') + '\n';
}

export function toSchemaObject(schema: Schema, details: SchemaDetails = {}): SchemaObject {
  const route = bestRoute(schema);
  if (!route) throw new RangeError('No door of this schema can be reached from its start.');
  return {
    ...(details.level !== undefined && { level: details.level }),
    ...(details.seed !== undefined && { seed: details.seed }),
    width: schema.width,
    height: schema.height,
    rows: toRows(schema),
    start: schema.start,
    doors: [...schema.doors],
    bestSteps: route.steps,
    ...(details.solution && { solution: route.moves }),
  };
}

const TILE_BY_CHARACTER = new Map(TILES.map((kind, tile) => [kind.character, tile]));

/** The reverse of `toSchemaObject`. */
export function fromSchemaObject({ width, height, rows, start, doors }: SchemaObject): Schema {
  if (rows.length !== height || rows.some((row) => row.length !== width)) {
    throw new RangeError(`The rows do not make a rectangle of ${width} by ${height} tiles.`);
  }
  const tiles = Uint8Array.from(rows.join(''), (character) => {
    const tile = TILE_BY_CHARACTER.get(character);
    if (tile === undefined) throw new RangeError(`${JSON.stringify(character)} is not a tile.`);
    return tile;
  });
  return { width, height, tiles, start, doors };
}
