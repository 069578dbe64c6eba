import { expect, test } from 'vitest';
import { ROWS } from '../../../tests/support/maze-files.ts';
import { schemaOf } from '../../../tests/support/search.ts';
import { checkMoves } from './check-moves.ts';

const MAZE = schemaOf(ROWS);
const BEST = 'RRDDRRUURRDD';
const DRAWING = { isLineDrawing: true };

test.for([
  BEST,
  'eessee nnEEss',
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
