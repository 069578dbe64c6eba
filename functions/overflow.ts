import { DurableObject } from 'cloudflare:workers';
import type { SentMaze } from '#engine/play/sent-maze.ts';
import api from './api.ts';
import { makeDailyMaze } from './today/mazes.ts';

/** The same API with more CPU time, for the requests that `http/expensive.ts` sends on. */
export class Overflow extends DurableObject<Env> {
  override async fetch(request: Request): Promise<Response> {
    return api.fetch(request, { ...this.env, IS_OVERFLOW: true });
  }

  makeDailyMaze(number: number): SentMaze {
    return makeDailyMaze(number);
  }
}
