/** What the families with one character a tile have in common. */
import type { Position } from '#engine/tiles/schema.ts';
import { DOOR, FLOOR, START, WALL } from '#engine/tiles/tiles.ts';
import { formatCount } from '../words.ts';
import { unknownCharacter, type Place } from './error.ts';
import type { RawSchema, RowStyle, Warning } from './family.ts';
import { requireSize, type ReadLimits } from './limits.ts';
import { commonWidth, countOf, extentOf, isFilled, placeIn, type Line } from './lines.ts';

/** The characters for each kind of tile. A letter stands for both its cases. */
export interface Alphabet {
  readonly wall: string;
  readonly floor: string;
  readonly start?: string;
  readonly door?: string;
}

export const UNKNOWN = 255;
/** Box drawing and the block shapes end below this. */
const TABLE_LENGTH = 0x2600;

/** The tile for each character code, or `UNKNOWN`. */
export function tileTable({ wall, floor, start = '', door = '' }: Alphabet): Uint8Array {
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

export function describe(alphabet: Alphabet): string {
  const parts = Object.entries<string>({ ...alphabet }).map(([kind, characters]) => {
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
  alphabet: Alphabet,
  limits: ReadLimits,
  { pitch = 1, keepsBlanks = false } = {},
): RawSchema {
  const { left, right } = extentOf(lines);
  const spaceIsFloor = alphabet.floor.includes(' ');
  const isOpen = [left, right - 1].every((index) => isOpenAt(lines, index, alphabet));
  const rows = spaceIsFloor && (keepsBlanks || isOpen) ? lines : lines.filter(isFilled);
  const widthTo = (end: number): number => Math.ceil((end - left) / pitch);
  requireSize(widthTo(right), rows.length, limits);
  const locate = ({ x, y }: Position): Place => placeIn(rows[y], left + x * pitch);

  const table = tileTable(alphabet);
  const width = widthTo(right);
  const tiles = new Uint8Array(width * rows.length);
  rows.forEach(({ text }, y) => {
    const row = tilesOf(text.trimEnd().slice(left), table, pitch);
    tiles.set(row, y * width);
    const x = row.indexOf(UNKNOWN);
    if (x >= 0) throw unknownCharacter(locate({ x, y }), describe(alphabet));
  });
  const widths = rows.map(({ text }) => widthTo(text.trimEnd().length));
  if (!spaceIsFloor) commonWidth(widths, (x, y) => locate({ x, y }));

  const symbolAt = ({ x, y }: Position): string => rows[y].text.at(left + x * pitch) ?? ' ';
  const raw = { grid: { width, height: rows.length, tiles }, warnings: [], locate, symbolAt };
  if (!spaceIsFloor) return raw;
  const blanks = lines.filter((line) => !isFilled(line));
  const withBlankRows = (): RawSchema =>
    readCharacters(lines, alphabet, limits, { pitch, keepsBlanks: true });
  return {
    ...raw,
    warnings: [...paddingWarnings(rows.filter(isFilled), right), ...blankRowWarnings(blanks, rows)],
    ...(rows.length < lines.length && { withBlankRows }),
  };
}

export function blankRowWarnings(blanks: Line[], rows: Line[]): Warning[] {
  return blanks.slice(0, 1).map(({ number }) => {
    const fate = rows.some((row) => row.number === number) ? 'read as a row of floor' : 'left out';
    return {
      code: 'blank_row',
      message: `Line ${number} is blank, and was ${fate}.`,
      line: number,
    };
  });
}

/** Only a maze that is open at both sides can have a row of nothing but floor. */
function isOpenAt(lines: Line[], index: number, { wall }: Alphabet): boolean {
  const rows = lines.filter(isFilled);
  const open = rows.filter(({ text }) => !wall.includes((text.at(index) ?? ' ').toUpperCase()));
  return open.length > rows.length / 4;
}

export function paddingWarnings(rows: Line[], right: number, filling = 'floor'): Warning[] {
  const short = rows.filter(({ text }) => text.length < right);
  if (short.length === 0) return [];
  const line = short[0].number;
  const which =
    short.length > 1 ? `${formatCount(short.length, 'row')}, from line ${line}, are` : '';
  const message = `${which || `Line ${line} is`} short, and the rest was filled with ${filling}.`;
  return [{ code: 'padded_rows', message, line }];
}
