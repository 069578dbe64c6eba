import type { Random } from '#engine/random.ts';
import { FLOOR, WALL } from '../tiles.ts';

const DRAWS_PER_LOOP = 50;

export const cellsAcross = (size: number): number => (size - 1) / 2;

export function randomCell(size: number, random: Random): number {
  const x = 1 + 2 * random.below(cellsAcross(size));
  const y = 1 + 2 * random.below(cellsAcross(size));
  return y * size + x;
}

/**
 * A square perfect maze with a closed border, by depth-first backtracking. `size` is odd.
 * The levels' seeds depend on its draws, which differ from those of algorithms/backtracker.ts.
 */
export function carve(size: number, random: Random): Uint8Array {
  const tiles = new Uint8Array(size * size).fill(WALL);
  const path = new Int32Array(cellsAcross(size) ** 2);
  const ways = new Int32Array(4);
  const lastRow = (size - 2) * size;
  path[0] = randomCell(size, random);
  tiles[path[0]] = FLOOR;

  for (let depth = 0; depth >= 0;) {
    const cell = path[depth];
    const x = cell % size;
    let count = 0;
    if (cell > 2 * size && tiles[cell - 2 * size] === WALL) ways[count++] = -size;
    if (cell < lastRow && tiles[cell + 2 * size] === WALL) ways[count++] = size;
    if (x > 1 && tiles[cell - 2] === WALL) ways[count++] = -1;
    if (x < size - 2 && tiles[cell + 2] === WALL) ways[count++] = 1;
    if (count === 0) {
      depth--;
      continue;
    }
    const way = ways[count === 1 ? 0 : random.below(count)];
    tiles[cell + way] = FLOOR;
    tiles[cell + 2 * way] = FLOOR;
    path[++depth] = cell + 2 * way;
  }
  return tiles;
}

/** Opens `count` inner walls, each of which makes a loop. Says whether it found that many. */
export function openLoops(tiles: Uint8Array, size: number, count: number, random: Random): boolean {
  let opened = 0;
  for (let draw = 0; opened < count && draw < count * DRAWS_PER_LOOP; draw++) {
    const across = random.below(2) === 0 ? 1 : size;
    const along = across === 1 ? size : 1;
    const wall = randomCell(size, random) + across;
    const onBorder = wall % size === size - 1 || wall > (size - 1) * size;
    if (onBorder || tiles[wall] !== WALL) continue;
    if (!isBraced(tiles, wall, along, across) || !isBraced(tiles, wall, -along, across)) continue;
    tiles[wall] = FLOOR;
    opened++;
  }
  return opened === count;
}

/** Whether another wall meets this one's end. If not, opening it leaves a loop round a single tile. */
function isBraced(tiles: Uint8Array, wall: number, along: number, across: number): boolean {
  const post = wall + along;
  return [across, -across, along].some((step) => tiles[post + step] === WALL);
}
