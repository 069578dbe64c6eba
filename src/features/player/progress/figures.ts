/** What the plots and the badges are worked out from. */
import type { StageBests } from '#games/labyrinth/expedition/stars.ts';
import type { LoggedGame } from '#games/labyrinth/session/game-log.ts';
import { MAP_STAGES, stageId, WORLDS, type World } from '#engine/stages/worlds.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';

export const MAP_STAGE_COUNT = WORLDS.length * MAP_STAGES;
export const MAP_STAR_COUNT = 3 * MAP_STAGE_COUNT;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
export const most = (numbers: readonly number[]): number =>
  numbers.reduce((a, b) => Math.max(a, b), 0);

/** A practice or a second try is played on known mazes, and a host picks a room's, so they set no best. */
export const isContest = ({ kind, date }: LoggedGame): boolean =>
  kind === 'tournament' || (kind === 'daily' && date !== undefined);

export const bestRanked = (games: readonly LoggedGame[]): number =>
  most(games.filter(isContest).map(({ points, rankedPoints }) => rankedPoints ?? points));

export interface LevelFigures {
  readonly level: number;
  /** Best steps as a percentage of the steps taken. A level that was never solved has neither figure. */
  readonly accuracy?: number;
  /** Steps a second. */
  readonly pace?: number;
}

export function figuresByLevel(games: readonly LoggedGame[]): LevelFigures[] {
  const solved = games.flatMap(({ levels }) => levels);
  return Array.from({ length: LEVEL_COUNT }, (_, at) => {
    const level = at + 1;
    const walks = solved.filter((walk) => walk.level === level);
    const [steps, bestSteps, elapsedMs] = (['steps', 'bestSteps', 'elapsedMs'] as const).map(
      (name) => sum(walks.map((walk) => walk[name])),
    );
    if (elapsedMs === 0) return { level };
    return { level, accuracy: (100 * bestSteps) / steps, pace: (1000 * steps) / elapsedMs };
  });
}

/** For each of a world's stages on the map. One that was never finished has 0. */
export function starsIn(stages: Partial<StageBests>, world: World): number[] {
  return Array.from({ length: MAP_STAGES }, (_, at) => stages[stageId(world, at + 1)]?.stars ?? 0);
}

export const mapStars = (stages: StageBests): number[] =>
  WORLDS.flatMap((world) => starsIn(stages, world));

export function endlessStagesIn(stages: StageBests, world: World): number {
  const finished = Object.keys(stages).filter((id) => id.startsWith(`${world}/`));
  return finished.length - starsIn(stages, world).filter(Boolean).length;
}
