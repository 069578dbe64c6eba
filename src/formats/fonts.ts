import type { Font } from '@cantoo/fontkit';
import { OptionError } from '#engine/option-error.ts';

/** Of a font that is imported with `?inline`, which Vite and esbuild turn into a data URL. */
export function fontBytes(dataUrl: string): Uint8Array {
  return Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) =>
    byte.charCodeAt(0),
  );
}

/** Refuses an option's text if it would be drawn with empty boxes in it. */
export function checkGlyphs(face: Font, text: string, option: string): void {
  for (const character of text) {
    const codePoint = character.codePointAt(0) ?? 0;
    const isControl = /\p{C}/u.test(character);
    if (!isControl && face.hasGlyphForCodePoint(codePoint)) continue;
    const code = `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
    const name = isControl ? code : `"${character}"`;
    const message = `The ${option} holds ${name}, which the font lacks. It has Latin, Greek and Cyrillic.`;
    throw new OptionError('invalid_option', option, message);
  }
}
