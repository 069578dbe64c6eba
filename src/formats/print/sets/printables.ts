/** Schemas and mazes of cells as the pages take them. */
import type { Drawing, Layer } from '#engine/drawing/drawing.ts';
import { drawMaze } from '#engine/drawing/maze.ts';
import { drawForPrint } from '#engine/drawing/print.ts';
import { hasThinWalls } from '#engine/drawing/walls.ts';
import { OFFSETS } from '#engine/tiles/moves.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import { isCell, type Position, type Schema } from '#engine/tiles/schema.ts';
import { WALL } from '#engine/tiles/tiles.ts';
import { centreOf } from '#engine/play/graph.ts';
import { hasCrossings, type Maze } from '#engine/cells/maze.ts';
import { levelOfEffort } from '#engine/cells/levels.ts';
import { mazeOptionsToQuery } from '#engine/cells/query.ts';
import { effortOf } from '#engine/play/effort.ts';
import { withNoClock } from '#formats/no-clock.ts';
import type { End, Printable } from '../printable.ts';
import { maskRim } from './mask-rim.ts';

export type PrintableMaze = Printable & { readonly maze: Maze; readonly level: number };
export type PrintableSchema = Printable & { readonly schema: Schema };

/** Of a wall's usual width. A word's outline is heavier, so that it can be read in one ink too. */
const MASK_WALLS = { inner: 0.65, rim: 1.35 };
/** The share of a cell's width that a picture may take, by tiling. */
const ROOM = { square: 0.8, hexagon: 0.75, triangle: 0.6, polar: 0.7, centre: 1.45 };
/** Ribbons have room between them. */
const WOVEN_CORRIDOR = 0.5;

export function printableMaze(maze: Maze): PrintableMaze {
  const hasRim = maze.options.mask && !hasCrossings(maze);
  const withRim = (walls: Layer): Layer[] => [
    { ...walls, lineWidth: MASK_WALLS.inner * (walls.lineWidth ?? 0) },
    { ...walls, lineWidth: MASK_WALLS.rim * (walls.lineWidth ?? 0), path: maskRim(maze) },
  ];
  function draw(solution: boolean): Drawing {
    const drawing = drawMaze(maze, { solution, marks: false, margin: 0 });
    const layers = drawing.layers.flatMap((layer) =>
      hasRim && layer.name === 'walls' ? withRim(layer) : layer,
    );
    return { ...drawing, layers };
  }
  const { tiling } = maze.options;
  const middle = maze.size.rings + 1;
  const isCentre = (cell: number): boolean =>
    tiling === 'polar' && Math.hypot(maze.x[cell] - middle, maze.y[cell] - middle) < 1;
  const inside = (cell: number): End => ({
    ...centreOf(maze, cell),
    room: ROOM[isCentre(cell) ? 'centre' : tiling],
  });
  const exitOf = new Map(maze.exits.map((gap) => [gap.cell, gap]));
  const level = maze.options.level ?? levelOfEffort(effortOf(maze));
  const { columns, rows, rings } = maze.size;
  return {
    maze,
    drawing: draw(false),
    answer: draw(true),
    link: `/labyrinth/maze/?${mazeOptionsToQuery(maze.options)}`,
    level,
    caption: `Difficulty ${level}`,
    corridor: hasCrossings(maze) ? WOVEN_CORRIDOR : 1,
    ends: {
      start: { ...inside(maze.start), ...maze.entrance },
      doors: maze.doors.map((door) => ({ ...inside(door), ...exitOf.get(door) })),
    },
    steps: maze.bestSteps,
    size: tiling === 'polar' ? `${2 * rings} × ${2 * rings}` : `${columns} × ${rows}`,
  };
}

export function printableSchema(schema: Schema, link: string): PrintableSchema {
  const { width, height, tiles } = schema;
  const isThin = hasThinWalls(schema);
  const corridor = isThin ? 2 : 1;
  // A line runs through the middle of its tiles, and a block fills them.
  const edge = isThin ? 0 : 0.5;

  function endAt({ x, y }: Position): End {
    const isOff = (way: Position): boolean =>
      x + way.x < 0 || y + way.y < 0 || x + way.x >= width || y + way.y >= height;
    // Beyond the door of a shape lies a cell of rock, which is not drawn.
    const isRock = (way: Position): boolean =>
      isThin &&
      isCell({ x: x + way.x, y: y + way.y }) &&
      tiles[(y + way.y) * width + x + way.x] === WALL;
    const ways = Object.values(OFFSETS);
    const facing = ways.find(isOff) ?? ways.find(isRock);
    const room = ROOM.square * corridor;
    return facing
      ? { x: x + edge * facing.x, y: y + edge * facing.y, facing, room }
      : { x, y, room };
  }

  const draw = (solution: boolean): Drawing => ({
    box: { x: -edge, y: -edge, width: width - 1 + 2 * edge, height: height - 1 + 2 * edge },
    layers: drawForPrint(schema, { solution, marks: () => [] }).layers,
  });
  return {
    schema,
    drawing: draw(false),
    answer: draw(true),
    link: withNoClock(link),
    corridor,
    ends: { start: endAt(schema.start), doors: schema.doors.map(endAt) },
    steps: bestRoute(schema)?.steps ?? 0,
    size: `${width} × ${height}`,
  };
}
