/** Reads a route as somebody's solver printed it: letters, words, arrows or positions. */
import { MOVES, OFFSETS, type Move } from '#engine/tiles/moves.ts';
import type { Position, Schema } from '#engine/tiles/schema.ts';
import { tileOfCell } from './cell-walls.ts';
import { quote } from './error.ts';

export interface GivenRoute {
  /** Up to the first thing that is no move, for which there is a `?`. */
  readonly moves: string[];
  /** What is wrong with that thing. */
  readonly unknown?: string;
  /** If it is known what a move is. */
  readonly unit?: 'step' | 'cell';
  /** How positions were read, unless as `x,y` in tiles. */
  readonly note?: string;
}

/** A run of letters, or any other character that is no separator. */
const WORD = /\p{L}+|[^\s,;.:|/>'"`()[\]{}-]/gu;
const MOVE = /north|south|east|west|up|down|left|right|./giu;
const MOVE_BY_INITIAL: Partial<Record<string, Move>> = {
  ...{ U: 'U', D: 'D', L: 'L', R: 'R' },
  ...{ N: 'U', S: 'D', W: 'L', E: 'R' },
};
const ARROWS: Partial<Record<string, Move>> = {
  ...{ '↑': 'U', '↓': 'D', '←': 'L', '→': 'R' },
  ...{ '⬆': 'U', '⬇': 'D', '⬅': 'L', '➡': 'R' },
  ...{ '^': 'U', v: 'D', V: 'D', '<': 'L', '>': 'R' },
};
const LONGEST_LIKELY_WORD = 5;

/** Every way in which the text can be meant, the most usual first. */
export function routesIn(text: string, schema: Schema, isLineDrawing: boolean): GivenRoute[] {
  const hasLetters = /\p{L}/u.test(text.replace(/\b(x|y|r|c|row|col|column)\b(?=\W*[:=])/gi, ''));
  const isPositions = !hasLetters && /\d\D+\d/.test(text);
  if (isPositions) return fromPositions(text, schema, isLineDrawing);
  // Between moves in letters, an arrow only says "then".
  return [/[^\P{L}v]/iu.test(text) ? fromWords(text) : fromArrows(text)];
}

function fromArrows(text: string): GivenRoute {
  const moves: string[] = [];
  for (const [symbol] of text.matchAll(/[^\s,;.:|/'"`()[\]{}\p{Variation_Selector}-]/gu)) {
    const move = ARROWS[symbol];
    moves.push(move ?? '?');
    if (!move)
      return {
        moves,
        unknown: `${quote(symbol)} is no arrow, and none of U, D, L, R, N, E, S, W.`,
      };
  }
  return { moves };
}

function fromWords(text: string): GivenRoute {
  const moves: string[] = [];
  for (const [word] of text.replaceAll('→', ' ').matchAll(WORD)) {
    for (const part of isOtherWord(word) ? [word] : (word.match(MOVE) ?? [])) {
      const move = isOtherWord(part) ? undefined : MOVE_BY_INITIAL[part[0].toUpperCase()];
      moves.push(move ?? '?');
      if (!move) return { moves, unknown: `${quote(part)} is none of U, D, L, R, N, E, S, W.` };
    }
  }
  return { moves };
}

/** "Stop" and "end" are words, where "RRDXDD" is a route with a slip in it. */
function isOtherWord(word: string): boolean {
  const letters = word.replace(/north|south|east|west|up|down|left|right/gi, '');
  if (letters.length < 2) return letters !== word && /[^udlrnesw]/i.test(letters);
  const strangers = letters.replace(/[udlrnesw]/gi, '').length;
  const isMixed = /[udlr]/i.test(letters) && /[nesw]/i.test(letters);
  const isShort = word.length <= LONGEST_LIKELY_WORD && !/(.)\1/.test(word);
  return strangers > letters.length / 4 || (isMixed && (isShort || strangers > 0));
}

function fromPositions(text: string, schema: Schema, isLineDrawing: boolean): GivenRoute[] {
  // A dash straight after a position joins it to the next, and is no minus.
  const spaced = text.replace(/([\d)\]])-/g, '$1 ');
  const numbers = Array.from(spaced.matchAll(/-?\d+/g), ([digits]) => Number(digits));
  const readings = [false, true].flatMap((inCells) =>
    [0, 1].flatMap((first) => [false, true].map((isTurned) => ({ inCells, first, isTurned }))),
  );
  const routes = readings.flatMap(({ inCells, first, isTurned }) => {
    if (inCells && !isLineDrawing) return [];
    const positionAt = (index: number): Position => {
      const [a, b] = [numbers[2 * index] - first, numbers[2 * index + 1] - first];
      const position = isTurned ? { x: b, y: a } : { x: a, y: b };
      return inCells ? tileOfCell(position) : position;
    };
    // Only the plainest readings may leave out the start.
    const distance = distanceOf(schema.start, positionAt(0));
    if (!(distance <= (first === 0 || inCells ? 1 : 0))) return [];
    const how = [isTurned ? 'row, column' : 'x, y', inCells && 'in cells', first && 'from 1'];
    const isPlain = !inCells && !first && !isTurned;
    const note = isPlain
      ? undefined
      : `The positions were read as ${how.filter(Boolean).join(', ')}.`;
    return [{ ...follow(numbers, positionAt, schema, inCells), note, distance }];
  });
  if (routes.length > 0) return routes.sort((a, b) => a.distance - b.distance);
  const { x, y } = schema.start;
  const unknown = `The first position, ${numbers[0]}, ${numbers[1]}, is not the start, which is at x ${x}, y ${y}.`;
  return [{ moves: ['?'], unknown }];
}

function distanceOf(from: Position, to: Position): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

function follow(
  numbers: number[],
  positionAt: (index: number) => Position,
  { start, doors }: Schema,
  inCells: boolean,
): GivenRoute {
  const unit = inCells ? 'cell' : 'step';
  const moves: string[] = [];
  const moveBetween = (from: Position, to: Position): Move | undefined =>
    MOVES.find(
      (move) =>
        OFFSETS[move].x === Math.sign(to.x - from.x) &&
        OFFSETS[move].y === Math.sign(to.y - from.y),
    );
  let at = start;
  for (let index = 0; 2 * index < numbers.length; index++) {
    const next = positionAt(index);
    const distance = distanceOf(at, next);
    if (index === 0 && distance === 0) continue;
    const move = distance <= (inCells ? 2 : 1) ? moveBetween(at, next) : undefined;
    moves.push(move ?? '?');
    const pair = numbers.slice(2 * index, 2 * index + 2).join(', ');
    if (!move)
      return { moves, unit, unknown: `The position ${pair} is not next to the one before it.` };
    at = next;
  }
  // A list of cells ends in the last cell, where the door may be in the wall beside it.
  const door = inCells ? doors.find((one) => distanceOf(at, one) === 1) : undefined;
  const last = door && moveBetween(at, door);
  return { moves: last ? [...moves, last] : moves, unit };
}
