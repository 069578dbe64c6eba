/** A file as a grid of symbols, before any of them has a meaning. */
import type { Position } from '#engine/tiles/schema.ts';
import { formatCount } from '../words.ts';
import { SchemaError, type Place } from './error.ts';
import { requireSize, type ReadLimits } from './limits.ts';

export interface SymbolTable {
  readonly width: number;
  readonly height: number;
  readonly symbols: readonly string[];
  /** Row by row, each as an index into `symbols`. */
  readonly cells: Uint16Array;
  readonly locate: (position: Position) => Place | undefined;
  /** If so, `12` in a legend is never `1` and `2`. */
  readonly hasWords?: boolean;
}

const MAX_SYMBOLS = 5000;

/** Numbers each symbol as it is first met. */
export class Palette {
  readonly symbols: string[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(symbol: string): number {
    let index = this.indexes.get(symbol);
    if (index !== undefined) return index;
    index = this.symbols.push(symbol) - 1;
    if (index === MAX_SYMBOLS) {
      const limit = formatCount(MAX_SYMBOLS, 'different symbol');
      throw new SchemaError('too_large', `The file is over the limit of ${limit}.`);
    }
    this.indexes.set(symbol, index);
    return index;
  }
}

export function tableOf(
  { width, height }: Pick<SymbolTable, 'width' | 'height'>,
  limits: ReadLimits,
  symbolAt: (x: number, y: number) => string,
  locate: SymbolTable['locate'] = () => undefined,
): SymbolTable {
  requireSize(width, height, limits);
  const palette = new Palette();
  const cells = new Uint16Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[at++] = palette.indexOf(symbolAt(x, y));
  }
  return { width, height, symbols: palette.symbols, cells, locate };
}

/** How often each symbol comes. */
export function countsOf({ symbols, cells }: SymbolTable): number[] {
  const counts = symbols.map(() => 0);
  for (const cell of cells) counts[cell]++;
  return counts;
}

/** Accents, skin tones, flags and joiners, which make one character of several code points. */
const JOINING = /[\p{M}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d/u;
/** These only choose how an emoji is drawn, and come and go as it is copied. */
const VARIATION_SELECTORS = /\p{Variation_Selector}/gu;
let segmenter: Intl.Segmenter | undefined;

/** The characters as a person counts them. */
export function charactersOf(text: string): string[] {
  const plain = text.replace(VARIATION_SELECTORS, '');
  if (!JOINING.test(plain)) return Array.from(plain);
  segmenter ??= new Intl.Segmenter('en');
  return Array.from(segmenter.segment(plain), ({ segment }) => segment.normalize());
}

/** `1` for `1.0`, `1,00` or `1.0e+00`. Any other field stays as it is. */
export function plainNumber(field: string): string {
  if (field.length === 1 && field < '\x80') return field;
  // NFKC turns the full-width digits of an East Asian keyboard into ordinary ones.
  const plain = field.normalize('NFKC').replace('−', '-');
  const isNumber = /^[-+]?\d+(\.\d*|,0+)?(e[-+]?\d+)?$/i.test(plain);
  // A lone ² or ① is a symbol of its own, and 01 is not 1.
  if (!isNumber || /^\p{No}$|^0\d+$/u.test(field)) return charactersOf(field).join('');
  return String(Number(plain.replace(',', '.')));
}
