/** The families that differ only in which characters they draw their tiles with. */
import { canEnter } from '#engine/tiles/schema.ts';
import { CHARACTER_ROWS, readCharacters } from '../characters.ts';
import type { RowFamily } from '../family.ts';
import { countOf } from '../lines.ts';

const ARCADE = { wall: '#', floor: '.+', start: 'S', door: 'D' };

/** What `formatSchema` writes, with `+` for a drawn solution. */
export const arcade: RowFamily = {
  label: 'a Labyrinth Arcade schema',
  knowsWalls: true,
  style: CHARACTER_ROWS,
  fits: (rows) =>
    rows.every(({ text }) => !/[^#.+sd]/i.test(text.trim())) &&
    rows.some(({ text }) => /[.+]/.test(text)),
  readRows: (rows, { limits }) => readCharacters(rows, ARCADE, limits),
};

/** Capsules and ghosts, which may be numbered, stand on floor. Every dot is a door. */
const PACMAN = { wall: '%', floor: ' OG1234', start: 'P', door: '.' };

export const pacman: RowFamily = {
  label: 'a Pac-Man layout',
  knowsWalls: true,
  style: CHARACTER_ROWS,
  fits: (rows) =>
    rows.some(({ text }) => text.includes('%')) && rows.some(({ text }) => /p/i.test(text)),
  readRows: (rows, { limits }) => readCharacters(rows, PACMAN, limits),
};

/** The `.maze` files of Stanford's CS106B, which lead from the top left to the bottom right. */
export const stanford: RowFamily = {
  label: 'a CS106B maze',
  knowsWalls: true,
  style: {
    isRow: (sample) => countOf(/[@-]/g, sample) > 0.8 * sample.length,
    start: /^$/,
    floor: /-/g,
  },
  fits: (rows) => rows.some(({ text }) => text.includes('@')),
  readRows(rows, { limits }) {
    const raw = readCharacters(rows, { wall: '@', floor: '-' }, limits);
    const start = { x: 0, y: 0 };
    const door = { x: raw.grid.width - 1, y: raw.grid.height - 1 };
    const hasCorners = [start, door].every((corner) => canEnter(raw.grid, corner));
    return hasCorners ? { ...raw, stated: { start, doors: [door] } } : raw;
  },
};
