/** What the families with one character a tile have in common. */
import type { Position } from '../../engine/labyrinth/schema.ts';
import { DOOR, FLOOR, START, WALL } from '../../engine/labyrinth/tiles.ts';
import { unknownCharacter, type Place } from './error.ts';
import type { RowStyle, RawSchema } from './family.ts';
import { requireSize, type ReadLimits } from './limits.ts';
import {
  commonWidth,
  countOf,
  extentOf,
  isFilled,
  paddingWarnings,
  placeIn,
  type Line,
} from './lines.ts';

/** The characters for each kind of tile. A letter stands for both its cases. */
export interface Legend {
  readonly wall: string;
  readonly floor: string;
  readonly start?: string;
  readonly door?: string;
}

export const UNKNOWN = 255;
/** Box drawing and the block shapes end below this. */
const TABLE_LENGTH = 0x2600;

/** The tile for each character code, or `UNKNOWN`. */
export function tileTable({ wall, floor, start = '', door = '' }: Legend): Uint8Array {
  const table = new Uint8Array(TABLE_LENGTH).fill(UNKNOWN);
  const kinds = { [WALL]: wall, [FLOOR]: floor, [START]: start, [DOOR]: door };
  for (const [tile, characters] of Object.entries(kinds)) {
    for (const character of characters + characters.toLowerCase()) {
      table[character.charCodeAt(0)] = Number(tile);
    }
  }
  return table;
}

/** The tile for every `pitch`th character. */
export function tilesOf(text: string, table: Uint8Array, pitch = 1): Uint8Array {
  const tiles = new Uint8Array(Math.ceil(text.length / pitch));
  for (let x = 0; x < tiles.length; x++) tiles[x] = tileFor(table, text.charCodeAt(x * pitch));
  return tiles;
}

export function tileFor(table: Uint8Array, code: number): number {
  return code < TABLE_LENGTH ? table[code] : UNKNOWN;
}

export function describe(legend: Legend): string {
  const parts = Object.entries<string>({ ...legend }).map(([kind, characters]) => {
    const names = Array.from(characters, (character) => (character === ' ' ? 'space' : character));
    return `${names.join(' ')} for ${kind}`;
  });
  return `This kind of file has ${parts.join(', ')}.`;
}

export const CHARACTER_ROWS: RowStyle = {
  isRow(sample) {
    if (/^[#%*█▓■x ._+sd]+$/i.test(sample)) return true;
    const marks = countOf(/[sapegbfdo]/gi, sample);
    const drawn = countOf(/[#%*█▓■x._+]/gi, sample);
    const foreign = countOf(/\S/g, sample) - marks - drawn;
    if (foreign === 0) return drawn > 0 || !/\w{3}/.test(sample);
    // Where a word stands among walls and spaces, it is a comment or a banner.
    if (/(^|\s)(?!x+\b)\p{L}{3}/iu.test(sample) && !/xx/i.test(sample)) return false;
    return drawn > foreign && drawn + marks > 2 * foreign;
  },
  start: /[sap]/i,
  floor: /[ ._]/g,
};

/** `pitch` is the distance from one tile's character to the next. */
export function readCharacters(
  lines: Line[],
  legend: Legend,
  limits: ReadLimits,
  pitch = 1,
): RawSchema {
  const { left, right } = extentOf(lines);
  const spaceIsFloor = legend.floor.includes(' ');
  const rows =
    spaceIsFloor && [left, right - 1].every((index) => isOpenAt(lines, index, legend))
      ? lines
      : lines.filter(isFilled);
  const widthTo = (end: number): number => Math.ceil((end - left) / pitch);
  requireSize(widthTo(right), rows.length, limits);
  const locate = ({ x, y }: Position): Place => placeIn(rows[y], left + x * pitch);

  const table = tileTable(legend);
  const width = widthTo(right);
  const tiles = new Uint8Array(width * rows.length);
  rows.forEach(({ text }, y) => {
    const row = tilesOf(text.trimEnd().slice(left), table, pitch);
    tiles.set(row, y * width);
    const x = row.indexOf(UNKNOWN);
    if (x >= 0) throw unknownCharacter(locate({ x, y }), describe(legend));
  });
  const widths = rows.map(({ text }) => widthTo(text.trimEnd().length));
  if (!spaceIsFloor) commonWidth(widths, (x, y) => locate({ x, y }));

  const warnings = spaceIsFloor ? paddingWarnings(rows.filter(isFilled), right) : [];
  const blank = spaceIsFloor ? lines.find((line) => !isFilled(line)) : undefined;
  if (blank) {
    const fate = rows === lines ? 'read as a row of floor' : 'left out';
    const message = `Line ${blank.number} is blank, and was ${fate}.`;
    warnings.push({ code: 'blank_row', message, line: blank.number });
  }
  return { grid: { width, height: rows.length, tiles }, warnings, locate };
}

/** Only a maze that is open at both sides can have a row of nothing but floor. */
function isOpenAt(lines: Line[], index: number, { wall }: Legend): boolean {
  const rows = lines.filter(isFilled);
  const open = rows.filter(({ text }) => !wall.includes((text.at(index) ?? ' ').toUpperCase()));
  return open.length > rows.length / 4;
}
