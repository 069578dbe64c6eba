/** Levels from a seed, or those of a recorded run with its ghost to race. */
import * as v from 'valibot';
import { randomSeed } from '#client/random-text.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { Game, LevelResult, Seed, Times } from '../session/game-data.ts';
import { NEW_GAME } from '../session/game.ts';

const RunGhost = v.object({
  id: v.string(),
  name: v.string(),
  results: v.array(v.object({ ...LevelResult.entries, seed: Seed, times: Times })),
});

export type RunGhost = v.InferOutput<typeof RunGhost>;

export const PracticeGame = v.pipe(
  v.intersect([
    Game,
    v.object({
      mode: v.literal('practice'),
      /** Tells it from another on the same seed. */
      id: v.optional(v.string()),
      seed: Seed,
      ghost: v.optional(RunGhost),
    }),
  ]),
  v.check(({ level, ghost }) => level <= (ghost?.results.length ?? LEVEL_COUNT)),
);
export type PracticeGame = v.InferOutput<typeof PracticeGame>;
export type PracticeOptions = Pick<PracticeGame, 'level' | 'seed' | 'timed' | 'ghost'>;

export function practiceGame({ level, seed, timed, ghost }: PracticeOptions): PracticeGame {
  return { ...NEW_GAME, mode: 'practice', id: randomSeed(), level, seed, timed, ghost };
}

export function raceOptions(ghost: RunGhost): PracticeOptions {
  return { level: 1, seed: ghost.id, timed: true, ghost };
}

export function withoutLastLevel(game: PracticeGame): PracticeGame {
  return { ...game, results: game.results.slice(0, -1), phase: { name: 'starting' } };
}

export const lastLevelOfPractice = ({ ghost }: PracticeGame): number =>
  ghost?.results.length ?? LEVEL_COUNT;
