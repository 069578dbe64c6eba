/** Levels from a seed, or those of a recorded run with its ghost to race. */
import * as v from 'valibot';
import { randomSeed } from '#client/random-text.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { levelSchema, localReferee } from '../referees/local.ts';
import { Game, LevelResult, Seed } from '../session/game-data.ts';
import { NEW_GAME } from '../session/game.ts';
import { practiceLink } from '../session/links.ts';
import { countPracticeBest } from '../session/personal-bests.ts';
import type { Kind } from './kind.ts';

const Ghost = v.object({
  id: v.string(),
  name: v.string(),
  results: v.array(v.object({ ...LevelResult.entries, seed: Seed })),
});

export type Ghost = v.InferOutput<typeof Ghost>;

export const PracticeGame = v.pipe(
  v.intersect([
    Game,
    v.object({
      mode: v.literal('practice'),
      /** Tells it from another on the same seed. */
      id: v.optional(v.string()),
      seed: Seed,
      ghost: v.optional(Ghost),
    }),
  ]),
  v.check(({ level, ghost }) => !ghost || level <= ghost.results.length),
);
export type PracticeGame = v.InferOutput<typeof PracticeGame>;
export type PracticeOptions = Pick<PracticeGame, 'level' | 'seed' | 'timed' | 'ghost'>;

export function practiceGame({ level, seed, timed, ghost }: PracticeOptions): PracticeGame {
  return { ...NEW_GAME, mode: 'practice', id: randomSeed(), level, seed, timed, ghost };
}

export function withoutLastLevel(game: PracticeGame): PracticeGame {
  return { ...game, results: game.results.slice(0, -1), phase: { name: 'starting' } };
}

export function practiceKind(game: PracticeGame): Omit<Kind, 'save'> {
  const { ghost, seed, results } = game;
  const lastLevel = ghost?.results.length ?? LEVEL_COUNT;
  return {
    referee: localReferee({
      schemaOf: (level) => levelSchema(level, ghost?.results[level - 1].seed ?? seed),
      lastLevel,
      countBest: (latest) => countPracticeBest(results, latest),
    }),
    address: practiceLink(game),
    label: ghost ? `vs ${ghost.name}` : 'Practice',
    lastLevel,
    hasHelp: !ghost,
    ghost,
  };
}
