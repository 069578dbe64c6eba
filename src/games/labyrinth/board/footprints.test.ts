import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { schemaCourse } from '#engine/tiles/course.ts';
import { trailOf } from '#engine/tiles/moves.ts';
import { trailTracker } from './footprints.ts';

test('the trail is that of the moves, whatever came before', async () => {
  const field = schemaOf([...Array(5).fill('.......'), 'S.....D']);
  const moves = fc.string({ unit: fc.constantFrom('U', 'R'), maxLength: 5 });
  const property = fc.property(fc.array(moves), (walks) => {
    const trailAfter = trailTracker(schemaCourse(field));
    for (const walk of walks) expect(trailAfter(walk)).toMatchObject(trailOf(field.start, walk));
  });
  await fc.assert(property, { seed: 1 });
});
