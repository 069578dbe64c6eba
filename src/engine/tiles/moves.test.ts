import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { checkRoute } from './moves.ts';

const schema = schemaOf(['S..#', '#.#D', '#...']);

test('a route may wander before it enters a door', () => {
  expect(checkRoute(schema, 'RRLDDRRU')).toBeUndefined();
});

test.for([
  ['D', 'through_wall', 0, 0, 0],
  ['RU', 'through_wall', 1, 1, 0],
  ['Rd', 'unknown_move', 1, 1, 0],
  ['', 'short_of_door', 0, 0, 0],
  ['RDD', 'short_of_door', 3, 1, 2],
  ['RDDRRUD', 'past_door', 6, 3, 1],
])('%j is %s at index %i', ([moves, reason, index, x, y]) => {
  expect(checkRoute(schema, moves)).toEqual({ reason, index, at: { x, y } });
});
