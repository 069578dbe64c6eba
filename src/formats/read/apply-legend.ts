/** Turns symbols into tiles: by the legend, and by custom where it is silent. */
import { positionOf } from '#engine/tiles/schema.ts';
import { DOOR, FLOOR, START, TILES, WALL } from '#engine/tiles/tiles.ts';
import type { Suggestion } from './advice.ts';
import { tileFor, tileTable, UNKNOWN } from './characters.ts';
import { quote, SchemaError, unknownCharacter } from './error.ts';
import type { GivenMarks, RawSchema, Warning } from './family.ts';
import { borderOf } from './gaps.ts';
import { gives, namedSymbols, ROLE_NAMES, ROLES, type Legend, type Role } from './legend.ts';
import { commonest } from './lines.ts';
import { countsOf, type SymbolTable } from './symbols.ts';

const CUSTOM = tileTable({ wall: '#%X*█▓■1', floor: ' ._+0', start: 'SAP2', door: 'EGBFD3' });
/** More than this are a text or a table of data, and no maze. */
const MAX_GUESSED_SYMBOLS = 24;
/** With more squares of 2 by 2 than this, a symbol may as well be an open field as thick walls. */
const MAX_SOLID_SHARE = 0.15;

function customOf(symbol: string): number {
  return symbol.length === 1 ? tileFor(CUSTOM, symbol.charCodeAt(0)) : UNKNOWN;
}

export function applyLegend(table: SymbolTable, options: Legend & GivenMarks): RawSchema {
  const { width, height, symbols, cells, locate } = table;
  const { named, warnings } = resolve(table, options);
  const counts = countsOf(table);
  const rest = gives(options, 'wall') ? FLOOR : gives(options, 'floor') ? WALL : UNKNOWN;

  const unnamedTile = (symbol: string, count: number): number => {
    const custom = customOf(symbol);
    if (custom !== START && custom !== DOOR) return rest === UNKNOWN ? custom : rest;
    const isStart = custom === START;
    if (gives(options, isStart ? 'startMark' : 'doorMark')) return rest === WALL ? WALL : FLOOR;
    // Tile numbers have no customary marks, and among walls only a lone letter or digit is one.
    const isPlaced = isStart ? !!options.start : !!options.doors?.length;
    if (rest === WALL && (count > 1 || (isPlaced && /\d/.test(symbol)))) return WALL;
    return table.hasWords ? rest : custom;
  };
  const tileOf = symbols.map((symbol, at) => named.get(symbol) ?? unnamedTile(symbol, counts[at]));
  const tiles = new Uint8Array(cells.length);
  for (let at = 0; at < cells.length; at++) tiles[at] = tileOf[cells[at]];

  const unknown = tiles.indexOf(UNKNOWN);
  if (unknown >= 0) {
    const place = locate(positionOf(unknown, width));
    const error = unknownCharacter(place, 'Say what the walls are.', symbols[cells[unknown]]);
    throw error.offer(guessLegends(table, options));
  }
  const stray = symbols.findIndex(
    (symbol, at) => !named.has(symbol) && isStray(symbol, counts[at], symbols),
  );
  if (stray >= 0) {
    const { x, y } = positionOf(cells.indexOf(stray), width);
    const message = `${quote(symbols[stray].trim())} at x ${x}, y ${y} is no number, and was read as ${TILES[tileOf[stray]].name}.`;
    warnings.push({ code: 'unclear_tiles', message });
  }
  const symbolAt: RawSchema['symbolAt'] = ({ x, y }) => symbols[cells[y * width + x]];
  return { grid: { width, height, tiles }, warnings, locate, symbolAt };
}

/** `NaN`, `#REF!` or one empty cell in a table of numbers is more likely a slip than a tile. */
function isStray(symbol: string, count: number, symbols: readonly string[]): boolean {
  const isNumber = (text: string): boolean => /^-?[\d.]*\d$/.test(text);
  const isOdd = symbol === ' ' ? count === 1 : symbol.length > 2 && !isNumber(symbol);
  return isOdd && symbols.filter(isNumber).length > symbols.length / 2;
}

