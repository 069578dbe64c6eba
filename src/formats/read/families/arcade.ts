import { CHARACTER_ROWS, readCharacters } from '../characters.ts';
import type { RowFamily } from '../family.ts';

const LEGEND = { wall: '#', floor: '.+', start: 'S', door: 'D' };

/** What `formatSchema` writes, with `+` for a drawn solution. */
export const arcade: RowFamily = {
  label: 'a Labyrinth Arcade schema',
  style: CHARACTER_ROWS,
  fits: (rows) =>
    rows.every(({ text }) => !/[^#.+sd]/i.test(text.trim())) &&
    rows.some(({ text }) => /[.+]/.test(text)),
  readRows: (rows, limits) => readCharacters(rows, LEGEND, limits),
};
