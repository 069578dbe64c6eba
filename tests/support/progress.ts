import { MAP_STAGES, stageId } from '#engine/stages/worlds.ts';

/** A game of the log, on a day of December 2026. */
export const loggedGame = (day, changes) => ({
  id: `game-${day}`,
  playedAt: Date.UTC(2026, 11, day, 12),
  kind: 'tournament',
  points: 100,
  solved: 1,
  perfect: 0,
  levels: [],
  ...changes,
});

export function loggedDaily(day, changes) {
  const game = loggedGame(day, { kind: 'daily', ...changes });
  return { ...game, date: new Date(game.playedAt).toISOString().slice(0, 10) };
}

/** The bests of one who has finished these worlds with so many stars a stage. */
export const worldsWith = (worlds, stars) =>
  Object.fromEntries(
    worlds.flatMap((world) =>
      Array.from({ length: MAP_STAGES }, (_, at) => [
        stageId(world, at + 1),
        { stars, steps: 40 - stars },
      ]),
    ),
  );
