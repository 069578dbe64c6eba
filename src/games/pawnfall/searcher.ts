import type { Board, Throw } from '../../engine/pawnfall/board.ts';

type Answer = Throw[] | undefined;

/** Runs the search off the main thread, one board at a time. */
export class Searcher {
  #worker: Worker | undefined;
  #queue: Promise<Answer> = Promise.resolve(undefined);

  /** Loads the search now, and keeps it, so that it still works if the network goes. */
  start(): Worker {
    if (!this.#worker) {
      this.#worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
      this.#worker.addEventListener('error', () => {
        this.#worker?.terminate();
        this.#worker = undefined;
      });
    }
    return this.#worker;
  }

  /** Gives nothing if the worker fails, or if the answer is no longer wanted when its turn comes. */
  search(board: Board, isWanted: () => boolean): Promise<Answer> {
    this.#queue = this.#queue.then(() => (isWanted() ? this.#ask(board) : undefined));
    return this.#queue;
  }

  #ask(board: Board): Promise<Answer> {
    return new Promise((resolve) => {
      const worker = this.start();
      worker.onmessage = ({ data }: MessageEvent<Throw[]>) => resolve(data);
      worker.onerror = () => resolve(undefined);
      worker.postMessage(board);
    });
  }
}
