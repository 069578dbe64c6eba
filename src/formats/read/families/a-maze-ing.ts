/** 42's A-Maze-ing: a hex digit a cell, then the entry and the exit as `x,y`, then a route. */
import { fromCellWalls, tileOfCell } from '../cell-walls.ts';
import type { HeaderFamily } from '../family.ts';
import { skippedWarnings } from '../find-rows.ts';
import { commonWidth, isFilled, placeIn, sampleOf } from '../lines.ts';

const HEX_ROW = /^[\da-f]{2,}$/i;
const PAIR = /^\(?(\d{1,9})\s*[, ]\s*(\d{1,9})\)?$/;
/** The digits with a wall to the west, and those with one to the north. */
const WEST_WALL = /^[89a-f]/i;
const NORTH_WALLS = /[13579bdf]/gi;

export const aMazeIng: HeaderFamily = {
  label: 'an A-Maze-ing file',
  isLineDrawing: true,
  readFile({ lines, limits }) {
    const filled = lines().filter(isFilled);
    const first = filled.findIndex((line) => HEX_ROW.test(sampleOf(line)));
    const length = filled.slice(first).findIndex((line) => !HEX_ROW.test(sampleOf(line)));
    const rows = first < 0 ? [] : filled.slice(first, length < 0 ? undefined : first + length);
    // Each outer wall may have an opening or two.
    const samples = rows.map(sampleOf);
    const westWalls = samples.filter((sample) => WEST_WALL.test(sample)).length;
    if (rows.length < 2 || westWalls < Math.max(2, rows.length - 2)) return undefined;
    if (samples[0].replace(NORTH_WALLS, '').length > 2) return undefined;

    const digits = rows.map(({ text }) => text.trim());
    const width = commonWidth(
      digits.map(({ length }) => length),
      (x, y) => placeIn(rows[y], x),
    );
    if (!digits.every((row) => HEX_ROW.test(row))) return undefined;
    const raw = fromCellWalls(width, rows.length, limits, (x, y) => parseInt(digits[y][x], 16));
    // Other files of digits don't have neighbours that agree.
    if (raw.disputed > (width * rows.length) / 10) return undefined;

    const below = filled.slice(first + rows.length);
    const pairs = below.slice(0, 2).map((line) => PAIR.exec(sampleOf(line)));
    const ends = pairs.flatMap((pair) => (pair ? [tileOfCell({ x: +pair[1], y: +pair[2] })] : []));
    const hasRoute = below.slice(ends.length, 3).some((line) => /^[nesw]+$/i.test(sampleOf(line)));
    const read = [...rows, ...below.slice(0, ends.length + Number(hasRoute))];
    raw.warnings.unshift(...skippedWarnings(lines(), read, raw.grid));
    return { ...raw, stated: { start: ends.at(0), doors: ends.slice(1) } };
  },
};
