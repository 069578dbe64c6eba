/** The CSV of Python's pyamaze: a line a cell, as `"(row, column)"` from 1, and 1 for an open side. */
import { formatNumber } from '#formats/words.ts';
import { fromCellWalls, SIDES, tileOfCell } from '../cell-walls.ts';
import { SchemaError } from '../error.ts';
import type { HeaderFamily } from '../family.ts';
import { skippedWarnings } from '../find-rows.ts';
import { isFilled, placeIn, splitLines, type Line } from '../lines.ts';

const HEADER = /^[\s"]*cell((?:[ \t",;]+[nesw]){4})[ \t",;]*$/im;
const SEARCHED_LENGTH = 4096;
const MAX_CELLS = 250_000;
const MAX_LINE_LENGTH = 100;

export const pyamaze: HeaderFamily = {
  label: 'a pyamaze table',
  isLineDrawing: true,
  readFile({ text, limits }) {
    const header = HEADER.exec(text.slice(0, SEARCHED_LENGTH));
    if (!header) return undefined;
    const letters = header[1].toUpperCase().match(/[NESW]/g) ?? [];
    const bits = letters.map((letter) => SIDES['NESW'.indexOf(letter)].bit);
    const lines = splitLines(text, limits, { maxCells: MAX_CELLS });
    const top = lines.findIndex((line) => HEADER.test(line.text));
    const below = lines.slice(top + 1).filter(isFilled);
    const body = below.slice(0, below.findLastIndex((line) => /^\W*\(/.test(line.text)) + 1);
    if (body.length === 0) throw new SchemaError('empty_file', 'This pyamaze table has no cells.');

    const walls = new Map<string, number>();
    let [rows, columns] = [0, 0];
    for (const line of body) {
      const [row, column, ...sides] = numbersOf(line);
      const closed = sides.reduce((sum, isOpen, at) => sum + (isOpen ? 0 : bits[at]), 0);
      walls.set(`${row}, ${column}`, closed);
      [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
    }
    const raw = fromCellWalls(columns, rows, limits, (x, y) => {
      const cell = `${y + 1}, ${x + 1}`;
      const closed = walls.get(cell);
      if (closed !== undefined) return closed;
      const size = `${formatNumber(rows)} rows and ${formatNumber(columns)} columns`;
      throw new SchemaError('wrong_size', `The table has ${size}, but no line for cell (${cell}).`);
    });
    raw.warnings.unshift(...skippedWarnings(lines, [lines[top], ...body], raw.grid));
    const start = tileOfCell({ x: columns - 1, y: rows - 1 });
    return { ...raw, stated: { start, doors: [tileOfCell({ x: 0, y: 0 })] } };
  },
};

function numbersOf(line: Line): number[] {
  const cell = /^\W*\((\d+),\s*(\d+)\)((?:[\s",;]+[01](?:\.0+)?){4})[\s",;]*$/;
  const match = line.text.length <= MAX_LINE_LENGTH && cell.exec(line.text);
  if (match && +match[1] > 0 && +match[2] > 0) {
    return [match[1], match[2], ...(match[3].match(/[\d.]+/g) ?? [])].map(Number);
  }
  const message = 'A line of a pyamaze table has a cell, such as "(1, 2)", and four times 0 or 1.';
  throw new SchemaError('unknown_character', message, placeIn(line, 0));
}
