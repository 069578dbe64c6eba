import { expect, test } from 'vitest';
import { ROWS } from '#tests/support/maze-files.ts';
import { schemaOf } from '#tests/support/search.ts';
import { trailOf } from '#engine/tiles/moves.ts';
import { checkMoves } from './check-moves.ts';

const MAZE = schemaOf(ROWS);
const BEST = 'RRDDRRUURRDD';
const DRAWING = { isLineDrawing: true };

test.for([
  BEST,
  'eessee nnEEss',
  '→→↓↓→→↑↑→→↓↓',
  '>>vv>>^^>>vv',
  '➡️➡️⬇️⬇️➡️➡️⬆️⬆️➡️➡️⬇️⬇️',
  [...BEST].join(' → '),
  'R, R, D, D, R, R, U, U, R, R, D, D\r\n',
  "['East', 'East', 'South', 'South', 'East', 'East', 'North', 'North', 'East', 'East', 'South', 'South']",
  'right -> right -> down -> down -> right -> right -> up -> up -> right -> right -> down -> down',
])('%j is the best route', (text) => {
  expect(checkMoves(MAZE, text)).toEqual({
    unit: 'step',
    moves: BEST,
    steps: 12,
    bestSteps: 12,
    message: 'The route reaches a door in 12 steps, and none is shorter.',
  });
});

test.for([
  [`RL${BEST}`, undefined, 'The route reaches a door in 14 steps. The best takes 12 steps.'],
  [
    '→→↘',
    'unknown_move',
    'Move 3 is unknown. "↘" is no arrow, and none of U, D, L, R, N, E, S, W.',
  ],
  ['R R R x', 'through_wall', 'Move 3 (right) runs into a wall from x 3, y 1.'],
  [`${BEST}U`, 'past_door', 'Move 13 (up) goes on past the door at x 7, y 3.'],
  ['RRD', 'short_of_door', 'The route stops short of a door, at x 3, y 2, after 3 moves.'],
  [
    'R\x1b',
    'unknown_move',
    'Move 2 is unknown. The character U+001B is none of U, D, L, R, N, E, S, W.',
  ],
  [' ', 'short_of_door', 'There are no moves. Write them as U, D, L, R or as N, E, S, W.'],
  ['RDRURD', 'through_wall', 'Move 2 (down) runs into a wall from x 2, y 1.'],
])('%j is judged', ([text, reason, message]) => {
  const check = checkMoves(MAZE, text);
  expect([check.fault?.reason, check.message]).toEqual([reason, message]);
});

test('a line drawing takes cells or steps, and counts both', () => {
  const figures = { moves: BEST, steps: 12, cells: 6, bestCells: 6 };
  expect(checkMoves(MAZE, 'ESENES', DRAWING)).toMatchObject({ ...figures, unit: 'cell' });
  expect(checkMoves(MAZE, BEST, DRAWING)).toMatchObject({ ...figures, unit: 'step' });
  expect(checkMoves(MAZE, 'ESEE', DRAWING)).toMatchObject({
    moves: 'RRDDRR',
    fault: { reason: 'through_wall', index: 3, at: { x: 5, y: 3 } },
  });
});

test('a move between the border and a cell is half a cell long', () => {
  const check = checkMoves(schemaOf(['#####', 'S...#', '###D#']), 'RRD', DRAWING);
  expect(check).toMatchObject({ unit: 'cell', moves: 'RRRD', cells: 2 });
  expect(check.fault).toBeUndefined();
});

test.for([
  ['East East Stop', 3, 'Stop'],
  ['R R end', 3, 'end'],
  ['Route: RR', 1, 'Route'],
  ['RRDDXRUU', 5, 'X'],
])('%j has an unknown word', ([text, move, word]) => {
  expect(checkMoves(MAZE, text).message).toContain(`Move ${move} is unknown. "${word}" is none`);
});

const TRAIL = trailOf(MAZE.start, BEST);
const CELLS = TRAIL.filter((_, step) => step % 2 === 0);

test.for([
  [TRAIL.map(({ x, y }) => `(${x}, ${y})`).join(' -> '), ''],
  [JSON.stringify(TRAIL.slice(1)), ''],
  [TRAIL.map(({ x, y }) => `${y} ${x}`).join('\n'), ' The positions were read as row, column.'],
  [
    JSON.stringify(TRAIL.map(({ x, y }) => [x + 1, y + 1])),
    ' The positions were read as x, y, from 1.',
  ],
  [
    CELLS.map(({ x, y }) => `${y >> 1},${x >> 1}`).join(';'),
    ' The positions were read as row, column, in cells.',
  ],
])('the positions %j are the best route', ([text, note]) => {
  const { moves, message } = checkMoves(MAZE, text, DRAWING);
  expect([moves, message.split('shorter.')[1]]).toEqual([BEST, note]);
});

test.for([
  ['1,1 2,1 3,2', 'Move 2 is unknown. The position 3, 2 is not next to the one before it.'],
  ['5,3 6,3', 'The first position, 5, 3, is not the start, which is at x 1, y 1.'],
  ['1,1 2,1 3,1 4,1', 'Move 3 (right) runs into a wall from x 3, y 1.'],
])('the positions %j are refused', ([text, message]) => {
  expect(checkMoves(MAZE, text).message).toContain(message);
});
