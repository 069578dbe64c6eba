/** A word as a mask, in Source Sans 3 Bold (SIL Open Font License). The font makes this file heavy. */
import fontkit, { type Font, type Glyph } from '@cantoo/fontkit';
import fontUrl from 'source-sans/WOFF2/TTF/SourceSans3-Bold.ttf.woff2?inline';
import { OptionError } from '#engine/option-error.ts';
import { checkGlyphs, fontBytes } from '../fonts.ts';
import type { Bitmap } from '#engine/cells/masks/bitmap.ts';
import { trimmed } from './bitmaps.ts';
import { fillOutline } from './glyph.ts';

export const MAX_LETTERS = 20;

/** In pixels. The gap leaves a bridge long enough to be told from the letters that it joins. */
const [CAPITAL_HEIGHT, LETTER_GAP, WORD_GAP] = [18, 3, 6];
/** Room above and below the baseline, for stacked accents and for tails. */
const [ABOVE, BELOW] = [2 * CAPITAL_HEIGHT, CAPITAL_HEIGHT];

const FACE = fontkit.create(fontBytes(fontUrl)) as Font;
const SCALE = CAPITAL_HEIGHT / FACE.capHeight;

interface Placed {
  readonly glyph: Glyph;
  /** Of the glyph's origin, in pixels from the start of the baseline. */
  readonly x: number;
  readonly y: number;
}

/** The text on one line. Throws an `OptionError` that names a letter which the font lacks. */
export function textMask(given: string): Bitmap {
  const text = given.normalize('NFC').trim().replace(/\s+/g, ' ');
  if (Array.from(text).length > MAX_LETTERS)
    throw refused(`A maze can spell up to ${MAX_LETTERS} letters.`);
  checkGlyphs(FACE, text, 'text');
  const { placed, width } = place(text);
  const line = { width, height: ABOVE + BELOW, pixels: new Uint8Array(width * (ABOVE + BELOW)) };
  for (const { glyph, x, y } of placed) {
    fillOutline(line, glyph.path.transform(SCALE, 0, 0, -SCALE, x, ABOVE - y).commands);
  }
  const mask = trimmed(line);
  if (!mask) throw refused('The text is empty. Give a word or a name.');
  return mask;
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
