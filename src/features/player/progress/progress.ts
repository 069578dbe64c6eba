/** All that the present player has achieved on this device. */
import {
  addDailyResults,
  savedDailyResults,
  type DailyResults,
} from '#games/labyrinth/daily/log.ts';
import {
  addStageBests,
  savedStageBests,
  type StageBests,
} from '#games/labyrinth/expedition/stars.ts';
import { addGames, savedGameLog, type LoggedGame } from '#games/labyrinth/session/game-log.ts';
import { addSprintScore, savedSprintBest, type SprintScore } from '#games/labyrinth/sprint/best.ts';

export interface Progress {
  /** The oldest comes first. */
  readonly games: readonly LoggedGame[];
  readonly stages: StageBests;
  readonly sprint?: SprintScore;
  readonly dailies?: DailyResults;
}

export function savedProgress(): Progress {
  return {
    games: savedGameLog.load() ?? [],
    stages: savedStageBests.load() ?? {},
    sprint: savedSprintBest.load(),
    dailies: savedDailyResults.load(),
  };
}

/** Keeps every game of both, and the better of two results. Says whether all will outlast the page. */
export function addProgress({ games, stages, sprint, dailies }: Progress): boolean {
  return [
    addGames(games),
    addStageBests(stages),
    !sprint || addSprintScore(sprint),
    !dailies || addDailyResults(dailies),
  ].every(Boolean);
}
