/** Looks for signs that a file means something else than it was read as. */
import { swapWallAndFloor } from '#engine/tiles/edits.ts';
import { search } from '#engine/tiles/route.ts';
import { positionOf, type Position } from '#engine/tiles/schema.ts';
import { DOOR, FLOOR, WALL } from '#engine/tiles/tiles.ts';
import { formatList } from '../words.ts';
import { advised, type Suggestion } from './advice.ts';
import { quote, SchemaError } from './error.ts';
import type { RawSchema } from './family.ts';
import { borderOf } from './gaps.ts';
import { gives, type Legend } from './legend.ts';
import { commonest } from './lines.ts';

const MIN_CORRIDOR_TILES = 5;

/** The legend that reads a file the other way round. Nothing, if it has no symbols to swap. */
export function swappedLegend(raw: RawSchema, legend: Legend): Suggestion | undefined {
  const { grid, symbolAt } = raw;
  const [floor, wall] = [FLOOR, WALL].map((tile) => grid.tiles.indexOf(tile));
  if (!symbolAt || floor < 0 || wall < 0) return undefined;
  const symbolOf = (at: number): string[] => [symbolAt(positionOf(at, grid.width)) || ' '];
  return { wall: symbolOf(floor), ...(gives(legend, 'floor') && { floor: symbolOf(wall) }) };
}

/** G may be gold on the way to E, and not a second door. Call it before any mark is placed. */
export function doubtDoors({ grid, symbolAt, warnings }: RawSchema): void {
  const counts = new Map<string, number>();
  for (let at = grid.tiles.indexOf(DOOR); at >= 0; at = grid.tiles.indexOf(DOOR, at + 1)) {
    const symbol = symbolAt?.(positionOf(at, grid.width)) ?? '';
    counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  const symbols = [...counts.keys()];
  if (symbols.length < 2) return;
  const rank = (symbol: string): number =>
    (counts.get(symbol) ?? 0) - Number(/e/i.test(symbol)) / 2;
  const message = `${formatList(symbols.map(quote))} were read as doors alike, and the nearest counts.`;
  const doorMark = symbols.toSorted((a, b) => rank(a) - rank(b)).slice(0, 1);
  warnings.push({ code: 'mixed_doors', ...advised(message, { doorMark }) });
}

/** `gaps` is how many walls may be on it, which would be gaps if they were floor. */
export function hasOpenBorder({ grid }: Pick<RawSchema, 'grid'>, gaps = 0): boolean {
  const border = borderOf(grid);
  const isLarge = grid.width > 2 && grid.height > 2;
  return (
    isLarge &&
    border.filter((at) => grid.tiles[at] === WALL).length <= Math.max(gaps, border.length / 10)
  );
}

/**
 * Floor all round, with walls that lead from the start to a door, is likely to be a maze inside out.
 * `#` is a wall to everyone, so that is a warning. Programs use 0 and 1 both ways, so that may be an error.
 */
export function doubtWalls(raw: RawSchema, start: Position, swapped: Suggestion): void {
  const { grid, warnings } = raw;
  if (!hasOpenBorder(raw)) return;
  const other = search(swapWallAndFloor(grid), start);
  if (!other || other.steps === search(grid, start)?.steps || !leadsOutside(raw, start)) return;
  const message =
    'The border is floor, and the walls lead from the start to a door, so wall and floor may be the other way round.';
  if (!swapped.wall?.includes('0') || !isFullOfWalls(raw)) {
    warnings.push({ code: 'doubtful_walls', ...advised(message, swapped) });
    return;
  }
  throw new SchemaError('ambiguous', `${message} Say whether 0 or 1 is the wall.`).advise(swapped);
}

/** `+` is floor by custom, but not if it goes all round a maze that has no other wall. */
export function doubtFloor({ grid, symbolAt, warnings }: RawSchema): void {
  if (!symbolAt || grid.tiles.includes(WALL) || !hasOpenBorder({ grid })) return;
  const symbolOf = (at: number): string => symbolAt(positionOf(at, grid.width));
  const border = borderOf(grid)
    .filter((at) => grid.tiles[at] === FLOOR)
    .map(symbolOf);
  const outer = commonest(border);
  const isFrame = border.filter((symbol) => symbol === outer).length > (2 / 3) * border.length;
  const hasOtherFloor = grid.tiles.some((tile, at) => tile === FLOOR && symbolOf(at) !== outer);
  if (!isFrame || !hasOtherFloor) return;
  const message = `${quote(outer)} was read as floor, so the maze has no walls.`;
  warnings.push({ code: 'doubtful_walls', ...advised(message, { wall: [outer] }) });
}

/** Text is often drawn with two characters a tile, to look square. A maze may also just be wide. */
export function doubtWidth({ grid, warnings }: RawSchema): void {
  const { width, tiles } = grid;
  if (width % 2 === 1 || width < 2 * MIN_CORRIDOR_TILES) return;
  for (let at = 0; at < tiles.length; at += 2) {
    if ((tiles[at] === WALL) !== (tiles[at + 1] === WALL)) return;
  }
  if (!tiles.subarray(width, -width).includes(WALL)) return;
  const message =
    'The walls come in pairs of characters, and each character was read as a tile. If a pair is one tile, steps left and right count double: keep one character of each pair.';
  warnings.push({ code: 'wide_tiles', message });
}

/** The corridors of a maze take half of it and stay inside, where obstacles in a field do neither. */
function isFullOfWalls({ grid }: RawSchema): boolean {
  const { width, height, tiles } = grid;
  const drawn = tiles.filter((tile) => tile !== FLOOR).length;
  const isInside = borderOf(grid).every((at) => tiles[at] !== WALL);
  return isInside && drawn >= Math.max(MIN_CORRIDOR_TILES, 0.45 * (width - 2) * (height - 2));
}

/** If it does not, the floor round the maze is only a margin. */
function leadsOutside({ grid }: RawSchema, start: Position): boolean {
  const tiles = grid.tiles.map((tile) => (tile === WALL ? WALL : FLOOR));
  for (const at of borderOf(grid)) if (tiles[at] === FLOOR) tiles[at] = DOOR;
  return !!search({ ...grid, tiles }, start);
}
