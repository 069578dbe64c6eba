import type { Chessboard, Throw } from '#engine/pawnfall/chessboard.ts';
import { nextOnLine } from './game.ts';

type Search = (board: Chessboard) => Promise<Throw[] | undefined>;

/** Hints for a player who has left par's throws. They keep to one solution for as long as the player does. */
export class Hints {
  readonly #search: Search;
  #solution: { board: Chessboard; throws: Throw[] } | undefined;

  constructor(search: Search) {
    this.#search = search;
  }

  async nextFrom(board: Chessboard): Promise<Throw | undefined> {
    const known = this.#solution && nextOnLine(this.#solution.board, this.#solution.throws, board);
    if (known) return known;
    const throws = await this.#search(board);
    this.#solution = throws && { board, throws };
    return throws?.[0];
  }
}
