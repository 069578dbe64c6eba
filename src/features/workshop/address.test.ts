import { beforeEach, expect, test } from 'vitest';
import { stubStorage } from '#tests/support/storage.ts';
import { openingOf, rememberSearch } from './address.ts';
import { fieldsOf, queryOf, withChanges } from './make/fields.ts';

const opened = (address) => {
  const { search, draftId } = openingOf(address);
  return [queryOf(fieldsOf(search)), draftId];
};

beforeEach(() => void stubStorage());

test('a first visit opens on hexagons, and a link with no tiling on tiles', () => {
  expect(opened('')[0]).toMatch(/^tiling=hexagon&level=7&seed=\w+$/);
  expect(opened('?edit')).toEqual([expect.stringMatching(/^width=31&height=31&/), '']);
  expect(opened('?seed=abc')).toEqual([expect.stringMatching(/^width=31&.*seed=abc/), undefined]);
});

test.each([
  ['', undefined],
  ['?worksheets', undefined],
  ['?from=newsletter', undefined],
  ['?edit', ''],
  ['?edit=castle', 'castle'],
])('"%s" keeps the options of the last maze', (address, draftId) => {
  rememberSearch('?tiling=polar&level=3&seed=mine');
  expect(opened(address)).toEqual(['tiling=polar&level=3&seed=mine', draftId]);
});

test('"?edit" goes back to the drawing that was last open', () => {
  rememberSearch('?width=9&edit=castle');
  expect(opened('?edit')[1]).toBe('castle');
  expect(opened('?width=9')[1]).toBeUndefined();
});

test("a size and a level each take the other's place", () => {
  const sized = withChanges(fieldsOf('tiling=square&level=3&aspect=50'), { columns: '8' });
  expect(queryOf(sized)).toBe('tiling=square&columns=8');
  expect(queryOf(withChanges(sized, { level: '4' }))).toBe('tiling=square&level=4');
});
