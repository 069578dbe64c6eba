/** What a sheet needs of a schema or a maze of cells, in the units of its drawing. */
import type { Box, Layer } from '#engine/drawing/drawing.ts';
import { drawMaze } from '#engine/drawing/maze.ts';
import type { Path } from '#engine/drawing/paths.ts';
import { drawForPrint } from '#engine/drawing/print.ts';
import { hasThinWalls } from '#engine/drawing/walls.ts';
import { OFFSETS } from '#engine/tiles/moves.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import { isCell, type Position, type Schema } from '#engine/tiles/schema.ts';
import { WALL } from '#engine/tiles/tiles.ts';
import { centreOf, hasCrossings, ringOf, type Maze } from '#engine/cells/maze.ts';
import { maskRim } from './mask-rim.ts';
import type { Subject } from './options.ts';

/** A start or a door. */
export interface End extends Position {
  /** Outwards and 1 long, if it is a gap in the outer wall. */
  readonly facing?: Position;
  /** The side of the square that is free there. */
  readonly room: number;
}

export interface Plot {
  readonly bounds: Box;
  /** The walls, and below them any tint and the route if it was asked for. */
  readonly layers: readonly Layer[];
  /** Walls to draw heavier, so that a word can be read in one ink too. */
  readonly rim?: Path;
  /** The width of a corridor, from the middle of one wall to that of the other. */
  readonly corridor: number;
  readonly start: End;
  readonly doors: readonly End[];
  readonly steps: number;
  /** Such as "21 × 15". */
  readonly size: string;
}

/** The share of a cell's width that a picture may take, by tiling. */
const ROOM = { square: 0.8, hexagon: 0.75, triangle: 0.6, polar: 0.7, centre: 1.45 };
/** Ribbons have room between them. */
const WOVEN_CORRIDOR = 0.5;

export function plotOf(subject: Subject, solution: boolean): Plot {
  return 'maze' in subject
    ? mazePlot(subject.maze, solution)
    : schemaPlot(subject.schema, solution);
}

function mazePlot(maze: Maze, solution: boolean): Plot {
  const { box, layers } = drawMaze(maze, { solution, marks: false, margin: 0 });
  const { tiling } = maze.options;
  const inside = (cell: number): End => ({
    ...centreOf(maze, cell),
    room: ROOM[ringOf(maze, cell) === 0 ? 'centre' : tiling],
  });
  const exitOf = new Map(maze.exits.map((gap) => [gap.cell, gap]));
  const { columns, rows, rings } = maze.size;
  return {
    bounds: box,
    layers,
    rim: maze.options.mask && !hasCrossings(maze) ? maskRim(maze) : undefined,
    corridor: hasCrossings(maze) ? WOVEN_CORRIDOR : 1,
    start: { ...inside(maze.start), ...maze.entrance },
    doors: maze.doors.map((door) => ({ ...inside(door), ...exitOf.get(door) })),
    steps: maze.bestSteps,
    size: tiling === 'polar' ? `${2 * rings} × ${2 * rings}` : `${columns} × ${rows}`,
  };
}

function schemaPlot(schema: Schema, solution: boolean): Plot {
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

  return {
    bounds: { x: -edge, y: -edge, width: width - 1 + 2 * edge, height: height - 1 + 2 * edge },
    layers: drawForPrint(schema, { solution, marks: () => [] }).layers,
    corridor,
    start: endAt(schema.start),
    doors: schema.doors.map(endAt),
    steps: bestRoute(schema)?.steps ?? 0,
    size: `${width} × ${height}`,
  };
}
