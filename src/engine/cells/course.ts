import { bestMoves } from '../play/course-search.ts';
import { angleBetween, bearingOf, DIRECTIONS, type Course, type Exit } from '../play/course.ts';
import { greatest } from '../play/graph.ts';
import { centreOf, isUnder, latticeOf, passagesOf, ringOf, type Maze } from './maze.ts';

/** Enough cells to show every way that a tiling's exits face, whatever their walls. */
const SAMPLED_CELLS = 400;

/** A spot is a cell. A move is the number of its direction, from 0 for up. */
export function mazeCourse(maze: Maze): Course {
  const { width, height } = latticeOf(maze);
  const crossings = crossingsOf(maze);
  const bridges = new Set(crossings.values());
  const known = new Map<number, Exit[]>();
  const isDoor = (cell: number): boolean => maze.doors.includes(cell);

  function exitsOf(cell: number): Exit[] {
    const exits = known.get(cell) ?? findExits(maze, cell);
    known.set(cell, exits);
    return exits;
  }

  const sample = Array.from({ length: Math.min(maze.count, SAMPLED_CELLS) }, (_, cell) => cell);
  return {
    width,
    height,
    exitsOf,
    isDoor,
    pitch: 1,
    start: maze.start,
    doors: maze.doors.map((door) => centreOf(maze, door)),
    compass: [...new Set(sample.flatMap(exitsOf).map(({ bearing }) => bearing))],
    isStop: () => true,
    pointOf: (cell) => centreOf(maze, cell),
    nameOf: (cell) => nameOf(maze, crossings.get(cell) ?? cell),
    remarkOn: (cell) =>
      crossings.has(cell) ? 'Under a bridge.' : bridges.has(cell) ? 'On a bridge.' : '',
    routeFrom: (cell) => bestMoves({ exitsOf, isDoor }, cell),
  };
}

/** Each passage takes the nearest direction that is still free. Only on rings do two compete. */
function findExits(maze: Maze, cell: number): Exit[] {
  const pairs = passagesOf(maze, cell).flatMap((to) => {
    const exact = bearingOf(centreOf(maze, cell), centreOf(maze, to));
    // Rounded, since runtimes differ in the last digits, and a saved walk must mean the same in all.
    const missOf = (bearing: number): number => Math.round(angleBetween(bearing, exact) * 100);
    return DIRECTIONS.map(({ bearing }, eighth) => ({ to, eighth, miss: missOf(bearing) }));
  });
  const exits: Exit[] = [];
  for (let free = pairs; free.length > 0;) {
    const { to, eighth } = greatest(free, ({ miss }) => -miss);
    const { name, bearing } = DIRECTIONS[eighth];
    exits.push({
      move: String(eighth),
      name: name + noteOn(maze, cell, to),
      bearing,
      weight: 1,
      to,
    });
    free = free.filter((pair) => pair.to !== to && pair.eighth !== eighth);
  }
  return exits.sort((one, other) => one.bearing - other.bearing);
}

function noteOn(maze: Maze, cell: number, to: number): string {
  const [ring, nextRing] = [ringOf(maze, cell), ringOf(maze, to)];
  if (ring === undefined || nextRing === undefined) return isUnder(maze, to) ? ' (under)' : '';
  return nextRing === ring ? ' (round)' : nextRing < ring ? ' (in)' : ' (out)';
}

function nameOf(maze: Maze, cell: number): string {
  const { columns, rows, rings } = maze.size;
  const ring = ringOf(maze, cell);
  if (ring !== undefined) return ring === 0 ? 'The centre' : `Ring ${ring} of ${rings}`;
  const slot = maze.slots[cell];
  return `Column ${(slot % columns) + 1} of ${columns}, row ${Math.floor(slot / columns) + 1} of ${rows}`;
}

/** For each cell under a bridge, that bridge. */
export function crossingsOf({ count, slots, x, y }: Maze): Map<number, number> {
  const pointOf = (cell: number): string => `${x[cell]},${y[cell]}`;
  const under = new Map<string, number>();
  for (let cell = slots.length; cell < count; cell++) under.set(pointOf(cell), cell);
  const crossings = new Map<number, number>();
  for (let cell = 0; crossings.size < under.size; cell++) {
    const lower = under.get(pointOf(cell));
    if (lower !== undefined) crossings.set(lower, cell);
  }
  return crossings;
}
