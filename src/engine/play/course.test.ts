import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { corridorExit } from './course.ts';
import { schemaCourse } from '../tiles/course.ts';

test('a corridor leads round bends, and stops at junctions, dead ends and doors', () => {
  const course = schemaCourse(schemaOf(['S..#', '#.#D', '#...']));
  expect(corridorExit(course, 9, 5)?.move).toBe('R');
  for (const spot of [1, 2, 11]) expect(corridorExit(course, spot, spot - 1)).toBeUndefined();
});
