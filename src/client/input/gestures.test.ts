import { expect, test } from 'vitest';
import { schemaOf } from '../../../tests/support/search.ts';
import { Drag, Swipe } from './gestures.ts';

test('one touch holds a swipe for each direction that it takes', () => {
  const swipe = new Swipe({ x: 0, y: 0 });
  const path = [
    [5, 2],
    [30, 4],
    [60, 6],
    [62, 40],
  ];
  expect(path.map(([x, y]) => swipe.moveTo({ x, y }))).toEqual([undefined, 'R', undefined, 'D']);
});

const schema = schemaOf(['#######', '#S....#', '#####.#', 'D.....#', '#######']);

test('a drag follows the finger along the corridor and into a door', () => {
  const drag = new Drag(schema, schema.start);
  const path = [
    [5, 1],
    [5, 3],
    [-1, 3],
    [5, 3],
  ];
  expect(path.map(([x, y]) => drag.moveTo({ x, y }).join(''))).toEqual(['RRRR', 'DD', 'LLLLL', '']);
});

test('a drag finds no way round a wall, and a shaky finger takes no step', () => {
  const drag = new Drag(schema, schema.start);
  expect(drag.moveTo({ x: 1, y: 3 })).toEqual([]);
  expect(drag.moveTo({ x: 2.1, y: 1 })).toEqual([]);
});

test('among blocks a drag goes tile by tile, and turns on any of them', () => {
  const blocks = schemaOf(['S....', '##.##', '...#D']);
  const drag = new Drag(blocks, blocks.start);
  expect(drag.moveTo({ x: 2, y: 0 })).toEqual(['R', 'R']);
  expect(drag.moveTo({ x: 2, y: 1 })).toEqual(['D']);
});
