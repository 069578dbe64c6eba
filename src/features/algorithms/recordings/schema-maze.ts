import { tileAt, type Position, type Schema } from '#engine/tiles/schema.ts';
import { DOOR, FLOOR } from '#engine/tiles/tiles.ts';
import { passageGraph, stepsFrom } from '#engine/play/graph.ts';
import { Planner } from '#engine/cells/layout.ts';
import type { Maze } from '#engine/cells/maze.ts';
import { checkMazeOptions, MAZE_LIMITS } from '#engine/cells/options.ts';
import { possibleGaps } from '#engine/cells/rim.ts';
import { square } from '#engine/cells/tilings/square.ts';

/** From a cell's tile to those of its sides, in their order. */
const TO_SIDES: readonly Position[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** A generated rectangle with odd sides, as a maze of squares. Its options give only its size. */
export function schemaAsMaze(schema: Schema): Maze {
  const [columns, rows] = [(schema.width - 1) / 2, (schema.height - 1) / 2];
  const options = checkMazeOptions({ columns, rows, ends: 'inside' });
  const layout = new Planner(options, MAZE_LIMITS.maxBrowserCells).asAsked();
  function tileOf(side: number): number {
    const [cell, { x, y }] = [Math.floor(side / 4), TO_SIDES[side % 4]];
    return tileAt(schema, { x: 2 * layout.x[cell] + x, y: 2 * layout.y[cell] + y });
  }

  const open = Uint8Array.from(layout.across, (_, side) => Number(tileOf(side) === FLOOR));
  const passages = passageGraph(layout, open);
  const exits = possibleGaps(layout, square.lattice(layout.size)).filter(
    ({ side }) => tileOf(side) === DOOR,
  );
  const doors = exits.map(({ cell }) => cell);
  const start = ((schema.start.y - 1) * columns + schema.start.x - 1) / 2;
  const steps = stepsFrom(passages, start);
  const bestSteps = Math.min(...doors.map((door) => steps[door]));
  return { ...layout, options, open, passages, start, doors, exits, bestSteps };
}
