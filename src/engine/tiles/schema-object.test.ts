import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { formatSchema, fromSchemaObject, toSchemaObject } from './schema-object.ts';

const rows = ['S..#', '#.#D', '#...'];
const schema = schemaOf(rows);

test('text has a newline after each row, and marks the solution on request', () => {
  expect(formatSchema(schema)).toBe('S..#\n#.#D\n#...\n');
  expect(formatSchema(schema, { solution: true })).toBe('S+.#\n#+#D\n#+++\n');
});

test('the object holds the solution only on request, and reads back', () => {
  const object = {
    width: 4,
    height: 3,
    rows,
    start: { x: 0, y: 0 },
    doors: [{ x: 3, y: 1 }],
    bestSteps: 6,
  };
  expect(toSchemaObject(schema)).toStrictEqual(object);
  expect(toSchemaObject(schema, { solution: true }).solution).toBe('RDDRRU');
  expect(fromSchemaObject(object)).toEqual(schema);
});
