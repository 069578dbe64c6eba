import { Background } from '#client/background.ts';
import type { Chessboard, Throw } from '#engine/pawnfall/chessboard.ts';

/** The search for a way to clear a board, off the main thread. */
export function newSearcher(): Background<Chessboard, Throw[]> {
  return new Background(
    () => new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
  );
}
