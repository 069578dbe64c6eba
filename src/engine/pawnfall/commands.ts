import { refusal } from '../typed-text.ts';
import { LAYOUT_SIZE, MIN_LAYOUT } from './chessboard.ts';
import { DIRECTIONS, DIRECTIONS_ALLOWED, PAWN, PAWN_COUNT, SPEED, type Wind } from './fall.ts';

const PLAIN_COMMANDS = ['undo', 'redo', 'hint', 'help'] as const;

export type Command =
  | { name: 'layout'; size: number }
  | { name: 'take'; pawn: number }
  | { name: 'throw'; wind: Wind }
  | { name: (typeof PLAIN_COMMANDS)[number] };

export const COMMANDS_ALLOWED = `The commands are layout ${MIN_LAYOUT} to ${PAWN_COUNT}, take 1 to ${PAWN_COUNT}, throw SPEED DIRECTION, undo, redo, hint and help`;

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
  const plain = PLAIN_COMMANDS.find((command) => command === name);
  if (!plain) throw refusal(COMMANDS_ALLOWED, word);
  if (rest.length > 0) throw refusal(`The command is ${plain} alone`, text);
  return { name: plain };
}
