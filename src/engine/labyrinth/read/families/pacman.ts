import { CHARACTER_ROWS, readCharacters } from '../characters.ts';
import type { TextFamily } from '../family.ts';

/** Capsules and ghosts, which may be numbered, stand on floor. Every dot is a door. */
const LEGEND = { wall: '%', floor: ' OG1234', start: 'P', door: '.' };

export const pacman: TextFamily = {
  name: 'pacman',
  style: CHARACTER_ROWS,
  fits: (rows) => [/%/, /p/i].every((sign) => rows.some(({ text }) => sign.test(text))),
  read: (rows, maxSide) => readCharacters(rows, LEGEND, maxSide),
};
