/** Posts, dashes and bars, or box drawing. A drawing of n cells a side becomes 2n + 1 tiles. */
import type { Position } from '#engine/tiles/schema.ts';
import { DOOR, FLOOR, START, WALL } from '#engine/tiles/tiles.ts';
import { paddingWarnings } from '../characters.ts';
import { SchemaError, unknownCharacter, type Place } from '../error.ts';
import type { RawSchema, RowFamily, TextFile } from '../family.ts';
import { indexesOf, measure, type Lattice } from '../lattice.ts';
import { namedSymbols, type Legend } from '../legend.ts';
import { requireSize, requireTileCount } from '../limits.ts';
import { extentOf, placeIn, type Line } from '../lines.ts';
import {
  ACROSS,
  DOOR_MARK,
  DOWN,
  NO_STROKE,
  OPEN,
  POST,
  START_MARK,
  strokesOf,
  UP,
  UPRIGHT,
} from '../strokes.ts';

const ALLOWED = 'A line drawing has posts, dashes and bars, S or p for start, G or E for door.';
const MAX_CHARACTERS_A_TILE = 8;
const USUAL_CHARACTERS_A_TILE = 4;

export const lineDrawing: RowFamily = {
  label: 'a line drawing',
  isLineDrawing: true,
  style: { isRow, start: /[sap]/i, floor: / /g },
  readRows,
};

function isRow(sample: string): boolean {
  if (/^[+|][-+| ]*$/.test(sample)) return true;
  if (!/[|+│-╿]|o[- ]+o/i.test(sample) || /^[═━\s]+$/.test(sample)) return false;
  if (/\p{L}{3}/u.test(sample)) return false;
  const drawn = strokesOf(sample, 0, sample.length).filter((stroke) => stroke !== OPEN);
  return drawn.filter((stroke) => stroke === NO_STROKE).length <= drawn.length / 3;
}

function readRows(lines: Line[], { limits }: TextFile): RawSchema {
  const extent = extentOf(lines);
  requireSize(extent.right / MAX_CHARACTERS_A_TILE, 0, limits);
  // Measuring pads every line to the longest.
  requireTileCount((extent.right * lines.length) / USUAL_CHARACTERS_A_TILE, limits);
  const lattice = measure(lines, extent);
  const { rows, strokes, left, right, across, down } = lattice;
  const width = (2 * (right - left)) / across + 1;
  const height = (2 * (rows.length - 1)) / down + 1;
  requireSize(width, height, limits);
  requireSound(lattice);

  const tiles = wallsOf(lattice, width, height);
  /** Marks may be off centre, so a start's place in the file does not follow from its tile. */
  const starts = new Map<number, Place>();
  const letters = new Map<number, string>();
  rows.forEach((row, line) => {
    if (!strokes[line].includes(START_MARK) && !strokes[line].includes(DOOR_MARK)) return;
    for (const index of indexesOf(strokes[line], START_MARK | DOOR_MARK)) {
      const inside = Math.max(left, Math.min(index, right));
      const tile = tileOf(line, down) * width + tileOf(inside - left, across);
      if (inside !== index && tiles[tile] !== FLOOR) throw misaligned(row, index, 'mark');
      tiles[tile] = strokes[line][index] === START_MARK ? START : DOOR;
      letters.set(tile, row.text[index]);
      if (tiles[tile] === START && starts.size < 2) starts.set(tile, placeIn(row, index));
    }
  });
  const locate = ({ x, y }: Position): Place =>
    starts.get(y * width + x) ??
    placeIn(rows[Math.floor((y * down) / 2)], left + Math.floor((x * across) / 2));
  const symbolAt = ({ x, y }: Position): string => letters.get(y * width + x) ?? ' ';
  const warnings = paddingWarnings(rows, right + 1);
  return { grid: { width, height, tiles }, warnings, locate, symbolAt };
}

/** Redraws the marks that a legend names as S and E, and rubs out those that they replace. */
export function withMarks(lines: Line[], legend: Legend): Line[] {
  const [starts, doors] = (['startMark', 'doorMark'] as const).map((role) =>
    namedSymbols(legend, role, []),
  );
  const replaced = (starts.length > 0 ? START_MARK : 0) | (doors.length > 0 ? DOOR_MARK : 0);
  const redrawn = (character: string): string => {
    if (starts.includes(character)) return 'S';
    if (doors.includes(character)) return 'E';
    return strokesOf(character, 0, 1)[0] & replaced ? ' ' : character;
  };
  return lines.map((line) => ({
    ...line,
    text: line.text.replace(/[^-+| \u2500-\u257f]/gu, redrawn),
  }));
}

/** Throws at an unknown character, and at a wall or a post that stands between two posts. */
function requireSound({ rows, strokes, columns, left, right, across, down }: Lattice): void {
  const suspects = indexesOf(columns, UPRIGHT | POST).filter(
    (index) => index < left || index > right || (index - left) % across !== 0,
  );
  rows.forEach((row, line) => {
    const unknown = strokes[line].indexOf(NO_STROKE);
    if (unknown >= 0) throw unknownCharacter(placeIn(row, unknown), ALLOWED);
    for (const index of suspects) {
      const stroke = strokes[line][index];
      if (stroke & UPRIGHT) throw misaligned(row, index, 'wall');
      // Inside a cell it is part of a drawn solution.
      if (stroke === POST && line % down === 0) throw misaligned(row, index, 'post');
    }
  });
}

/** Posts have the even tiles, and all that lies between two posts shares an odd one. */
function tileOf(offset: number, pitch: number): number {
  return 2 * Math.floor(offset / pitch) + (offset % pitch === 0 ? 0 : 1);
}

function wallsOf(
  { strokes, left, across, down }: Lattice,
  width: number,
  height: number,
): Uint8Array {
  const tiles = new Uint8Array(width * height);
  const rowAt = (y: number): Uint8Array => tiles.subarray(y * width, (y + 1) * width);
  for (let y = 0, line = 0; y < height; y += 2, line += down) {
    rowAt(y).fill(WALL);
    // The middle decides, since "+- -+" is a doorway and "+ - +" a wall.
    openWhereMissing(
      rowAt(y).subarray(1),
      strokes[line],
      left + Math.floor(across / 2),
      across,
      ACROSS,
    );
    if (y + 1 === height) break;
    const cells = rowAt(y + 1);
    for (let x = 0; x < cells.length; x += 2) cells[x] = WALL;
    openWhereMissing(cells, strokes[line + 1], left, across, UP);
    if (down === 1) openWhereMissing(cells, strokes[line], left, across, DOWN);
  }
  // A corner that is not drawn joins the gaps on either side of it into one.
  for (const y of [0, height - 1]) {
    for (const x of [0, width - 1]) {
      const stroke = strokes[(y / 2) * down][left + (x / 2) * across];
      if (stroke === OPEN) tiles[y * width + x] = FLOOR;
    }
  }
  return tiles;
}

/** Makes floor of every second tile, unless its character has the stroke `bit`. */
function openWhereMissing(
  tiles: Uint8Array,
  strokes: Uint8Array,
  from: number,
  pitch: number,
  bit: number,
): void {
  for (let x = 0, index = from; x < tiles.length; x += 2, index += pitch) {
    if (!(strokes[index] & bit)) tiles[x] = FLOOR;
  }
}

function misaligned(row: Line, index: number, what: string): SchemaError {
  const message = `This ${what} is out of line with the rest of the drawing.`;
  return new SchemaError('misaligned', message, placeIn(row, index));
}
