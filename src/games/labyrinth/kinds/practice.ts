/** Levels from a seed, or those of a recorded run with its ghost to race. */
import * as z from 'zod/mini';
import { randomSeed } from '../../../client/random-text.ts';
import { LEVEL_COUNT } from '../../../engine/labyrinth/levels.ts';
import { levelSchema, localReferee } from '../referees/local.ts';
import { Game, LevelResult, Seed } from '../state/game-data.ts';
import { NEW_GAME } from '../state/game.ts';
import { practiceLink } from '../state/links.ts';
import { countPracticeBest } from '../state/personal-bests.ts';
import type { Kind } from './kind.ts';

const Ghost = z.object({
  id: z.string(),
  name: z.string(),
  results: z.array(z.extend(LevelResult, { seed: Seed })),
});

export type Ghost = z.infer<typeof Ghost>;

export const PracticeGame = z
  .safeExtend(Game, {
    mode: z.literal('practice'),
    /** Tells it from another on the same seed. */
    id: z.optional(z.string()),
    seed: Seed,
    ghost: z.optional(Ghost),
  })
  .check(z.refine(({ level, ghost }) => !ghost || level <= ghost.results.length));
export type PracticeGame = z.infer<typeof PracticeGame>;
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
