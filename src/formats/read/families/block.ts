import { bestRoute } from '#engine/tiles/route.ts';
import { positionOf } from '#engine/tiles/schema.ts';
import { FLOOR, START, WALL } from '#engine/tiles/tiles.ts';
import { formatList } from '#formats/words.ts';
import { advised } from '../advice.ts';
import { CHARACTER_ROWS, readCharacters, type Alphabet } from '../characters.ts';
import type { RawSchema, RowFamily, TextFile } from '../family.ts';
import type { ReadLimits } from '../limits.ts';
import { isSpacedOut, type Line } from '../lines.ts';

const BLOCK_ALPHABET = { wall: '#%X*█▓■', floor: ' ._+', start: 'SA', door: 'EGBFD' };

export const block: RowFamily = { label: 'a block maze', style: CHARACTER_ROWS, readRows };

function readRows(rows: Line[], { limits, lines }: TextFile): RawSchema {
  const has = (characters: string): boolean =>
    Array.from(characters + characters.toLowerCase()).some((character) =>
      rows.some(({ text }) => text.includes(character)),
    );
  const pitch = isSpacedOut(rows) ? 2 : 1;
  const hasInnerSpace = rows.some(({ text }) => text.trim().includes(' '.repeat(pitch)));
  const walls = Array.from(BLOCK_ALPHABET.wall).filter(has);
  // Beside another wall, a star may be the floor itself, or a route that a solver drew.
  const hasSpareStar = walls.length > 1 && walls.includes('*');
  const spaceIsFloor = hasInnerSpace || !(has('._') || hasSpareStar);
  const floor = spaceIsFloor ? BLOCK_ALPHABET.floor : BLOCK_ALPHABET.floor.trim();
  const wall = BLOCK_ALPHABET.wall.replace('*', '');
  const readAs = (alphabet: Partial<Alphabet>): RawSchema =>
    readCharacters(rows, { ...BLOCK_ALPHABET, floor, ...alphabet }, limits, { pitch });

  let raw = readAs({});
  const starred = hasSpareStar && readAs({ wall, floor: `${floor}*` });
  const starIsFloor = starred && (!(hasInnerSpace || has('._+')) || starsLeadOut(raw, starred));
  if (starIsFloor) raw = starred;
  if (walls.length > 1) {
    const message = starIsFloor
      ? '* was read as floor, since the walls are drawn with another character.'
      : `${formatList(walls)} were read as wall alike.`;
    const outer = Array.from(rows[0].text).find((one) => walls.includes(one.toUpperCase()));
    raw.warnings.push({
      code: 'mixed_walls',
      ...advised(message, outer && !starIsFloor ? { wall: [outer] } : {}),
    });
  }
  if (pitch > 1) {
    const message = 'Every second column is empty, and was read as a space between tiles.';
    raw.warnings.push({ code: 'spaced_tiles', message });
  }
  if (pitch > 1 || !spaceIsFloor) return raw;
  const above = lines().find(({ number }) => number === rows[0].number - 1);
  const below = lines().at(rows[rows.length - 1].number);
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
    symbolAt: ({ x, y }) =>
      y === (shift ? 0 : height) ? ' ' : (raw.symbolAt?.({ x, y: y - shift }) ?? ' '),
  };
  return line.text.length >= width || (!hasRoute(raw) && hasRoute(taller)) ? taller : raw;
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
