/** Settles a file's start and doors: those given, else those drawn, else the gaps in its border. */
import { positionOf, type Position } from '../../engine/labyrinth/schema.ts';
import { DOOR, FLOOR, START, WALL } from '../../engine/labyrinth/tiles.ts';
import { formatCount } from '../words.ts';
import { SchemaError } from './error.ts';
import type { RawSchema } from './family.ts';
import { borderGaps } from './gaps.ts';

/** Positions that take the place of a file's own marks. */
export interface GivenMarks {
  readonly start?: Position;
  readonly doors?: readonly Position[];
}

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
  { useGaps, maxDoors }: { useGaps: boolean; maxDoors: number },
): Marks {
  const { tiles, width } = raw.grid;
  const isUnmarked = !tiles.includes(START) && !tiles.includes(DOOR);
  if (given.start) erase(tiles, START);
  if (given.doors?.length) erase(tiles, DOOR);
  if (given.start) tiles[indexOf(raw, given.start, 'start')] = START;
  for (const door of given.doors ?? []) {
    const index = indexOf(raw, door, 'door');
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

function indexOf({ grid, locate }: RawSchema, { x, y }: Position, name: string): number {
  const { width, height, tiles } = grid;
  const subject = `The ${name} at x ${x}, y ${y}`;
  if (![x, y].every(Number.isInteger) || x < 0 || y < 0 || x >= width || y >= height) {
    const range = `x runs from 0 to ${width - 1}, and y from 0 to ${height - 1}`;
    throw new SchemaError('bad_position', `${subject} is outside the maze: ${range}.`);
  }
  if (tiles[y * width + x] !== WALL) return y * width + x;
  throw new SchemaError('bad_position', `${subject} is in a wall.`, locate({ x, y }));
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
