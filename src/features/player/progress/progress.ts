/** All that the present player has achieved on this device. */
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
}

export function savedProgress(): Progress {
  return {
    games: savedGameLog.load() ?? [],
    stages: savedStageBests.load() ?? {},
    sprint: savedSprintBest.load(),
  };
}

/** Keeps every game of both, and the better of two results. Says whether all will outlast the page. */
export function addProgress({ games, stages, sprint }: Progress): boolean {
  return [addGames(games), addStageBests(stages), !sprint || addSprintScore(sprint)].every(Boolean);
}
