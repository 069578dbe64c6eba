/** What each character of a line drawing is, as a set of bits. */

/** A character that no drawing has. */
export const NO_STROKE = 0;
export const UP = 1;
export const DOWN = 2;
export const ACROSS = 4;
export const POST = 8;
export const OPEN = 16;
export const START_MARK = 32;
export const DOOR_MARK = 64;
export const UPRIGHT = UP | DOWN;

const KINDS: readonly [characters: string, bits: number][] = [
  ['|│┃║', UPRIGHT],
  ['-=–—─━═╴╶╸╺', ACROSS],
  ['╵╹', UP],
  ['╷╻', DOWN],
  ['┌┐┬┏┓┳╔╗╦╭╮╒╓╕╖╤╥', DOWN | ACROSS],
  ['└┘┴┗┛┻╚╝╩╰╯╘╙╛╜╧╨', UP | ACROSS],
  ['├┤┼┣┫╋╠╣╬╞╟╡╢╪╫', UPRIGHT | ACROSS],
  ['+oO', POST],
  // Dots, stars and arrows draw a solution, or point through a gap.
  [' .*·•<>^v←↑→↓⇦⇧⇨⇩', OPEN],
  ['SPAspa', START_MARK],
  ['GEBFDgebfd', DOOR_MARK],
];

const STROKES = new Uint8Array(0x2580);
for (const [characters, bits] of KINDS) {
  for (const character of characters) STROKES[character.charCodeAt(0)] = bits;
}

/** The strokes of a line. Its indentation, up to `from`, and all beyond its end are open. */
export function strokesOf(text: string, from: number, size: number): Uint8Array {
  const strokes = new Uint8Array(size).fill(OPEN);
  const end = Math.min(size, text.trimEnd().length);
  for (let at = from; at < end; at++) strokes[at] = STROKES[text.charCodeAt(at)] ?? NO_STROKE;
  return strokes;
}
