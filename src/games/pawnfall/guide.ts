/** The guided first game: six pawns that go in three throws, one for each kind of throw. */
import { boardWith, type Throw } from '#engine/pawnfall/chessboard.ts';

export interface GuideStep {
  move: Throw;
  /** What to say before the pawn is taken, and after. */
  take: string;
  throw: string;
}

export const GUIDE_BOARD = boardWith({ g7: 50, f7: 7, e7: 12, d7: 23, d6: 3, e6: 31 });

export const GUIDE_STEPS: readonly GuideStep[] = [
  {
    move: { pawn: 50, speed: 1, direction: 'west' },
    take: 'Clear the board by dropping pawns on pawns. Begin by taking pawn 50.',
    throw: 'The higher its number, the farther a pawn drifts. Set the wind to 1 west, and throw.',
  },
  {
    move: { pawn: 64, speed: 1, direction: 'north' },
    take: 'Pawns from the reserve fall from the centre and can hit four. Take 64 from the reserve.',
    throw: 'The dashed square is where it will land. Set the wind to 1 north, and throw.',
  },
  {
    move: { pawn: 64, speed: 1, direction: 'north' },
    take: 'A thrown pawn stays, so the last one has to be blown off the edge. Take 64.',
    throw: 'A wind of 1 north carries it over the edge. Throw!',
  },
];
