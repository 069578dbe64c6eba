/** Files that list the walls of each cell. n cells a side become 2n + 1 tiles. */
import type { Position } from '#engine/tiles/schema.ts';
import { FLOOR, WALL } from '#engine/tiles/tiles.ts';
import { formatCount } from '../words.ts';
import type { RawSchema } from './family.ts';
import { requireSize, type ReadLimits } from './limits.ts';

/** Clockwise from the top. A cell's walls are the sum of their bits. */
export const SIDES = [
  { bit: 1, dx: 0, dy: -1 },
  { bit: 2, dx: 1, dy: 0 },
  { bit: 4, dx: 0, dy: 1 },
  { bit: 8, dx: -1, dy: 0 },
] as const;

export function tileOfCell({ x, y }: Position): Position {
  return { x: 2 * x + 1, y: 2 * y + 1 };
}

/** A wall stands if either of its cells has it. `disputed` counts those that only one has. */
export function fromCellWalls(
  columns: number,
  rows: number,
  limits: ReadLimits,
  wallsAt: (x: number, y: number) => number,
): RawSchema & { disputed: number } {
  const [width, height] = [2 * columns + 1, 2 * rows + 1];
  requireSize(width, height, limits);
  const tiles = new Uint8Array(width * height).fill(WALL);
  let disputed = 0;
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const centre = (2 * y + 1) * width + 2 * x + 1;
      const walls = wallsAt(x, y);
      tiles[centre] = FLOOR;
      for (const { bit, dx, dy } of SIDES) {
        const [side, tile] = [centre + dy * width + dx, walls & bit ? WALL : FLOOR];
        const isToldTwice = (dx < 0 && x > 0) || (dy < 0 && y > 0);
        const isDisputed = isToldTwice && tiles[side] !== tile;
        if (isDisputed) disputed++;
        tiles[side] = isDisputed ? WALL : tile;
      }
    }
  }
  const message = `Neighbouring cells disagree on ${formatCount(disputed, 'wall')}. A wall stands if either has it.`;
  const warnings = disputed > 0 ? [{ code: 'walls_differ' as const, message }] : [];
  return { grid: { width, height, tiles }, warnings, locate: () => undefined, disputed };
}
