import { CHARACTER_ROWS, readCharacters } from '../characters.ts';
import type { RowFamily } from '../family.ts';

const ALPHABET = { wall: '#', floor: '.+', start: 'S', door: 'D' };

/** What `formatSchema` writes, with `+` for a drawn solution. */
export const arcade: RowFamily = {
  label: 'a Labyrinth Arcade schema',
  knowsWalls: true,
  style: CHARACTER_ROWS,
  fits: (rows) =>
    rows.every(({ text }) => !/[^#.+sd]/i.test(text.trim())) &&
    rows.some(({ text }) => /[.+]/.test(text)),
  readRows: (rows, { limits }) => readCharacters(rows, ALPHABET, limits),
};
