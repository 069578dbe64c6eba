import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { schemaCourse } from '#engine/tiles/course.ts';
import { describeBearings, describeWays } from './narration.ts';

const course = schemaCourse(schemaOf(['###D#', '#S..#', '###.#', 'D...#', '#####']));

test.for([
  [1, 1, 'Dead end. Open: right.'],
  [2, 1, 'Open: left, right.'],
  [3, 1, 'Junction. Open: up, down, left. Door: up.'],
])('x %i, y %i is "%s"', ([x, y, text]) => {
  expect(describeWays(course, y * 5 + x)).toBe(text);
});

test('bearings go by the crow, the closest first', () => {
  expect(describeBearings(course, 3 * 5 + 1)).toBe(
    'Column 2 of 5, row 4 of 5. Doors: 1 left; 2 right and 3 up.',
  );
});

test('of many doors only the closest are named', () => {
  const text = describeBearings(schemaCourse(schemaOf([`S${'D'.repeat(50)}`])), 0);
  expect(text).toMatch(/The closest of 50 doors: 1 right;.* 6 right\.$/);
});
