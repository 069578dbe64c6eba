/**
 * Text in any script. Source Sans 3 has Latin, Greek and Cyrillic. Other letters come from Noto
 * Sans, whose files are read only when a text needs them. Both are under the SIL Open Font License.
 */
import fontkit, { type Font, type Glyph } from '@cantoo/fontkit';
import bidiFactory from 'bidi-js';
import { OptionError } from '#engine/option-error.ts';
import { InputError } from '#engine/typed-text.ts';
import { SCRIPT_FONTS, type FontSource } from './script-fonts.ts';

const bidi = bidiFactory();
const JOINER = /[\u200c\u200d]/u;
const CLINGS = /[\p{M}\u200c\u200d]/u;
/** Unicode's order. fontkit would stack them so, and a vowel under the shadda is another vowel. */
const VOWEL_THEN_SHADDA = /([\u064b-\u0650])(\u0651)/g;

/** A stretch of text in one font and one direction. Lengths are in ems, with y upwards. */
export interface Run {
  readonly font: Font;
  /** In the main font it reads from left to right, as its glyphs do. */
  readonly text: string;
  readonly glyphs: readonly { readonly glyph: Glyph; readonly x: number; readonly y: number }[];
}

/** Of a font that is imported with `?inline`, which Vite and esbuild turn into a data URL. */
export function fontBytes(dataUrl: string): Uint8Array {
  return Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) =>
    byte.charCodeAt(0),
  );
}

const has = (font: Font, letter: string): boolean =>
  font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0);

/** One weight of type, with the fonts that it has loaded so far. */
export class Typeface {
  readonly main: Font;
  private readonly weight: number;
  private readonly byLetter = new Map<string, Font>();
  private readonly byFile = new Map<string, Font>();

  constructor(main: Uint8Array, weight: number) {
    this.main = fontkit.create(main) as Font;
    this.weight = weight;
  }

  /** Call it before `shape`. A letter that no font has is passed over, for `check` to name. */
  async load(text: string, source: FontSource): Promise<void> {
    for (const letter of new Set(text)) {
      if (this.fontOf(letter) ?? JOINER.test(letter)) continue;
      const own = source.own && this.opened('own', source.own);
      const font = own && has(own, letter) ? own : await this.notoFor(letter, source);
      if (font && has(font, letter)) this.byLetter.set(letter, font);
    }
  }

  /** The first character that would be drawn as an empty box. */
  lacking(text: string): string | undefined {
    return Array.from(text).find(
      (letter) => !JOINER.test(letter) && (/\p{C}/u.test(letter) || !this.fontOf(letter)),
    );
  }

  /** Refuses an option's text if it can't be drawn. */
  check(text: string, option: string): void {
    const letter = this.lacking(text);
    if (letter === undefined) return;
    const code = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    const name = /\p{C}/u.test(letter) ? `U+${code}` : `"${letter}"`;
    throw new OptionError(
      'invalid_option',
      option,
      `The ${option} holds ${name}, which the fonts lack.`,
    );
  }

  /** One line, from left to right as it is seen: joined, kerned, and with its accents in place. */
  shape(text: string): { runs: Run[]; width: number } {
    let width = 0;
    const runs = this.stretchesOf(text).map(({ font, letters, isBackwards }): Run => {
      const isMain = font === this.main;
      const part = (isMain && isBackwards ? mirrored(letters) : letters)
        .join('')
        .replace(VOWEL_THEN_SHADDA, '$2$1');
      const direction = isBackwards && !isMain ? 'rtl' : 'ltr';
      const { glyphs, positions } = font.layout(part, undefined, undefined, undefined, direction);
      const em = font.unitsPerEm;
      const placed = (positions ?? []).map(({ xAdvance, xOffset, yOffset }, at) => {
        const x = width + xOffset / em;
        width += xAdvance / em;
        return { glyph: glyphs[at], x, y: yOffset / em };
      });
      return { font, text: part, glyphs: placed };
    });
    return { runs, width };
  }

  private stretchesOf(text: string): { font: Font; letters: string[]; isBackwards: boolean }[] {
    const embedding = bidi.getEmbeddingLevels(text);
    const stretches: { font: Font; letters: string[]; isBackwards: boolean; at: number }[] = [];
    let at = 0;
    for (const letter of text) {
      const last = stretches.at(-1);
      const clings = last && CLINGS.test(letter) && has(last.font, letter);
      const font = clings ? last.font : (this.fontOf(letter) ?? this.main);
      const level = embedding.levels[at];
      if (last?.font === font && embedding.levels[last.at] === level) last.letters.push(letter);
      else stretches.push({ font, letters: [letter], isBackwards: level % 2 === 1, at });
      at += letter.length;
    }
    const seen = bidi.getReorderedIndices(text, embedding);
    return stretches.sort((one, other) => seen.indexOf(one.at) - seen.indexOf(other.at));
  }

  private fontOf(letter: string): Font | undefined {
    return has(this.main, letter) ? this.main : this.byLetter.get(letter);
  }

  private async notoFor(letter: string, { read }: FontSource): Promise<Font | undefined> {
    const family = Object.entries(SCRIPT_FONTS).find(([, script]) => script.test(letter))?.[0];
    if (!family) return undefined;
    try {
      const slice = await sliceOf(family, letter, read);
      if (!slice) return undefined;
      const file = `noto-sans-${family}/files/noto-sans-${family}-${slice}-wght-normal.woff2`;
      return this.byFile.get(file) ?? this.opened(file, await read(file));
    } catch {
      throw new InputError(`The font for "${letter}" could not be loaded.`);
    }
  }

  private opened(file: string, bytes: Uint8Array): Font {
    const font = this.byFile.get(file) ?? openFont(bytes, this.weight);
    this.byFile.set(file, font);
    return font;
  }
}

/** Of a collection it takes the first. Throws an `InputError` if the file is no font. */
export function openFont(bytes: Uint8Array, weight = 400): Font {
  try {
    const opened = fontkit.create(bytes);
    const font = 'fonts' in opened ? opened.fonts[0] : opened;
    // This unpacks a WOFF2's outlines. fontkit fails at that once a weight has been chosen.
    font.getGlyph(0);
    return 'wght' in font.variationAxes ? font.getVariation({ wght: weight }) : font;
  } catch {
    throw new InputError('This file is no TrueType, OpenType or WOFF font.');
  }
}

const mirrored = (letters: string[]): string[] =>
  letters.map((letter) => bidi.getMirroredCharacter(letter) ?? letter).reverse();

const sliceTables = new Map<string, Record<string, string>>();

/** A Chinese or Korean font comes in about a hundred slices, so a name costs only a few. */
async function sliceOf(
  family: string,
  letter: string,
  read: FontSource['read'],
): Promise<string | undefined> {
  if (!['sc', 'kr'].includes(family)) return family;
  const table =
    sliceTables.get(family) ??
    (JSON.parse(new TextDecoder().decode(await read(`noto-sans-${family}/unicode.json`))) as Record<
      string,
      string
    >);
  sliceTables.set(family, table);
  const point = letter.codePointAt(0) ?? 0;
  const holds = (range: string): boolean => {
    const [first, last = first] = range.slice('U+'.length).split('-');
    return point >= parseInt(first, 16) && point <= parseInt(last, 16);
  };
  return Object.keys(table)
    .find((slice) => table[slice].split(',').some(holds))
    ?.match(/\d+/)?.[0];
}
