/** Fits texts into boxes. The engine has no fonts, so widths are estimates, and err on the wide side. */
import type { TextLine } from '../drawing/drawing.ts';
import { greatest } from '../play/graph.ts';
import type { Position } from '../tiles/schema.ts';
import { isWide, lettersOf } from './own-text.ts';

/** Its position is its middle. */
export interface TextBox extends Position {
  readonly text: string;
  readonly width: number;
  readonly height: number;
  /** -1 sets the text against the left edge, and 1 against the right. */
  readonly align?: number;
}

/** In ems. */
const LINE_HEIGHT = 1.12;
const MIDDLE_TO_BASELINE = 0.33;
const MOST_LINES = 3;
/** A longer run of letters may be broken anywhere. */
const LONGEST_WORD = 14;
/** A text is wrapped only if that lets it be this much larger. */
const GAIN_FOR_A_LINE = 1.15;
/** A text smaller than this share of the largest size makes no others as small. */
const LEAST_SHARED = 0.62;

function emsOf(text: string): number {
  const widthOf = (letter: string): number => {
    // An Indic vowel sign takes room beside its consonant.
    if (isWide(letter) || /\p{Mc}/u.test(letter)) return 1;
    if (/[ .,:;'!()/ijlftI]/.test(letter)) return 0.3;
    return /[mwMW%шщжюШЩЖЮ]/.test(letter) ? 0.86 : /\p{Lu}/u.test(letter) ? 0.68 : 0.56;
  };
  return lettersOf(text).reduce((sum, letter) => sum + widthOf(letter), 0);
}

/** The pieces between which a line may break, each with the space after it. */
function piecesOf(text: string): string[] {
  // A sum stays on one line.
  if (!/\p{L}{2}/u.test(text) && text.length <= 2 * LONGEST_WORD) return [text];
  return (text.match(/[^ -]+[ -]*|[ -]+/g) ?? []).flatMap((word) => {
    const letters = lettersOf(word);
    return lettersOf(word.trim()).length > LONGEST_WORD || letters.some(isWide) ? letters : word;
  });
}

/** At most `count` lines, about equally long. */
function wrapped(pieces: readonly string[], count: number): string[] {
  const whole = emsOf(pieces.join(''));
  const lines = new Array<string>(count).fill('');
  let before = 0;
  for (const piece of pieces) {
    lines[Math.floor(((before + emsOf(piece) / 2) * count) / whole)] += piece;
    before += emsOf(piece);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

function fitted({ text, width, height }: TextBox, most: number): { lines: string[]; size: number } {
  const pieces = piecesOf(text);
  const ways = Array.from({ length: Math.min(MOST_LINES, pieces.length) }, (_, index) => {
    const lines = index === 0 ? [text] : wrapped(pieces, index + 1);
    const tallest = height / (1 + (lines.length - 1) * LINE_HEIGHT);
    return { lines, size: Math.min(most, tallest, width / Math.max(...lines.map(emsOf))) };
  });
  return greatest(ways, ({ lines, size }) => size / (lines.length > 1 ? GAIN_FOR_A_LINE : 1));
}

/** All in one size, so that none stands out, except that a long text is set smaller alone. */
export function typeset(boxes: readonly TextBox[], largest: number): TextLine[] {
  const fits = boxes.map((box) => fitted(box, largest));
  const shared = Math.max(LEAST_SHARED * largest, Math.min(...fits.map(({ size }) => size)));
  const short = (length: number): number => Math.round(length * 1000) / 1000;
  return boxes.flatMap(({ x, y, width, align = 0 }, index) => {
    const { lines } = fits[index];
    const size = Math.min(shared, fits[index].size);
    const used = size * Math.max(...lines.map(emsOf));
    return lines.map((text, line) => ({
      text,
      x: short(x + (align * (width - used)) / 2),
      y: short(y + size * ((line - (lines.length - 1) / 2) * LINE_HEIGHT + MIDDLE_TO_BASELINE)),
      size: short(size),
      maxWidth: short(align ? Math.min(width, 1.15 * used) : width),
    }));
  });
}
