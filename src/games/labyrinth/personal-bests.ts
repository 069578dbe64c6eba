import { saved } from '../../client/saved.ts';
import { LEVEL_COUNT } from '../../engine/labyrinth/levels.ts';
import type { Game } from './game.ts';

/** The most points scored in practice on this device, by level number and for `all` ten. */
export type PersonalBests = Partial<Record<number | 'all', number>>;

const savedBests = saved<PersonalBests>('labyrinth/bests', 1, (bests) =>
  Object.values(bests).every(Number.isInteger),
);

export function personalBests(): PersonalBests {
  return savedBests.load() ?? {};
}

function improve(key: keyof PersonalBests, points: number): boolean {
  const bests = personalBests();
  if (points <= (bests[key] ?? 0)) return false;
  savedBests.save({ ...bests, [key]: points });
  return true;
}

/** Counts a practice game's latest level, and marks it if it is a best. Help sets no best. */
export function countLatestLevel(game: Game): Game {
  const { results } = game;
  const latest = results[results.length - 1];
  if (results.length === LEVEL_COUNT && !results.some(({ assisted }) => assisted)) {
    improve('all', latest.total);
  }
  const personalBest = !latest.assisted && improve(latest.level, latest.points);
  return { ...game, results: results.with(-1, { ...latest, personalBest }) };
}
