/** What the page says, and so what a screen reader hears. */
import { formatCount, formatDate, formatList, formatNumber } from '#formats/words.ts';
import {
  EMPTY,
  needsReserve,
  pawnsOn,
  SMALLEST_MOVER,
  type Chessboard,
  type Outcome,
} from '#engine/pawnfall/chessboard.ts';
import { heightOf, PAWN_COUNT, type Wind } from '#engine/pawnfall/fall.ts';
import { RESERVE, squareName } from '#engine/pawnfall/squares.ts';
import { MAX_STARS, starsFor } from '#engine/stars.ts';
import { dateOf, type Layout } from './game.ts';

export const NOTHING_HELD = `No pawn is held. Take one from 1 to ${PAWN_COUNT} first, then throw it.`;
export const HINTED = 'After a hint this layout sets no personal best, even if you start it again.';

const CALL_OUTS: Partial<Record<number, string>> = { 2: 'Double', 3: 'Triple', 4: 'Quadruple' };

export const callOutOf = ({ hits }: Outcome): string | undefined => CALL_OUTS[hits.length];
export const windWords = ({ speed, direction }: Wind): string => `${speed} ${direction}`;
export const squareWords = (square: number): string =>
  square === RESERVE ? 'the reserve' : squareName(square);

export function hitWords({ hits }: Outcome): string {
  return formatList(hits.map(({ pawn }) => String(pawn))) || 'nothing';
}

export function layoutName(layout: Layout | undefined): string {
  const date = dateOf(layout);
  if (date) return `Daily layout, ${formatDate(date)}`;
  return layout ? `Layout of ${layout.size}` : 'Guided game';
}

export function boardWords(board: Chessboard): string {
  const pawns = [...board.entries()]
    .filter(([, pawn]) => pawn !== EMPTY)
    .map(([square, pawn]) => `${pawn} on ${squareName(square)}`);
  if (pawns.length === 0) return 'The board is empty.';
  return `${formatCount(pawns.length, 'pawn')} on the board: ${pawns.join(', ')}.`;
}

export function heldWords(board: Chessboard, pawn: number): string {
  const origin = board.indexOf(pawn);
  const below = origin === RESERVE ? 'the centre' : squareName(origin);
  return `Pawn ${pawn} hangs ${formatNumber(heightOf(pawn))} m above ${below}.`;
}

export function previewWords(outcome: Outcome): string {
  const wind = `Wind ${windWords(outcome.drop)}`;
  if (outcome.rest === RESERVE) return `${wind} would blow it off the board.`;
  return `${wind} would hit ${hitWords(outcome)} and land it on ${squareName(outcome.rest)}.`;
}

export function outcomeWords(outcome: Outcome): string {
  const { drop, rest, after } = outcome;
  const callOut = callOutOf(outcome);
  const event =
    rest === RESERVE
      ? `Pawn ${drop.pawn} was blown off the board.`
      : `${callOut ? `${callOut} hit! ` : ''}Pawn ${drop.pawn} hit ${hitWords(outcome)} and stands on ${squareName(rest)}.`;
  const left = pawnsOn(after).length;
  if (left === 0) return event;
  if (!needsReserve(after)) return `${event} ${formatCount(left, 'pawn')} left.`;
  return `${event} No pawn under ${SMALLEST_MOVER} can be blown off, so you will need a bigger one from the reserve.`;
}

export function againstPar(throws: number, par: number): string {
  if (throws === par) return 'on par';
  return `${Math.abs(throws - par)} ${throws < par ? 'under' : 'over'} par`;
}

export function resultWords(throws: number, par: number | undefined): string {
  const cleared = `Cleared in ${formatCount(throws, 'throw')}`;
  if (par === undefined) return `${cleared}.`;
  return `${cleared}, ${againstPar(throws, par)}: ${starsFor(throws, par)} of ${MAX_STARS} stars.`;
}
