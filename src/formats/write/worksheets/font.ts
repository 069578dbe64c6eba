/** Source Sans 3, the site's text face, under the SIL Open Font License. A PDF embeds a subset. */
import fontkit, { type Font, type Glyph } from '@cantoo/fontkit';
import fontUrl from 'source-sans/TTF/SourceSans3-Medium.ttf?inline';
import { fontBytes } from '#formats/fonts.ts';
import type { Text } from './sheet.ts';

export const FONT_BYTES = fontBytes(fontUrl);
export const FACE = fontkit.create(FONT_BYTES) as Font;

export function textWidth(text: string, size: number): number {
  return (FACE.layout(text).advanceWidth * size) / FACE.unitsPerEm;
}

/** Each glyph of a text with its place on the sheet: kerned, and with accents set on their letters. */
export function glyphsOf({ text, x, y, size }: Text): { glyph: Glyph; x: number; y: number }[] {
  const { glyphs, positions } = FACE.layout(text);
  const unit = size / FACE.unitsPerEm;
  let advance = 0;
  return (positions ?? []).map(({ xAdvance, xOffset, yOffset }, index) => {
    const placed = {
      glyph: glyphs[index],
      x: x + (advance + xOffset) * unit,
      y: y - yOffset * unit,
    };
    advance += xAdvance;
    return placed;
  });
}

interface Style {
  readonly size: number;
  readonly colour: string;
  /** How much of the text lies left of `x`: 0.5 centres it, and 1 ends it there. */
  readonly align?: number;
  /** A wider text is set smaller. */
  readonly maxWidth?: number;
}

export function setText(text: string, x: number, y: number, style: Style): Text {
  const { colour, align = 0, maxWidth = Infinity } = style;
  const width = textWidth(text, 1);
  const size = Math.min(style.size, maxWidth / width);
  return { kind: 'text', text, x: x - align * width * size, y, size, colour };
}
