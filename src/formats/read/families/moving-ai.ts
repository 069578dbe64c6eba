import { readCharacters } from '../characters.ts';
import { SchemaError } from '../error.ts';
import type { HeaderFamily, RawSchema, TextFile } from '../family.ts';
import { requireSize } from '../limits.ts';
import { isFilled, placeIn, sampleOf } from '../lines.ts';

/** Trees and water are in the way, and a swamp is not. */
const ALPHABET = { wall: '@OTW', floor: '.GS' };
const HEADER = /^type\s+\S+\n(?:height|width)\s+(\d+)\n(?:height|width)\s+(\d+)\nmap$/i;
const HEADER_LINES = 4;
const MAX_LINES_ABOVE = 20;

export const movingAi: HeaderFamily = {
  label: 'a Moving AI map',
  knowsWalls: true,
  hasOpenBorder: true,
  readFile,
};

function readFile({ lines: all, limits }: TextFile): RawSchema | undefined {
  const lines = all().filter(isFilled);
  const top = lines.slice(0, MAX_LINES_ABOVE).findIndex((line) => /^type\s/i.test(sampleOf(line)));
  const header = top < 0 ? [] : lines.slice(top, top + HEADER_LINES);
  const match = HEADER.exec(header.map(sampleOf).join('\n'));
  if (!match) return undefined;
  const sides = [Number(match[1]), Number(match[2])];
  const [height, width] = /^h/i.test(sampleOf(header[1])) ? sides : sides.reverse();
  requireSize(width, height, limits);

  const rows = lines.slice(top + HEADER_LINES);
  while (rows.length > 0 && !/^[@OTW.GS]{2}|^.$/i.test(sampleOf(rows[rows.length - 1]))) rows.pop();
  const raw = rows.length > 0 ? readCharacters(rows, ALPHABET, limits) : undefined;
  if (raw?.grid.width === width && raw.grid.height === height) return raw;
  const found = `${raw?.grid.width ?? 0} by ${rows.length}`;
  const message = `The header says ${width} by ${height} tiles, and the map has ${found}.`;
  throw new SchemaError('wrong_size', message, placeIn(header[1], 0));
}
