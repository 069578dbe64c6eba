import { expect, test } from 'vitest';
import { schemaOf } from '../../../tests/support/search.ts';
import { trailOf } from '../../engine/labyrinth/moves.ts';
import { crop, pathIn } from './area.ts';

test('a crop ends at the edge of the grid', () => {
  const grid = schemaOf(['#####', '#S..#', '###.D', '#...#']);
  const { width, height, tiles } = schemaOf(['#.D', '..#']);
  expect(crop(grid, { left: 2, top: 2, side: 9 })).toEqual({ width, height, tiles });
});

test.for([1, 2, 7, 300])('a walk that strays %i tiles out is drawn to and from the edge', (far) => {
  const walk = trailOf({ x: 0, y: 0 }, `RR${'R'.repeat(far)}D${'L'.repeat(far)}LD`);
  expect(pathIn({ left: 0, top: 0, side: 3 }, walk)).toBe('M0 0L2 0M2 1L1 1L1 2');
});
