/** The `.maze` files of Stanford's CS106B, which lead from the top left to the bottom right. */
import { canEnter } from '#engine/tiles/schema.ts';
import { readCharacters } from '../characters.ts';
import type { RowFamily } from '../family.ts';
import { countOf } from '../lines.ts';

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
