import { bestRoute } from '../../../engine/labyrinth/route.ts';
import { positionOf } from '../../../engine/labyrinth/schema.ts';
import { FLOOR, START, WALL } from '../../../engine/labyrinth/tiles.ts';
import { CHARACTER_ROWS, readCharacters, type Legend } from '../characters.ts';
import type { Sheet, TextFamily } from '../family.ts';
import { extentOf, type Line } from '../lines.ts';

const BLOCK_LEGEND = { wall: '#%X*█▓■', floor: ' ._+', start: 'SA', door: 'EGBFD' };

export const block: TextFamily = { name: 'block', style: CHARACTER_ROWS, read };

function read(rows: Line[], maxSide: number, lines: Line[]): Sheet {
  const used = usedOf(`${BLOCK_LEGEND.wall}._+`, rows);
  const has = (characters: string): boolean =>
    Array.from(characters).some((character) => used.includes(character));
  const pitch = isSpacedOut(rows) ? 2 : 1;
  const hasInnerSpace = rows.some(({ text }) => text.trim().includes(' '.repeat(pitch)));
  const walls = Array.from(BLOCK_LEGEND.wall).filter(has);
  // Beside another wall, a star may be the floor itself, or a route that a solver drew.
  const hasSpareStar = walls.length > 1 && walls.includes('*');
  const spaceIsFloor = hasInnerSpace || !(has('._') || hasSpareStar);
  const floor = spaceIsFloor ? BLOCK_LEGEND.floor : BLOCK_LEGEND.floor.trim();
  const wall = BLOCK_LEGEND.wall.replace('*', '');
  const readAs = (legend: Partial<Legend>): Sheet =>
    readCharacters(rows, { ...BLOCK_LEGEND, floor, ...legend }, maxSide, pitch);

  let sheet = readAs({});
  const starred = hasSpareStar && readAs({ wall, floor: `${floor}*` });
  const starIsFloor = starred && (!(hasInnerSpace || has('._+')) || starsLeadOut(sheet, starred));
  if (starIsFloor) sheet = starred;
  if (walls.length > 1) {
    const message = starIsFloor
      ? '* was read as floor, since the walls are drawn with another character.'
      : `${walls.join(' and ')} were read as wall alike.`;
    sheet.warnings.push({ code: 'mixed_walls', message });
  }
  if (pitch > 1) {
    const message = 'Every second column is empty, and was read as a space between tiles.';
    sheet.warnings.push({ code: 'spaced_tiles', message });
  }
  if (pitch > 1 || !spaceIsFloor) return sheet;
  const above = lines.find(({ number }) => number === rows[0].number - 1);
  const below = lines.at(rows[rows.length - 1].number);
  return withFloorRow(withFloorRow(sheet, below, 'below', maxSide), above, 'above', maxSide);
}

/** Those of the characters that the rows hold, in either case. It takes one pass, and not one each. */
function usedOf(characters: string, rows: Line[]): string {
  let used = '';
  let unseen = new RegExp(`[${characters}]`, 'i');
  for (const { text } of rows) {
    for (let match = unseen.exec(text); match; match = unseen.exec(text)) {
      used += match[0].toUpperCase();
      const rest = Array.from(characters).filter((character) => !used.includes(character));
      unseen = new RegExp(`[${rest.join('')}]`, 'i');
    }
  }
  return used;
}

/**
 * A line of spaces beside an edge with no outer wall may be a row of floor, or mean nothing. It
 * counts if it is as wide as the maze, or if the only route leads through it.
 */
function withFloorRow(
  sheet: Sheet,
  line: Line | undefined,
  side: 'above' | 'below',
  maxSide: number,
): Sheet {
  const { width, height, tiles } = sheet.grid;
  if (!line || !/^\t* +$/.test(line.text) || height === maxSide) return sheet;
  const edge = side === 'above' ? tiles.subarray(0, width) : tiles.subarray(-width);
  if (edge.filter((tile) => tile !== WALL).length <= width / 3) return sheet;

  const shift = side === 'above' ? 1 : 0;
  const grid = { width, height: height + 1, tiles: new Uint8Array(tiles.length + width) };
  grid.tiles.set(tiles, shift * width);
  const message = `Line ${line.number} is blank, and was read as a row of floor.`;
  const taller: Sheet = {
    grid,
    warnings: [...sheet.warnings, { code: 'blank_row', message, line: line.number }],
    locate: ({ x, y }) => sheet.locate({ x, y: y - shift }),
  };
  return line.text.length >= width || (!hasRoute(sheet) && hasRoute(taller)) ? taller : sheet;
}

/** As a program prints it that joins its tiles with spaces. */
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

/** Takes one file read with stars as wall and with stars as floor, and walks on the stars alone. */
function starsLeadOut({ grid: plain }: Sheet, { grid }: Sheet): boolean {
  const tiles = grid.tiles.map((tile, index) => (plain.tiles[index] === FLOOR ? WALL : tile));
  return hasRoute({ grid: { ...grid, tiles } });
}

function hasRoute({ grid }: Pick<Sheet, 'grid'>): boolean {
  const start = grid.tiles.indexOf(START);
  return start >= 0 && !!bestRoute({ ...grid, start: positionOf(start, grid.width), doors: [] });
}
