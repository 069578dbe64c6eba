import { bestRoute } from '../../../engine/labyrinth/route.ts';
import { positionOf } from '../../../engine/labyrinth/schema.ts';
import { FLOOR, START, WALL } from '../../../engine/labyrinth/tiles.ts';
import { formatList } from '../../words.ts';
import { CHARACTER_ROWS, readCharacters, type Legend } from '../characters.ts';
import type { RawSchema, RowFamily } from '../family.ts';
import type { ReadLimits } from '../limits.ts';
import { extentOf, type Line } from '../lines.ts';

const BLOCK_LEGEND = { wall: '#%X*█▓■', floor: ' ._+', start: 'SA', door: 'EGBFD' };

export const block: RowFamily = { label: 'a block maze', style: CHARACTER_ROWS, readRows };

function readRows(rows: Line[], limits: ReadLimits, lines: Line[]): RawSchema {
  const has = (characters: string): boolean =>
    Array.from(characters + characters.toLowerCase()).some((character) =>
      rows.some(({ text }) => text.includes(character)),
    );
  const pitch = isSpacedOut(rows) ? 2 : 1;
  const hasInnerSpace = rows.some(({ text }) => text.trim().includes(' '.repeat(pitch)));
  const walls = Array.from(BLOCK_LEGEND.wall).filter(has);
  // Beside another wall, a star may be the floor itself, or a route that a solver drew.
  const hasSpareStar = walls.length > 1 && walls.includes('*');
  const spaceIsFloor = hasInnerSpace || !(has('._') || hasSpareStar);
  const floor = spaceIsFloor ? BLOCK_LEGEND.floor : BLOCK_LEGEND.floor.trim();
  const wall = BLOCK_LEGEND.wall.replace('*', '');
  const readAs = (legend: Partial<Legend>): RawSchema =>
    readCharacters(rows, { ...BLOCK_LEGEND, floor, ...legend }, limits, pitch);

  let raw = readAs({});
  const starred = hasSpareStar && readAs({ wall, floor: `${floor}*` });
  const starIsFloor = starred && (!(hasInnerSpace || has('._+')) || starsLeadOut(raw, starred));
  if (starIsFloor) raw = starred;
  if (walls.length > 1) {
    const message = starIsFloor
      ? '* was read as floor, since the walls are drawn with another character.'
      : `${formatList(walls)} were read as wall alike.`;
    raw.warnings.push({ code: 'mixed_walls', message });
  }
  if (pitch > 1) {
    const message = 'Every second column is empty, and was read as a space between tiles.';
    raw.warnings.push({ code: 'spaced_tiles', message });
  }
  if (pitch > 1 || !spaceIsFloor) return raw;
  const above = lines.find(({ number }) => number === rows[0].number - 1);
  const below = lines.at(rows[rows.length - 1].number);
  return withFloorRow(withFloorRow(raw, below, 'below', limits), above, 'above', limits);
}

/**
 * A line of spaces beside an edge with no outer wall may be a row of floor, or mean nothing. It
 * counts if it is as wide as the maze, or if the only route leads through it.
 */
function withFloorRow(
  raw: RawSchema,
  line: Line | undefined,
  side: 'above' | 'below',
  limits: ReadLimits,
): RawSchema {
  const { width, height, tiles } = raw.grid;
  if (!line || !/^\t* +$/.test(line.text) || height === limits.maxSide) return raw;
  const edge = side === 'above' ? tiles.subarray(0, width) : tiles.subarray(-width);
  if (edge.filter((tile) => tile !== WALL).length <= width / 3) return raw;

  const shift = side === 'above' ? 1 : 0;
  const grid = { width, height: height + 1, tiles: new Uint8Array(tiles.length + width) };
  grid.tiles.set(tiles, shift * width);
  const message = `Line ${line.number} is blank, and was read as a row of floor.`;
  const taller: RawSchema = {
    grid,
    warnings: [...raw.warnings, { code: 'blank_row', message, line: line.number }],
    locate: ({ x, y }) => raw.locate({ x, y: y - shift }),
  };
  return line.text.length >= width || (!hasRoute(raw) && hasRoute(taller)) ? taller : raw;
}

/** Whether every second column is empty, as when a program prints a space between tiles. */
function isSpacedOut(rows: Line[]): boolean {
  const { left, right } = extentOf(rows);
  if (rows.length < 3 || right - left < 5) return false;
  return rows.every(({ text }) => {
    for (let index = left + 1; index < text.length; index += 2) {
      if (text[index] !== ' ') return false;
    }
    return true;
  });
}

/** Whether the stars alone lead from the start to a door, and so are a drawn route. */
function starsLeadOut({ grid: asWall }: RawSchema, { grid: asFloor }: RawSchema): boolean {
  const tiles = asFloor.tiles.map((tile, index) => (asWall.tiles[index] === FLOOR ? WALL : tile));
  return hasRoute({ grid: { ...asFloor, tiles } });
}

function hasRoute({ grid }: Pick<RawSchema, 'grid'>): boolean {
  const start = grid.tiles.indexOf(START);
  return start >= 0 && !!bestRoute({ ...grid, start: positionOf(start, grid.width), doors: [] });
}
