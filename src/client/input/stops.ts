import { hasThinWalls } from '../../engine/drawing/walls.ts';
import { isCell, type Grid, type Position } from '../../engine/labyrinth/schema.ts';

/** Kept, since it takes a pass over the grid and is asked at every step. */
const hasCells = new WeakMap<Grid, boolean>();

/**
 * Whether the pawn may want to stop or turn here. Between thin walls only a cell is such a place,
 * and among blocks every tile is.
 */
export function isStop(grid: Grid, at: Position): boolean {
  if (!hasCells.has(grid)) hasCells.set(grid, hasThinWalls(grid));
  return !hasCells.get(grid) || isCell(at);
}
