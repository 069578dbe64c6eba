import { OptionError } from '../option-error.ts';
import { markSchema, type Schema } from '../tiles/schema.ts';
import { FLOOR, WALL } from '../tiles/tiles.ts';
import { hasCrossings, type Gap, type Maze } from './maze.ts';

export function convertsToSchema(maze: Maze): boolean {
  return maze.options.tiling === 'square' && !hasCrossings(maze);
}

/**
 * A square maze with no crossings, as tiles. A cell and a wall take a tile each, so a step becomes
 * two. The doors stand in the exits, and the start in the entrance if there is one.
 */
export function mazeToSchema(maze: Maze): Schema {
  if (!convertsToSchema(maze)) {
    const option = hasCrossings(maze) ? 'weave' : 'tiling';
    const message = 'Only a square maze with no weave can be written as tiles.';
    throw new OptionError('invalid_option', option, message);
  }
  const [width, height] = [2 * maze.size.columns + 1, 2 * maze.size.rows + 1];
  const tiles = new Uint8Array(width * height).fill(WALL);
  const offsets = [-width, 1, width, -1];
  const tileOf = (cell: number): number => 2 * maze.y[cell] * width + 2 * maze.x[cell];
  const wallOf = ({ cell, side }: Pick<Gap, 'cell' | 'side'>): number =>
    tileOf(cell) + offsets[side - maze.firstSide[cell]];
  for (let cell = 0; cell < maze.count; cell++) {
    tiles[tileOf(cell)] = FLOOR;
    for (let side = maze.firstSide[cell]; side < maze.firstSide[cell + 1]; side++) {
      if (maze.open[side]) tiles[wallOf({ cell, side })] = FLOOR;
    }
  }
  const start = maze.entrance ? wallOf(maze.entrance) : tileOf(maze.start);
  return markSchema({ width, height, tiles }, start, maze.exits.map(wallOf));
}
