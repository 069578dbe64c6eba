import { expect, test } from 'vitest';
import { explore, schemaOf } from '#tests/support/search.ts';
import { distanceMap, schemaFigures, UNREACHABLE } from './figures.ts';

const rows = ['S...#.', '#.#.D.', '#...##', '#.#..#'];
const schema = schemaOf(rows);

test('the figures count steps, junctions and dead ends', () => {
  expect(schemaFigures(schema)).toEqual({ bestSteps: 5, junctions: 3, deadEnds: 3 });
  expect(schemaFigures(schemaOf(['S#D'])).bestSteps).toBeUndefined();
});

test('distances stop at walls, edges and doors', () => {
  const expected = new Int32Array(24).fill(UNREACHABLE);
  for (const { x, y, moves } of explore(rows)) expected[y * 6 + x] = moves.length;
  expect(distanceMap(schema, schema.start)).toEqual({ steps: expected, most: 7 });
});

test('nothing can be reached from a wall', () => {
  expect(distanceMap(schema, { x: 0, y: 1 }).steps.every((steps) => steps < 0)).toBe(true);
});
