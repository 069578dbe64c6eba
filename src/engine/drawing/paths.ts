/** SVG path data in tile units, with the centre of tile (x, y) at the point (x, y). */
import { OFFSETS, type Move } from '../labyrinth/moves.ts';
import type { Grid, Position } from '../labyrinth/schema.ts';
import { eachWallBlock, eachWallLine } from './walls.ts';

/** Millions of small strings are slow to keep, so they are joined a batch at a time. */
const BATCH_LENGTH = 2048;

function joined(write: (add: (part: string) => void) => void): string {
  const batches: string[] = [];
  let parts: string[] = [];
  write((part) => {
    if (parts.push(part) < BATCH_LENGTH) return;
    batches.push(parts.join(''));
    parts = [];
  });
  return batches.concat(parts).join('');
}

/** Walls as thin lines through their tiles' centres, which leaves the corridors wide. */
export function wallPath(grid: Grid): string {
  return joined((add) =>
    eachWallLine(grid, (x, y, right, down) => add(`M${x} ${y}${down ? 'v' : 'h'}${down || right}`)),
  );
}

/** Walls as squares to fill, for a grid that has no thin walls. */
export function blockPath(grid: Grid): string {
  return joined((add) =>
    eachWallBlock(grid, (x, y, right) =>
      add(`M${x - 0.5} ${y - 0.5}h${right + 1}v1h${-right - 1}z`),
    ),
  );
}

/** The line that a string of moves draws. */
export function movesPath(from: Position, moves: string): string {
  return joined((add) => {
    add(`M${from.x} ${from.y}`);
    eachStraight(from, moves, (_x, _y, dx, dy) => add(dx ? `h${dx}` : `v${dy}`));
  });
}

/** Visits each straight stretch of a route, with where it begins and how far it goes. */
export function eachStraight(
  { x, y }: Position,
  moves: string,
  visit: (x: number, y: number, dx: number, dy: number) => void,
): void {
  for (let first = 0, end = 1; first < moves.length; first = end++) {
    while (end < moves.length && moves[end] === moves[first]) end++;
    const offset = OFFSETS[moves[first] as Move];
    visit(x, y, offset.x * (end - first), offset.y * (end - first));
    x += offset.x * (end - first);
    y += offset.y * (end - first);
  }
}

/** One line through the positions, with a point only where it turns. */
export function linePath(positions: readonly Position[]): string {
  const turns = positions.filter((at, index) => {
    if (index === 0 || index === positions.length - 1) return true;
    const [before, after] = [positions[index - 1], positions[index + 1]];
    return at.x - before.x !== after.x - at.x || at.y - before.y !== after.y - at.y;
  });
  return turns.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`).join('');
}
