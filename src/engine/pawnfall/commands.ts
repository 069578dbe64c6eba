import { refusal } from '../typed-text.ts';
import { LAYOUT_SIZE, MIN_LAYOUT } from './chessboard.ts';
import { DIRECTIONS, DIRECTIONS_ALLOWED, PAWN, PAWN_COUNT, SPEED, type Wind } from './fall.ts';

export type Command =
  { name: 'layout'; size: number } | { name: 'take'; pawn: number } | { name: 'throw'; wind: Wind };

const COMMANDS_ALLOWED = `The commands are layout ${MIN_LAYOUT} to ${PAWN_COUNT}, take 1 to ${PAWN_COUNT} and throw SPEED DIRECTION`;

function readWind([speedText = '', ...rest]: string[]): Wind {
  const speed = SPEED.read(speedText);
  const word = rest.join(' ');
  const direction = DIRECTIONS.find((name) => [name, name[0]].includes(word.toLowerCase()));
  if (!direction) throw refusal(DIRECTIONS_ALLOWED, word);
  return { speed, direction };
}

/** Reads a typed command in any letter case. A RangeError says what is allowed. */
export function readCommand(text: string): Command {
  const [word, ...rest] = text.normalize('NFKC').trim().split(/\s+/);
  const name = word.toLowerCase();
  if (name === 'layout') return { name, size: LAYOUT_SIZE.read(rest.join(' ')) };
  if (name === 'take') return { name, pawn: PAWN.read(rest.join(' ')) };
  if (name === 'throw') return { name, wind: readWind(rest) };
  throw refusal(COMMANDS_ALLOWED, word);
}