/** The tile of each symbol that the legend names. */
function resolve(
  { symbols, hasWords }: Pick<SymbolTable, 'symbols' | 'hasWords'>,
  legend: Legend,
): { named: Map<string, number>; warnings: Warning[] } {
  const named = new Map<string, number>();
  const warnings: Warning[] = [];
  for (const role of ROLE_NAMES) {
    for (const symbol of new Set(namedSymbols(legend, role, symbols, hasWords))) {
      if (named.has(symbol)) {
        throw new SchemaError('bad_legend', `${quote(symbol)} is given two meanings.`);
      }
      named.set(symbol, ROLES[role]);
      if (symbols.includes(symbol)) continue;
      const message = `${quote(symbol)} is in the legend, but not in the maze.`;
      warnings.push({ code: 'unused_symbol', message });
    }
  }
  return { named, warnings };
}

/**
 * The legends to offer, and never to use unasked: one if the walls can be told, both if they are
 * either of two symbols, and otherwise none. Nothing, if this is no grid. Given marks are kept.
 */
export function guessLegends(table: SymbolTable, given: Legend = {}): Suggestion[] | undefined {
  const { symbols, hasWords } = table;
  if (!hasWords && symbols.length > MAX_GUESSED_SYMBOLS) return undefined;
  const counts = countsOf(table);
  const lone = symbols.filter((_, at) => counts[at] === 1);
  const custom = (tile: number): string[] =>
    hasWords ? [] : lone.filter((symbol) => customOf(symbol) === tile);

  const spare = lone.filter((symbol) => hasWords ?? [UNKNOWN, WALL].includes(customOf(symbol)));
  const markFor = (role: Role): string[] => {
    if (gives(given, role)) return namedSymbols(given, role, symbols, hasWords);
    const usual = custom(ROLES[role]);
    const mark = usual.find((symbol) => /[se]/i.test(symbol)) ?? usual.at(0) ?? spare.shift();
    return mark === undefined ? [] : [mark];
  };
  const marks = (['startMark', 'doorMark'] as const).map((role) => [role, markFor(role)] as const);
  const named = Object.fromEntries(marks.filter(([, found]) => found.length > 0));
  return possibleWalls(table, counts).map((wall) => ({ wall: [wall], ...named }));
}

function possibleWalls(table: SymbolTable, counts: number[]): string[] {
  const { symbols, hasWords } = table;
  const countOf = (symbol: string): number => counts[symbols.indexOf(symbol)];
  const customary = (symbol: string): number => (hasWords ? UNKNOWN : customOf(symbol));
  // A lone symbol is a mark or a slip.
  const common = symbols.filter((symbol) => countOf(symbol) > 1);
  // Programs mean "is wall" as often as "is open".
  if (common.length === 2 && common.every((symbol) => /^(true|false)$/i.test(symbol)))
    return common;

  const frame = frameOf(table, counts);
  if (frame !== undefined && !' .'.includes(frame)) return [frame];
  // Strokes like these draw the sides of a cell, and no symbol of such a file is a tile of wall.
  if (symbols.includes('_') && symbols.includes('|')) return [];
  const strangers = common.filter((symbol) => customary(symbol) === UNKNOWN);
  const strangeTiles = strangers.reduce((sum, symbol) => sum + countOf(symbol), 0);
  const usual = common.filter((symbol) => customary(symbol) === WALL);
  if (usual.length === 1 && countOf(usual[0]) > 2 * strangeTiles) return usual;
  if (common.length !== 2) return [];
  return common.filter((symbol) => !' .'.includes(symbol));
}

/** The symbol of an outer wall: it goes all round but for a way in and out, and fills no field. */
function frameOf(table: SymbolTable, counts: number[]): string | undefined {
  const { width, height, cells, symbols } = table;
  const border = borderOf(table).map((at) => cells[at]);
  const outer = commonest(border);
  if (border.filter((cell) => cell !== outer && counts[cell] > 1).length > 2) return undefined;
  let solid = 0;
  for (let at = 0; at < cells.length - width; at++) {
    const isSolid =
      cells[at] === outer &&
      cells[at + 1] === outer &&
      cells[at + width] === outer &&
      cells[at + width + 1] === outer;
    if (isSolid && at % width < width - 1) solid++;
  }
  return solid <= MAX_SOLID_SHARE * (width - 1) * (height - 1) ? symbols[outer] : undefined;
}
