/** The one level of a run of the Daily. */
import { DAILY_ALLOWED_MS, dailyPoints } from '#engine/daily/score.ts';
import { elapsedOn } from '#engine/play/attempt.ts';
import { receive } from '#engine/play/receive.ts';
import { findDailyMaze, type DailyMazeRow } from '../db/daily-mazes.ts';
import type { Database } from '../db/database.ts';
import type { Run, RunResult } from '../db/tables.ts';
import { finishOpenLevel } from '../levels/service.ts';
import type { ModeRules } from '../levels/mode-rules.ts';

/** A longer walk is scored and not kept, so that wandering can't fill the database. */
const MAX_KEPT_CELLS = 1000;

/** Creating the run made sure that it is there. */
async function mazeOf(db: Database, { date }: Run): Promise<DailyMazeRow['sent']> {
  const row = await findDailyMaze(db, date);
  if (!row) throw new Error(`The Daily of ${date} has a run and no maze.`);
  return row.sent;
}

/** The best route is shown the day after, and the maze has no seed that would give it again. */
const SECRET = { level: 1, seed: '', moves: '', bonus: 0, solution: [] };

function abandon(run: Run, now: number): Run {
  if (!run.openLevel) return run;
  const elapsedMs = Math.min(elapsedOn(run.openLevel, now), DAILY_ALLOWED_MS);
  const result: RunResult = {
    ...SECRET,
    outcome: elapsedMs === DAILY_ALLOWED_MS ? 'timeout' : 'gave-up',
    cells: [],
    steps: 0,
    bestSteps: run.openLevel.par ?? 0,
    perc: 0,
    elapsedMs,
    points: 0,
    total: 0,
  };
  return { ...run, openLevel: null, results: [result] };
}

export const ONE_MAZE: ModeRules = {
  levelCount: 1,
  // 12 rows written, against the 40 of ten levels.
  cost: 0.3,
  abandon,
  mazeOf,

  async open(db, run, _level, now) {
    const { maze } = await mazeOf(db, run);
    return { seed: '', startedAt: now, allowedMs: DAILY_ALLOWED_MS, par: maze.bestSteps };
  },

  async finish(db, run, request, now) {
    const puzzle = receive(await mazeOf(db, run));
    const [judged] = finishOpenLevel(run, request, now, () => puzzle).results;
    if (judged.outcome !== 'solved') return abandon(run, now);

    const { cells = [] } = request;
    const overPar = judged.steps - judged.bestSteps;
    const points = dailyPoints(overPar, judged.elapsedMs);
    const kept = cells.length <= MAX_KEPT_CELLS ? cells : [];
    const result = { ...judged, ...SECRET, cells: kept, overPar, points, total: points };
    return { ...run, openLevel: null, results: [result] };
  },
};
