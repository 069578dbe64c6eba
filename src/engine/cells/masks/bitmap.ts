/**
 * A mask's code is `WIDTHxHEIGHT-`, the lengths of runs, and two check digits, all safe in a URL.
 * In reading order, the runs are of pixels like the one above and unlike it, in turn. Links hold
 * these codes, so the format can never change.
 */
import { OptionError } from '#engine/option-error.ts';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Row by row: 1 where the maze is, and 0 elsewhere. */
  readonly pixels: Uint8Array;
}

export const MASK_LIMITS = { maxSide: 512, maxCodeLength: 6000 } as const;

/** A length is in base 31, lowest digit first. Its last digit comes from the first half. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = DIGITS.length / 2;
/** The greatest prime that two digits hold. */
const CHECK_MODULUS = 3833;

const maskError = (message: string): OptionError =>
  new OptionError('invalid_option', 'mask', message);
const damaged = (): OptionError =>
  maskError('The mask is damaged: its code was cut short or changed. Copy the whole of it again.');

function checkDigits(text: string): string {
  let sum = 0;
  for (const character of text) sum = (sum * 131 + character.charCodeAt(0)) % CHECK_MODULUS;
  return DIGITS[Math.floor(sum / DIGITS.length)] + DIGITS[sum % DIGITS.length];
}

function checkSides(width: number, height: number): void {
  const { maxSide } = MASK_LIMITS;
  if ([width, height].every((side) => Number.isInteger(side) && side > 0 && side <= maxSide))
    return;
  throw maskError(`A mask has 1 to ${maxSide} pixels a side, and this is ${width} x ${height}.`);
}

function checkInk(pixels: Uint8Array): void {
  if (!pixels.some(Boolean)) throw maskError('The mask is empty: it has no dark part to fill.');
}

function checkLength({ length }: string): void {
  if (length <= MASK_LIMITS.maxCodeLength) return;
  throw maskError(
    `The mask has too much detail: its code has ${length} characters, and the most is ${MASK_LIMITS.maxCodeLength}.`,
  );
}

const spell = (run: number): string =>
  run < BASE ? DIGITS[run] : DIGITS[BASE + (run % BASE)] + spell(Math.floor(run / BASE));

/** The code that the `mask` option takes. Throws an `OptionError` for an empty or too fine bitmap. */
export function encodeMask({ width, height, pixels }: Bitmap): string {
  checkSides(width, height);
  if (pixels.length !== width * height) {
    throw maskError(`A mask of ${width} x ${height} can't have ${pixels.length} pixels.`);
  }
  checkInk(pixels);
  let text = `${width}x${height}-`;
  let runStart = 0;
  let isUnlike = false;
  for (let at = 0; at < pixels.length; at++) {
    const above = at >= width && pixels[at - width] > 0;
    if ((pixels[at] > 0 !== above) === isUnlike) continue;
    text += spell(at - runStart);
    runStart = at;
    isUnlike = !isUnlike;
  }
  text += spell(pixels.length - runStart);
  const code = text + checkDigits(text);
  checkLength(code);
  return code;
}

/** The reverse of `encodeMask`. Throws an `OptionError` for a damaged code. */
export function decodeMask(code: string): Bitmap {
  checkLength(code);
  const parts = /^(\d+)x(\d+)-([\dA-Za-z]+)..$/.exec(code);
  if (!parts || !code.endsWith(checkDigits(code.slice(0, -2)))) throw damaged();
  const [width, height] = [Number(parts[1]), Number(parts[2])];
  checkSides(width, height);
  const pixels = new Uint8Array(width * height);
  let [end, unit, runStart, unlike] = [0, 1, 0, 0];
  for (const character of parts[3]) {
    const digit = DIGITS.indexOf(character);
    end += (digit % BASE) * unit;
    unit *= BASE;
    if (digit >= BASE) continue;
    pixels.fill(unlike, runStart, end);
    [unit, runStart, unlike] = [1, end, 1 - unlike];
  }
  if (runStart !== pixels.length) throw damaged();
  for (let at = width; at < pixels.length; at++) pixels[at] ^= pixels[at - width];
  checkInk(pixels);
  return { width, height, pixels };
}
