import type { Random } from '#engine/random.ts';
import { join, UNCARVED, waysInside, type CellGrid } from '../cell-grid.ts';
import { DOWN, LEFT, pickWay, RIGHT, UP } from '../ways.ts';

/** Many times what the walks take on average. A narrow maze needs the square of its length. */
function stepBudget({ columns, rows }: CellGrid): number {
  const length = Math.max(columns, rows);
  return 100 * length * length;
}

/**
 * Walks at random from each cell until it meets the maze, and carves that walk without its loops.
 * Every maze is equally likely. A random walk could go on for ever, so once the budget of steps is
 * spent, walks head straight for the middle.
 */
export function wilson(cells: CellGrid, random: Random, budget = stepBudget(cells)): void {
  const { columns, stride, waist, passages, offsets } = cells;
  const root = waist * stride + 1 + Math.floor(columns / 2);
  // Only the last way out of a cell is kept, which erases the loops.
  const exits = new Uint8Array(passages.length);
  for (let first = 0; first < passages.length; first++) {
    let end = first;
    while (passages[end] === UNCARVED && end !== root) {
      const way = budget-- > 0 ? pickWay(waysInside(cells, end), random) : wayTo(root, end, cells);
      exits[end] = way;
      end += offsets[way];
    }
    for (let cell = first; cell !== end;) cell = join(cells, cell, exits[cell]);
  }
}

function wayTo(root: number, cell: number, { stride, waist }: CellGrid): number {
  const y = Math.floor(cell / stride);
  if (y !== waist) return y < waist ? DOWN : UP;
  return cell < root ? RIGHT : LEFT;
}
