import { Background } from '../../client/background.ts';
import type { Board, Throw } from '../../engine/pawnfall/board.ts';

/** The search for a way to clear a board, off the main thread. */
export function newSearcher(): Background<Board, Throw[]> {
  return new Background(
    () => new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
  );
}
