import { saved } from '../../../client/saved.ts';
import { LEVEL_COUNT } from '../../../engine/labyrinth/levels.ts';
import type { Game, PlayedLevel } from './game.ts';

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

/** On a large schema every route earns a point or two, so the time decides between equal points. */
export interface OpenedBest {
  readonly id: string;
  readonly points: number;
  readonly elapsedMs: number;
}

const MAX_OPENED_BESTS = 200;

/** The latest comes last. */
const savedOpenedBests = saved<OpenedBest[]>('labyrinth/opened-bests', 1, (bests) =>
  bests.every(({ points, elapsedMs }) => Number.isInteger(points + elapsedMs)),
);

export function openedBest(id: string): OpenedBest | undefined {
  return savedOpenedBests.load()?.find((best) => best.id === id);
}

function improveOpened(id: string, { points, elapsedMs }: PlayedLevel): boolean {
  const best = openedBest(id) ?? { points: 0, elapsedMs: 0 };
  if ((points - best.points || best.elapsedMs - elapsedMs) <= 0) return false;
  const others = savedOpenedBests.load()?.filter((other) => other.id !== id) ?? [];
  savedOpenedBests.save([...others, { id, points, elapsedMs }].slice(-MAX_OPENED_BESTS));
  return true;
}

/** Counts a local game's latest level, and marks it if it is a best. Help sets no best. */
export function countLatestLevel(game: Game): Game {
  const { results, opened } = game;
  const latest = results[results.length - 1];
  if (results.length === LEVEL_COUNT && !results.some(({ assisted }) => assisted)) {
    improve('all', latest.total);
  }
  const personalBest =
    !latest.assisted &&
    (opened ? improveOpened(opened.id, latest) : improve(latest.level, latest.points));
  return { ...game, results: results.with(-1, { ...latest, personalBest }) };
}
