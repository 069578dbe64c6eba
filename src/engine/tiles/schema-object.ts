import { bestRoute } from './route.ts';
import type { Position, Schema } from './schema.ts';
import { tileText, withRoute } from './tile-text.ts';
import { TILES } from './tiles.ts';

const CHARACTERS = `${TILES.map((kind) => kind.character).join('')}+`;
const DIGITS = '01234';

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

/** The rows as text, each ending in a newline. With `solution`, `+` marks the best route. */
export function formatSchema(schema: Schema, { solution = false } = {}): string {
  return tileText(solution ? withRoute(schema) : schema, CHARACTERS);
}

/** The same, with `+` on the route that these moves take. */
export function formatRoute(schema: Schema, moves: string): string {
  return tileText(withRoute(schema, moves), CHARACTERS);
}

/** The rows as CSV: 0 floor, 1 wall, 2 start, 3 door and, with `solution`, 4 on the best route. */
export function formatCsv(schema: Schema, { solution = false } = {}): string {
  return tileText(solution ? withRoute(schema) : schema, DIGITS, ',');
}

export function toSchemaObject(schema: Schema, details: SchemaDetails = {}): SchemaObject {
  const route = bestRoute(schema);
  if (!route) throw new RangeError('No door of this schema can be reached from its start.');
  return {
    ...(details.level !== undefined && { level: details.level }),
    ...(details.seed !== undefined && { seed: details.seed }),
    width: schema.width,
    height: schema.height,
    rows: formatSchema(schema).split('\n', schema.height),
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
