import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { trailOf } from '../../../engine/labyrinth/moves.ts';
import { Footprints } from './footprints.ts';

test('the trail is that of the moves, whatever came before', async () => {
  const start = { x: 3, y: 4 };
  const moves = fc.string({ unit: fc.constantFrom('U', 'R'), maxLength: 5 });
  const property = fc.property(fc.array(moves), (walks) => {
    const footprints = new Footprints();
    for (const walk of walks) expect(footprints.follow(start, walk)).toEqual(trailOf(start, walk));
  });
  await fc.assert(property, { seed: 1 });
});
