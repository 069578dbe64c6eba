/** Posts, dashes and bars, or box drawing. A drawing of n cells a side becomes 2n + 1 tiles. */
import type { Position } from '../../schema.ts';
import { DOOR, FLOOR, START, WALL } from '../../tiles.ts';
import { SchemaError, unknownCharacter, type Place } from '../error.ts';
import type { Sheet, TextFamily } from '../family.ts';
import { measure, type Lattice } from '../lattice.ts';
import { requireSides } from '../limits.ts';
import { extentOf, paddingWarnings, placeIn, type Line } from '../lines.ts';
import { ACROSS, DOOR_MARK, DOWN, OPEN, START_MARK, strokeAt, UP, UPRIGHT } from '../strokes.ts';

const ALLOWED = 'A line drawing has posts, dashes and bars, S or p for start, G or E for door.';
const MAX_CHARACTERS_A_TILE = 8;

export const lineDrawing: TextFamily = {
  name: 'lines',
  style: { isRow, start: /[sap]/i, floor: / /g },
  read,
};

function isRow(sample: string): boolean {
  if (!/[|+│-╿]|o[- ]+o/i.test(sample) || /^[═━\s]+$/.test(sample)) return false;
  if (/\p{L}{3}/u.test(sample)) return false;
  let balance = 0;
  for (let index = 0; index < sample.length; index++) {
    const stroke = strokeAt(sample, index);
    if (stroke !== OPEN) balance += stroke === 0 ? -2 : 1;
  }
  return balance >= 0;
}

function read(lines: Line[], maxSide: number): Sheet {
  requireSides(extentOf(lines).right / MAX_CHARACTERS_A_TILE, 0, maxSide);
  const lattice = measure(lines);
  const { rows, left, right, across, down } = lattice;
  const width = (2 * (right - left)) / across + 1;
  const height = (2 * (rows.length - 1)) / down + 1;
  requireSides(width, height, maxSide);

  const tiles = wallsOf(lattice, width, height);
  /** Marks may be off centre, so a tile's place in the file is kept where it is not implied. */
  const starts = new Map<number, Place>();
  rows.forEach((row, line) => {
    const { text } = row;
    const y = tileOf(line, down);
    for (let index = 0, end = text.trimEnd().length; index < end; index++) {
      const stroke = strokeAt(text, index);
      if (stroke === OPEN || (index < left && text[index] === '\t')) continue;
      if (stroke === 0) throw unknownCharacter(placeIn(row, index), ALLOWED);
      const isOutside = index < left || index > right;
      if (stroke & (START_MARK | DOOR_MARK)) {
        const tile = y * width + tileOf(Math.max(0, Math.min(index, right) - left), across);
        if (isOutside && tiles[tile] !== FLOOR) throw misaligned(row, index, 'mark');
        if (stroke === START_MARK && starts.size < 2) starts.set(tile, placeIn(row, index));
        tiles[tile] = stroke === START_MARK ? START : DOOR;
      } else if (stroke & UPRIGHT && (isOutside || (index - left) % across !== 0)) {
        throw misaligned(row, index, 'wall');
      } else if (stroke !== ACROSS && y % 2 === 0 && (index - left) % across !== 0) {
        throw misaligned(row, index, 'post');
      }
    }
  });
  const locate = ({ x, y }: Position): Place =>
    starts.get(y * width + x) ?? placeIn(rows[(y * down) >> 1], left + ((x * across) >> 1));
  return { grid: { width, height, tiles }, warnings: paddingWarnings(rows, right + 1), locate };
}

/** Posts have the even tiles, and all that lies between two posts shares an odd one. */
function tileOf(offset: number, pitch: number): number {
  return 2 * Math.floor(offset / pitch) + (offset % pitch === 0 ? 0 : 1);
}

function wallsOf({ rows, left, across, down }: Lattice, width: number, height: number): Uint8Array {
  const tiles = new Uint8Array(width * height);
  for (let y = 0; y < height; y += 2) {
    const line = (y / 2) * down;
    const { text } = rows[line];
    const below = rows.at(line + 1)?.text;
    for (let x = 0, index = left; x < width; x += 2, index += across) {
      const tile = y * width + x;
      tiles[tile] = WALL;
      // The middle decides, since "+- -+" is a doorway and "+ - +" a wall.
      const middle = strokeAt(text, index + (across >> 1));
      if (x + 1 < width && middle & ACROSS) tiles[tile + 1] = WALL;
      if (below === undefined) continue;
      const joined = strokeAt(below, index) & UP && (down > 1 || strokeAt(text, index) & DOWN);
      if (joined) tiles[tile + width] = WALL;
    }
  }
  // A corner that is not drawn joins the gaps on either side of it into one.
  for (const y of [0, height - 1]) {
    for (const x of [0, width - 1]) {
      const stroke = strokeAt(rows[(y / 2) * down].text, left + (x / 2) * across);
      if (stroke === OPEN) tiles[y * width + x] = FLOOR;
    }
  }
  return tiles;
}

function misaligned(row: Line, index: number, what: string): SchemaError {
  const message = `This ${what} is out of line with the rest of the drawing.`;
  return new SchemaError('misaligned', message, placeIn(row, index));
}
