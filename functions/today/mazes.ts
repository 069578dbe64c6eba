/** A date's maze is made once, from a secret that is not kept, and stored as it is sent. */
import { mazePuzzle } from '#engine/cells/puzzle.ts';
import { generateDaily } from '#engine/daily/generate.ts';
import type { SentMaze } from '#engine/play/sent-maze.ts';
import { dailyNumber } from '#formats/calendar.ts';
import { findDailyMaze, keepDailyMaze, type DailyMazeRow } from '../db/daily-mazes.ts';
import type { Database } from '../db/database.ts';
import { randomSecret } from '../shared/secrets.ts';

/** It takes more CPU time than a Worker has, so it runs in the overflow object. */
export function makeDailyMaze(number: number): SentMaze {
  const daily = generateDaily(number, randomSecret());
  return mazePuzzle(daily.maze, daily).send();
}

export type MazeMaker = (number: number) => Promise<SentMaze>;

export const mazeMakerOf =
  (env: Env): MazeMaker =>
  (number) =>
    // The types of a call on an object turn each pair into a list.
    env.OVERFLOW.getByName('daily').makeDailyMaze(number) as Promise<SentMaze>;

export async function dailyMaze(
  db: Database,
  make: MazeMaker,
  date: string,
): Promise<DailyMazeRow> {
  const kept = await findDailyMaze(db, date);
  if (kept) return kept;
  const { maze, weight } = await make(dailyNumber(date));
  if (!maze) throw new Error('A Daily is a maze of cells.');
  return keepDailyMaze(db, date, { maze, weight });
}
