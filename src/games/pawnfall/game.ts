/** A game of Pawnfall as plain data. The board is its throws played in order. */
import { isDate } from '#formats/calendar.ts';
import { emptyHistory, type History } from '#engine/history.ts';
import {
  layoutOf,
  pawnsOn,
  replay,
  type Chessboard,
  type Throw,
} from '#engine/pawnfall/chessboard.ts';
import { dailyDateOf } from '#engine/pawnfall/daily.ts';
import { GUIDE_BOARD, GUIDE_STEPS } from './guide.ts';

export interface Layout {
  readonly size: number;
  readonly seed: string;
}

export interface Game {
  /** The guided game has none. */
  readonly layout?: Layout;
  readonly history: History<Throw>;
  readonly held?: number;
  /** The throws that make par, once the search has answered. */
  readonly parThrows?: readonly Throw[];
  readonly hinted?: boolean;
  readonly personalBest?: boolean;
}

export function newGame(layout: Layout | undefined): Game {
  const parThrows = layout ? undefined : GUIDE_STEPS.map(({ move }) => move);
  return { layout, history: emptyHistory(), parThrows };
}

export function firstBoardOf(layout: Layout | undefined): Chessboard {
  return layout ? layoutOf(layout.size, layout.seed) : GUIDE_BOARD;
}

export function boardAfterAll(board: Chessboard, throws: readonly Throw[]): Chessboard {
  return replay(board, throws).at(-1)?.after ?? board;
}

export const isUnderWay = ({ layout, history }: Game): boolean =>
  history.done.length > 0 && pawnsOn(boardAfterAll(firstBoardOf(layout), history.done)).length > 0;

export const isSameLayout = (a?: Layout, b?: Layout): boolean =>
  a?.size === b?.size && a?.seed === b?.seed;

/** Whether the player has done the same in both. Par may have come meanwhile. */
export function isSamePosition(a?: Game, b?: Game): boolean {
  const textOf = (game?: Game): string => JSON.stringify([game?.history, game?.held, game?.hinted]);
  return isSameLayout(a?.layout, b?.layout) && textOf(a) === textOf(b);
}

/** The date whose daily this is. A seed such as "daily-2026-13-45" is an ordinary one. */
export function dateOf(layout?: Layout): string | undefined {
  const date = layout && dailyDateOf(layout.size, layout.seed);
  return date && isDate(date) ? date : undefined;
}

/** The throw to make on `board`, if that position comes up when `throws` are played from `first`. */
export function nextOnLine(
  first: Chessboard,
  throws: readonly Throw[],
  board: Chessboard,
): Throw | undefined {
  const index = replay(first, throws).findIndex(({ before }) => before.join() === board.join());
  return index < 0 ? undefined : throws[index];
}
