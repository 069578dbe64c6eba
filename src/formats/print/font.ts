/** Text on a sheet, in Source Sans 3, the site's text face. A PDF embeds a subset of it. */
import fontUrl from 'source-sans/TTF/SourceSans3-Medium.ttf?inline';
import { fontBytes, Typeface, type Run } from '#formats/fonts.ts';
import type { Text } from './sheet.ts';

export const FONT_BYTES = fontBytes(fontUrl);
export const TYPE = new Typeface(FONT_BYTES, 500);

export function textWidth(text: string, size: number): number {
  return TYPE.shape(text).width * size;
}

/** Glyphs as SVG path data, where the text stands on its sheet. */
export function outlineOf(
  runs: readonly Run[],
  { x, y, size }: Pick<Text, 'x' | 'y' | 'size'>,
): string {
  const paths = runs.flatMap(({ font, glyphs }) => {
    const unit = size / font.unitsPerEm;
    return glyphs.map((at) =>
      at.glyph.path.transform(unit, 0, 0, -unit, x + at.x * size, y - at.y * size).toSVG(),
    );
  });
  return paths.join('');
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

/** As few lines as fit, up to `most`, and about equally long. They break at spaces. */
export function linesOf(text: string, size: number, width: number, most: number): string[] {
  const whole = textWidth(text, size);
  const count = Math.min(most, Math.ceil(whole / width));
  const lines: string[] = [];
  let before = '';
  for (const word of text.split(' ')) {
    const middle = textWidth(before, size) + textWidth(word, size) / 2;
    const line = count > 1 ? Math.min(count - 1, Math.floor((middle * count) / whole)) : 0;
    lines[line] = lines[line] ? `${lines[line]} ${word}` : word;
    before += `${word} `;
  }
  return lines.filter(Boolean);
}
