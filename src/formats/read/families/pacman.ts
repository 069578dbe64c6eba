import { CHARACTER_ROWS, readCharacters } from '../characters.ts';
import type { RowFamily } from '../family.ts';

/** Capsules and ghosts, which may be numbered, stand on floor. Every dot is a door. */
const ALPHABET = { wall: '%', floor: ' OG1234', start: 'P', door: '.' };

export const pacman: RowFamily = {
  label: 'a Pac-Man layout',
  knowsWalls: true,
  style: CHARACTER_ROWS,
  fits: (rows) =>
    rows.some(({ text }) => text.includes('%')) && rows.some(({ text }) => /p/i.test(text)),
  readRows: (rows, { limits }) => readCharacters(rows, ALPHABET, limits),
};
