import { expect, test } from 'vitest';
import { schemaOf } from '../../../../tests/support/search.ts';
import { describeBearings, describeWays } from './narration.ts';

const schema = schemaOf(['###D#', '#S..#', '###.#', 'D...#', '#####']);

test.for([
  [1, 1, 'Dead end. Open: right.'],
  [2, 1, 'Open: left, right.'],
  [3, 1, 'Junction. Open: up, down, left. Door: up.'],
])('x %i, y %i is "%s"', ([x, y, text]) => {
  expect(describeWays(schema, { x, y })).toBe(text);
});

test('bearings go by the crow, the closest first', () => {
  expect(describeBearings(schema, { x: 1, y: 3 })).toBe(
    'Column 2 of 5, row 4 of 5. Doors: 1 left; 2 right and 3 up.',
  );
});

test('of many doors only the closest are named', () => {
  const text = describeBearings(schemaOf([`S${'D'.repeat(50)}`]), { x: 0, y: 0 });
  expect(text).toMatch(/The closest of 50 doors: 1 right;.* 6 right\.$/);
});
