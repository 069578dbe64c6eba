/** Places the start and doors that a file gives as positions. */
import { search } from '#engine/tiles/route.ts';
import { canEnter, tileAt, type Grid, type Position } from '#engine/tiles/schema.ts';
import { DOOR, START, WALL } from '#engine/tiles/tiles.ts';
import { formatCount } from '../words.ts';
import { advised, type Suggestion } from './advice.ts';
import { SchemaError } from './error.ts';
import type { GivenMarks, RawSchema, StatedMarks } from './family.ts';
import { gives, type Legend } from './legend.ts';

export const turned = ({ x, y }: Position): Position => ({ x: y, y: x });

/** Marks that were given count first, and then those that the rows have. */
export function placeStatedMarks(
  raw: RawSchema,
  given: GivenMarks & Legend,
  swapped?: Suggestion,
): void {
  const { grid, stated, warnings } = raw;
  if (!stated) return;
  const isNeeded = (tile: number, name: string, positions: readonly Position[]): boolean => {
    if (!grid.tiles.includes(tile)) return true;
    const isDrawn = (at: Position): boolean => tileAt(grid, at) === tile;
    const other = positions.find((at) => !isDrawn(at) && !(stated.order && isDrawn(turned(at))));
    if (!other) return false;
    const message = `The rows have no ${name} at x ${other.x}, y ${other.y}. Their own marks were used.`;
    warnings.push({ code: 'marks_differ', message });
    return false;
  };
  const { start, doors, order } = stated;
  const hasStart = !!given.start || gives(given, 'startMark');
  const hasDoors = !!given.doors?.length || gives(given, 'doorMark');
  const needed = {
    ...(start && !hasStart && isNeeded(START, 'start', [start]) && { start }),
    doors: !hasDoors && isNeeded(DOOR, 'door', doors) ? doors : [],
  };
  const marks = order ? inOrder(raw, needed, given) : needed;
  if (swapped && areAllInWalls(grid, marks)) {
    const message =
      'The start and the doors are all in walls, so wall and floor may be the other way round.';
    throw new SchemaError('bad_position', message).advise(swapped);
  }
  place(grid, marks);
}

function areAllInWalls(grid: Grid, marks: StatedMarks): boolean {
  const all = positionsOf(marks);
  const isInWall = (at: Position): boolean =>
    at.x < grid.width && at.y < grid.height && tileAt(grid, at) === WALL;
  return all.length > 1 && all.every(isInWall);
}

function positionsOf({ start, doors }: StatedMarks): Position[] {
  return [...(start ? [start] : []), ...doors];
}

function place(grid: Grid, marks: StatedMarks): void {
  for (const position of positionsOf(marks)) {
    const { x, y } = position;
    const isStart = position === marks.start;
    if (!canEnter(grid, position)) {
      const message = `The ${isStart ? 'start' : 'door'} at x ${x}, y ${y} is in a wall or outside the maze.`;
      throw new SchemaError('bad_position', message);
    }
    grid.tiles[y * grid.width + x] = isStart ? START : DOOR;
  }
}

/** Chooses between `[x, y]` and `[row, column]`, by which lies on floor and has a route. */
function inOrder(raw: RawSchema, straight: StatedMarks, given: GivenMarks): StatedMarks {
  const { grid, warnings } = raw;
  const other = {
    ...(straight.start && { start: turned(straight.start) }),
    doors: straight.doors.map(turned),
  };
  const fits = (marks: StatedMarks): boolean =>
    positionsOf(marks).every((at) => canEnter(grid, at));
  if (!fits(other) || positionsOf(straight).every(({ x, y }) => x === y)) return straight;
  if (!fits(straight)) {
    const message = 'Positions were read as [row, column], since as [x, y] they are not on floor.';
    warnings.push({ code: 'doubtful_order', message });
    return other;
  }

  const [steps, otherSteps] = [straight, other].map((marks) => stepsWith(grid, marks, given));
  const isChoice = steps !== undefined && otherSteps !== undefined && steps !== otherSteps;
  if (isChoice && raw.stated?.order === 'unknown') {
    const points = positionsOf(straight).map(({ x, y }) => `${x},${y}`);
    const first = `As [x, y] they are ${points.slice(0, 4).join(' and ')}, and the route takes ${formatCount(steps, 'step')}.`;
    const message = `The positions can be read in two ways. ${first} As [row, column] it takes ${otherSteps}.`;
    throw new SchemaError('ambiguous', message).advise(other);
  }
  const isOther = steps === undefined && otherSteps !== undefined;
  const message = isOther
    ? 'Positions were read as [row, column], since as [x, y] there is no route.'
    : 'Positions were read as [x, y], but could be [row, column].';
  warnings.push({ code: 'doubtful_order', ...advised(message, isOther ? straight : other) });
  return isOther ? other : straight;
}

function stepsWith(grid: Grid, marks: StatedMarks, given: GivenMarks): number | undefined {
  const copy = { ...grid, tiles: grid.tiles.slice() };
  const onFloor = (at: Position): boolean => canEnter(grid, at);
  const doors = [...marks.doors, ...(given.doors ?? []).filter(onFloor)];
  place(copy, { start: marks.start, doors });
  const drawn = copy.tiles.indexOf(START);
  const start = given.start ?? { x: drawn % grid.width, y: Math.floor(drawn / grid.width) };
  return onFloor(start) ? search(copy, start)?.steps : undefined;
}
