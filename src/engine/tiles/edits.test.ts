import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { formatSchema } from './schema-object.ts';
import { cleared, paintTile, paintStroke, swapWallAndFloor } from './edits.ts';

const ROOM = schemaOf(['######', '#S...#', '#....D', '#....#', '######']);
const rowsOf = (grid) =>
  formatSchema({ ...ROOM, ...grid })
    .trim()
    .split('\n');

test('the start moves, and leaves no hole in the outer wall', () => {
  const inWall = paintTile(ROOM, 'Start', { x: 0, y: 3 });
  expect(rowsOf(inWall)).toEqual(['######', '#....#', '#....D', 'S....#', '######']);
  expect(rowsOf(paintTile(inWall, 'Start', ROOM.start))).toEqual(rowsOf(ROOM));
});

test('a door is added, and a second click takes it away', () => {
  const twoDoors = paintTile(ROOM, 'Door', { x: 2, y: 0 });
  expect(rowsOf(twoDoors)[0]).toBe('##D###');
  expect(rowsOf(paintTile(twoDoors, 'Door', { x: 2, y: 0 }))).toEqual(rowsOf(ROOM));
});

test('a slanting stroke digs a corridor that can be walked', () => {
  const rock = swapWallAndFloor(cleared(ROOM));
  const dug = paintStroke(rock, 'Floor', { x: 0, y: 1 }, { x: 4, y: 3 });
  expect(rowsOf(dug)).toEqual(['......', '..###.', '....#.', '.##...', '......']);
});

test('a stroke spares the marks, and does not wrap round the edge', () => {
  const across = paintStroke(ROOM, 'Wall', { x: -3, y: 1 }, { x: 9, y: 1 });
  expect(rowsOf(across)).toEqual(['######', '#S####', '#....D', '#....#', '######']);
});

test('an edit that changes nothing gives the same grid, so there is nothing to undo', () => {
  expect(paintTile(ROOM, 'Wall', { x: 0, y: 0 })).toBe(ROOM);
  expect(paintTile(ROOM, 'Wall', { x: 7, y: 1 })).toBe(ROOM);
  expect(paintStroke(ROOM, 'Floor', { x: 1, y: 3 }, { x: 4, y: 3 })).toBe(ROOM);
});

test('swapping keeps the marks', () => {
  expect(rowsOf(swapWallAndFloor(ROOM))).toEqual([
    '......',
    '.S###.',
    '.####D',
    '.####.',
    '......',
  ]);
});
