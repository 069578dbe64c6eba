import { expect, test } from 'vitest';
import { boardWith, replay, throwPawn } from '#engine/pawnfall/chessboard.ts';
import { GUIDE_BOARD, GUIDE_STEPS } from './guide.ts';
import { outcomeWords } from './words.ts';

test('the guided throws do what the guide says, and clear its board', () => {
  const outcomes = replay(
    GUIDE_BOARD,
    GUIDE_STEPS.map(({ move }) => move),
  );
  expect(outcomes.map(outcomeWords)).toEqual([
    'Double hit! Pawn 50 hit 12 and 7 and stands on e7. 4 pawns left.',
    'Quadruple hit! Pawn 64 hit 23, 50, 3 and 31 and stands on d7. 1 pawn left.',
    'Pawn 64 was blown off the board.',
  ]);
  expect(outcomes.at(-1).after).toEqual(boardWith({}));
});

test('a player who is left with a pawn too small to be blown off is told so', () => {
  const outcome = throwPawn(boardWith({ g1: 64, a1: 14 }), {
    pawn: 64,
    speed: 1,
    direction: 'east',
  });
  expect(outcomeWords(outcome)).toContain('No pawn under 15 can be blown off');
});

test('a hollow pawn can hit a neighbour and take its square', () => {
  const outcome = throwPawn(GUIDE_BOARD, { pawn: 7, speed: 0.1, direction: 'west' });
  expect(outcomeWords(outcome)).toContain('Pawn 7 hit 12 and stands on e7');
});
