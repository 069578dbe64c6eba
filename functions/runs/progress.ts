/** Where a run stands in its ten levels. */
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { levelInTurn, resultOf } from '#engine/play/attempt.ts';
import type { Run } from '../db/tables.ts';
import { requireTurn } from '../levels/service.ts';
import { Problem } from '../shared/problem.ts';
import type { RunState } from '../shared/vocabulary.ts';

export function stateOf(run: Run): RunState {
  if (run.recordedAt !== null) return 'recorded';
  if (run.openLevel) return 'playing';
  return run.results.length === LEVEL_COUNT ? 'finished' : 'between-levels';
}

/** The open or the next level; once the run is over, the last one played. */
export function currentLevel(run: Run): number {
  return run.recordedAt === null ? Math.min(levelInTurn(run), LEVEL_COUNT) : run.results.length;
}

/** Refuses unless `level` is the one that the run has open or comes to next. */
export function requireRunTurn(run: Run, level: number): void {
  if (run.recordedAt !== null && !resultOf(run, level)) {
    throw new Problem('run_recorded', 'This run is recorded and has no more levels to play.');
  }
  requireTurn(run, level);
}
