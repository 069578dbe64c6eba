/** Source Sans 3, the site's text face, under the SIL Open Font License. A PDF embeds a subset. */
import fontkit, { type Font } from '@cantoo/fontkit';
// Vite and vitest inline this as a data URL, and so does esbuild with `loader: {'.ttf': 'dataurl'}`.
import fontUrl from 'source-sans/TTF/SourceSans3-Medium.ttf?inline';
import { OptionError } from '../../../engine/labyrinth/generate/option-error.ts';

export const FONT_BYTES = Uint8Array.from(atob(fontUrl.slice(fontUrl.indexOf(',') + 1)), (byte) =>
  byte.charCodeAt(0),
);

export const FACE = fontkit.create(FONT_BYTES) as Font;

/** Refuses a title that would print with empty boxes in it. */
export function checkGlyphs(title: string): void {
  for (const character of title) {
    const codePoint = character.codePointAt(0) ?? 0;
    const isControl = /\p{C}/u.test(character);
    if (!isControl && FACE.hasGlyphForCodePoint(codePoint)) continue;
    const code = `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
    const name = isControl ? code : `"${character}"`;
    const message = `The title holds ${name}, which the worksheets' font lacks. It has Latin, Greek and Cyrillic.`;
    throw new OptionError('invalid_option', 'title', message);
  }
}
