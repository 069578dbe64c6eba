/** A word as a mask, in Source Sans 3 Bold (SIL Open Font License). The font makes this file heavy. */
import type { Glyph } from '@cantoo/fontkit';
import fontUrl from 'source-sans/WOFF2/TTF/SourceSans3-Bold.ttf.woff2?inline';
import { OptionError } from '#engine/option-error.ts';
import type { Size } from '#engine/drawing/drawing.ts';
import { fontBytes, Typeface } from '../fonts.ts';
import type { FontSource } from '../script-fonts.ts';
import { MASK_LIMITS, type Bitmap } from '#engine/cells/masks/bitmap.ts';
import { trimmed } from './bitmaps.ts';
import { fillOutline } from './glyph.ts';

export const MAX_LETTERS = 20;

/** In pixels. The gap leaves a bridge long enough to be told from the letters that it joins. */
const [CAPITAL_HEIGHT, LETTER_GAP, WORD_GAP] = [18, 3, 6];
/** Room above and below the baseline, for stacked accents and for tails. */
const [ABOVE, BELOW] = [2 * CAPITAL_HEIGHT, CAPITAL_HEIGHT];

/** Other scripts have finer strokes and counters, and so more pixels. */
const OTHER_EM = 44;
const MOST_LINES = 3;

const TYPE = new Typeface(fontBytes(fontUrl), 700);
const FACE = TYPE.main;
const SCALE = CAPITAL_HEIGHT / FACE.capHeight;

interface Placed {
  readonly glyph: Glyph;
  /** Of the glyph's origin, in pixels from the start of the baseline. */
  readonly x: number;
  readonly y: number;
}

/** Call it first for a text that may be in another script than Latin, Greek or Cyrillic. */
export const loadMaskFonts = (text: string, source: FontSource): Promise<void> =>
  TYPE.load(tidy(text), source);

const tidy = (text: string): string => text.normalize('NFC').trim().replace(/\s+/g, ' ');

/** The text on one line. Throws an `OptionError` that names a letter which the fonts lack. */
export function textMask(given: string): Bitmap {
  const text = tidy(given);
  if (Array.from(text).length > MAX_LETTERS)
    throw refused(`A maze can spell up to ${MAX_LETTERS} letters.`);
  TYPE.check(text, 'text');
  const isMain = TYPE.shape(text).runs.every(({ font }) => font === FACE);
  const mask = trimmed(isMain ? spaced(text) : shaped(text));
  if (!mask) throw refused('The text is empty. Give a word or a name.');
  return mask;
}

/** On as many lines as show it largest in a room of these proportions. It breaks between words. */
export function wrappedMask(given: string, room: Size): Bitmap {
  const words: string[] = tidy(given).match(/[^ -]+[ -]*/g) ?? [];
  const width = (some: string[]): number => TYPE.shape(some.join('').trim()).width;
  let best = { lines: [words], scale: 0 };
  for (const lines of waysToBreak(words, MOST_LINES)) {
    const scale = Math.min(room.width / Math.max(...lines.map(width)), room.height / lines.length);
    if (scale > best.scale) best = { lines, scale };
  }
  return stacked(best.lines.map((line) => textMask(line.join(''))));
}

function* waysToBreak(words: string[], lines: number): Generator<string[][]> {
  yield [words];
  for (let first = 1; lines > 1 && first < Math.min(words.length, MAX_LETTERS / 2); first++) {
    for (const rest of waysToBreak(words.slice(first), lines - 1))
      yield [words.slice(0, first), ...rest];
  }
}

function stacked(lines: Bitmap[]): Bitmap {
  const width = Math.max(...lines.map((line) => line.width));
  const height = lines.reduce((sum, line) => sum + WORD_GAP + line.height, -WORD_GAP);
  const pixels = new Uint8Array(width * height);
  let top = 0;
  for (const line of lines) {
    const left = Math.floor((width - line.width) / 2);
    for (let y = 0; y < line.height; y++) {
      pixels.set(
        line.pixels.subarray(y * line.width, (y + 1) * line.width),
        (top + y) * width + left,
      );
    }
    top += line.height + WORD_GAP;
  }
  return { width, height, pixels };
}

/** As the script sets it, since its letters may have to touch. */
function shaped(text: string): Bitmap {
  const { runs, width: ems } = TYPE.shape(text);
  const em = Math.min(OTHER_EM, Math.floor(MASK_LIMITS.maxSide / (ems + 1)));
  const [width, height] = [Math.ceil((ems + 2) * em), 3 * em];
  const line = { width, height, pixels: new Uint8Array(width * height) };
  for (const { font, glyphs } of runs) {
    const unit = em / font.unitsPerEm;
    for (const { glyph, x, y } of glyphs) {
      fillOutline(
        line,
        glyph.path.transform(unit, 0, 0, -unit, (1 + x) * em, (2 - y) * em).commands,
      );
    }
  }
  return line;
}

function spaced(text: string): Bitmap {
  const { placed, width } = place(text);
  const line = { width, height: ABOVE + BELOW, pixels: new Uint8Array(width * (ABOVE + BELOW)) };
  for (const { glyph, x, y } of placed) {
    fillOutline(line, glyph.path.transform(SCALE, 0, 0, -SCALE, x, ABOVE - y).commands);
  }
  return line;
}

/**
 * Letters are spaced by their ink and not by their advance, so that no two touch, and each begins
 * on a whole pixel, so that it looks the same wherever it stands.
 */
function place(text: string): { placed: Placed[]; width: number } {
  const { glyphs, positions } = FACE.layout(text, { liga: false, kern: false });
  const placed: Placed[] = [];
  let [pen, right] = [0, CAPITAL_HEIGHT];
  glyphs.forEach((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions?.[index] ?? {};
    if (glyph.path.commands.length === 0) right += WORD_GAP;
    else if (glyph.isMark) placed.push({ glyph, x: pen + xOffset * SCALE, y: yOffset * SCALE });
    else {
      const x = right + LETTER_GAP - glyph.bbox.minX * SCALE;
      placed.push({ glyph, x, y: 0 });
      [pen, right] = [x + xAdvance * SCALE, Math.round(x + glyph.bbox.maxX * SCALE)];
    }
  });
  return { placed, width: right + CAPITAL_HEIGHT };
}

const refused = (message: string): OptionError =>
  new OptionError('invalid_option', 'text', message);
