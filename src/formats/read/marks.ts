/** Settles a file's start and doors: those given, else those drawn, else the gaps in its border. */
import { canEnter, positionOf, type Position } from '#engine/tiles/schema.ts';
import { DOOR, FLOOR, START } from '#engine/tiles/tiles.ts';
import { formatCount } from '../words.ts';
import type { Suggestion } from './advice.ts';
import { SchemaError } from './error.ts';
import type { GivenMarks, RawSchema } from './family.ts';
import { borderGaps } from './gaps.ts';
import { turned } from './stated-marks.ts';

interface Marks {
  start?: Position;
  doors: Position[];
}

/** Reads `X,Y`, as a URL or a command line gives a position. */
export function positionFromText(text: string): Position | undefined {
  const match = /^\s*(\d{1,9})\s*,\s*(\d{1,9})\s*$/.exec(text);
  return match ? { x: Number(match[1]), y: Number(match[2]) } : undefined;
}

/** Changes the tiles to match, and adds to the warnings. */
export function settleMarks(
  raw: RawSchema,
  given: GivenMarks,
  { useGaps, maxDoors, swapped }: { useGaps: boolean; maxDoors: number; swapped?: Suggestion },
): Marks {
  const { tiles, width } = raw.grid;
  const isUnmarked = !tiles.includes(START) && !tiles.includes(DOOR);
  requireOnFloor(raw, given, swapped);
  if (given.start) erase(tiles, START);
  if (given.doors?.length) erase(tiles, DOOR);
  if (given.start) tiles[given.start.y * width + given.start.x] = START;
  for (const door of given.doors ?? []) {
    const index = door.y * width + door.x;
    if (tiles[index] === START) {
      const message = `The door at x ${door.x}, y ${door.y} is on the start.`;
      throw new SchemaError('bad_position', message);
    }
    tiles[index] = DOOR;
  }
  if (isUnmarked && useGaps) markGaps(raw);

  const first = tiles.indexOf(START);
  const second = first < 0 ? -1 : tiles.indexOf(START, first + 1);
  if (second >= 0) {
    const other = raw.locate(positionOf(first, width));
    const where = other ? ` The first is at line ${other.line}, column ${other.column}.` : '';
    const place = raw.locate(positionOf(second, width));
    throw new SchemaError('two_starts', `This is a second start.${where}`, place);
  }
  const doors: Position[] = [];
  for (let door = tiles.indexOf(DOOR); door >= 0; door = tiles.indexOf(DOOR, door + 1)) {
    if (doors.push(positionOf(door, width)) <= maxDoors) continue;
    throw new SchemaError(
      'too_large',
      `The maze is over the limit of ${formatCount(maxDoors, 'door')}.`,
    );
  }
  return { ...(first >= 0 && { start: positionOf(first, width) }), doors };
}

function erase(tiles: Uint8Array, mark: number): void {
  for (let at = tiles.indexOf(mark); at >= 0; at = tiles.indexOf(mark, at)) tiles[at] = FLOOR;
}

/** If the positions fit as row and column, or with wall and floor swapped, the error says so. */
function requireOnFloor(
  raw: RawSchema,
  { start, doors = [] }: GivenMarks,
  swapped?: Suggestion,
): void {
  const { width, height } = raw.grid;
  const isInside = ({ x, y }: Position): boolean =>
    [x, y].every(Number.isInteger) && x >= 0 && y >= 0 && x < width && y < height;
  const isOnFloor = (at: Position): boolean => isInside(at) && canEnter(raw.grid, at);
  const all = [...(start ? [start] : []), ...doors];
  const bad = all.find((at) => !isOnFloor(at));
  if (!bad) return;

  const range = `x runs from 0 to ${width - 1}, and y from 0 to ${height - 1}`;
  const where = isInside(bad) ? 'in a wall' : `outside the maze: ${range}`;
  const fault = (doubt = ''): SchemaError => {
    const message = `The ${bad === start ? 'start' : 'door'} at x ${bad.x}, y ${bad.y} is ${where}.`;
    return new SchemaError(
      'bad_position',
      message + doubt,
      isInside(bad) ? raw.locate(bad) : undefined,
    );
  };
  if (all.map(turned).every(isOnFloor)) {
    const other = { ...(start && { start: turned(start) }), doors: doors.map(turned) };
    throw fault(' A position is x,y, with the column first.').advise(other);
  }
  if (swapped && all.length > 1 && all.every((at) => isInside(at) && !isOnFloor(at))) {
    throw fault(' So is every other mark, so wall and floor may be the other way round.').advise(
      swapped,
    );
  }
  throw fault();
}

function markGaps({ grid, warnings }: RawSchema): void {
  const { tiles, width } = grid;
  const gaps = borderGaps(grid).filter((gap) => gap.every((tile) => tiles[tile] === FLOOR));
  const choices: string[] = [];
  const [start] = (tiles.includes(START) ? undefined : gaps.shift()) ?? [-1];
  if (start >= 0) {
    tiles[start] = START;
    const { x, y } = positionOf(start, width);
    choices.push(`the first gap in the border, at x ${x}, y ${y}, is the start`);
  }
  if (gaps.length > 0 && !tiles.includes(DOOR)) {
    for (const tile of gaps.flat()) tiles[tile] = DOOR;
    choices.push(`${start >= 0 ? 'each other gap' : 'each gap in the border'} is a door`);
  }
  if (choices.length === 0) return;
  const message = `The file marks no start and no door, so ${choices.join(', and ')}.`;
  warnings.push({ code: 'marks_from_gaps', message });
}
