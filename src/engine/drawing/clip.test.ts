import { expect, test } from 'vitest';
import { trailOf } from '../tiles/moves.ts';
import { pathIn } from './clip.ts';

test.for([1, 2, 7, 300])('a walk that strays %i tiles out is drawn to and from the edge', (far) => {
  const walk = trailOf({ x: 0, y: 0 }, `RR${'R'.repeat(far)}D${'L'.repeat(far)}LD`);
  expect(pathIn({ x: -0.2, y: -0.2, width: 2.4, height: 2.4 }, walk)).toBe('M0 0L2 0M2 1L1 1L1 2');
});
