/** The rules of each mode, and where a run stands under them. */
import { abandonOpenLevel, levelInTurn, resultOf, timeoutAt } from '#engine/play/attempt.ts';
import { LEVEL_COUNT, LEVELS } from '#engine/tiles/levels.ts';
import { dailySeeds } from '../db/dailies.ts';
import type { Run } from '../db/tables.ts';
import type { ModeRules } from '../levels/mode-rules.ts';
import { finishOpenLevel, requireTurn } from '../levels/service.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret } from '../shared/secrets.ts';
import type { Mode, RunState } from '../shared/vocabulary.ts';
import { ONE_MAZE } from '../today/play.ts';

const TEN_LEVELS: ModeRules = {
  levelCount: LEVEL_COUNT,
  cost: 1,
  open: (_db, _run, _level, now) => Promise.resolve({ seed: randomSecret(), startedAt: now }),
  finish: (_db, run, request, now) => Promise.resolve(finishOpenLevel(run, request, now)),
  abandon: abandonOpenLevel,
};

export const MODE_RULES: Record<Mode, ModeRules> = {
  tournament: TEN_LEVELS,
  daily: {
    ...TEN_LEVELS,
    async open(db, { date }, level, now) {
      const seeds = await dailySeeds(db, date, LEVELS.map(randomSecret));
      return { seed: seeds[level - 1], startedAt: now };
    },
  },
  today: ONE_MAZE,
};

/** A level that is past its time and grace has timed out by itself. */
export function asItStands(run: Run, now: number): Run {
  return now >= timeoutAt(run) ? MODE_RULES[run.mode].abandon(run, now) : run;
}

export function stateOf(run: Run): RunState {
  if (run.recordedAt !== null) return 'recorded';
  if (run.openLevel) return 'playing';
  return run.results.length === MODE_RULES[run.mode].levelCount ? 'finished' : 'between-levels';
}

/** The open or the next level; once the run is over, the last one played. */
export function currentLevel(run: Run): number {
  if (run.recordedAt !== null) return run.results.length;
  return Math.min(levelInTurn(run), MODE_RULES[run.mode].levelCount);
}

/** Refuses unless `level` is the one that the run has open or comes to next. */
export function requireRunTurn(run: Run, level: number): void {
  if (level > MODE_RULES[run.mode].levelCount) {
    throw new Problem('invalid_parameter', `n must be 1: a run of mode ${run.mode} has one level.`);
  }
  if (run.recordedAt !== null && !resultOf(run, level)) {
    throw new Problem('run_recorded', 'This run is recorded and has no more levels to play.');
  }
  requireTurn(run, level);
}
