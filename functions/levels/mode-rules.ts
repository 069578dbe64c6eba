import type { SentMaze } from '#engine/play/sent-maze.ts';
import type { Database } from '../db/database.ts';
import type { Run } from '../db/tables.ts';
import type { FinishRequest } from '../runs/contract.ts';

/** What sets one mode of run apart: where its mazes come from, and what a walk of one earns. */
export interface ModeRules {
  readonly levelCount: number;
  /** Its share of the day's budget, in which a game of ten levels is 1. */
  readonly cost: number;
  open(db: Database, run: Run, level: number, now: number): Promise<NonNullable<Run['openLevel']>>;
  /** For a maze that the open level's seed does not give. */
  mazeOf?(db: Database, run: Run): Promise<SentMaze>;
  finish(db: Database, run: Run, request: FinishRequest, now: number): Promise<Run>;
  /** Ends the open level, if there is one, with no points. */
  abandon(run: Run, now: number): Run;
}
