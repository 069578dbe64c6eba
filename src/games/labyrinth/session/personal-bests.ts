/** A level played with help sets no best. */
import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { saved } from '#client/saved.ts';
import { scoreMaze } from '#engine/play/score.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import type { PlayedLevel } from './game.ts';

/** The most points scored in practice on this device, by level number and for `all` ten. */
export type PersonalBests = Partial<Record<number | 'all', number>>;

const savedBests = saved('labyrinth/bests', v.record(v.string(), v.optional(Integer)));

export function personalBests(): PersonalBests {
  return savedBests.load() ?? {};
}

function improve(key: keyof PersonalBests, points: number): boolean {
  const bests = personalBests();
  if (points <= (bests[key] ?? 0)) return false;
  savedBests.save({ ...bests, [key]: points });
  return true;
}

/** Says whether `latest` is a best for its level. */
export function countPracticeBest(earlier: readonly PlayedLevel[], latest: PlayedLevel): boolean {
  if (latest.assisted) return false;
  const unassisted = earlier.filter(({ assisted }) => !assisted);
  if (unassisted.length === LEVEL_COUNT - 1) improve('all', latest.total);
  return improve(latest.level, latest.points);
}

const MAX_MAZE_BESTS = 200;
/** One with no weight was scored as level 1. */
const MazeBest = v.object({
  id: v.string(),
  points: Integer,
  elapsedMs: Integer,
  weight: v.optional(Integer),
});
type MazeBest = v.InferOutput<typeof MazeBest>;
/** Of single mazes. The latest comes last. */
const savedMazeBests = saved('labyrinth/opened-bests', v.array(MazeBest));

export function mazeBest(id: string, weight: number): MazeBest | undefined {
  const best = savedMazeBests.load()?.find((best) => best.id === id);
  if (!best || best.weight) return best;
  const perfectAt = (level: number): number =>
    scoreMaze({ level, bestSteps: 1, steps: 1, elapsedMs: best.elapsedMs }).points;
  return { ...best, points: Math.ceil((best.points * perfectAt(weight)) / perfectAt(1)) };
}

/** The time decides between equal points. */
export function countMazeBest(id: string, weight: number, latest: PlayedLevel): boolean {
  const { points, elapsedMs, assisted } = latest;
  const best = mazeBest(id, weight) ?? { points: 0, elapsedMs: 0 };
  if (assisted || (points - best.points || best.elapsedMs - elapsedMs) <= 0) return false;
  return savedMazeBests.update((bests = []) =>
    [...bests.filter((other) => other.id !== id), { id, points, elapsedMs, weight }].slice(
      -MAX_MAZE_BESTS,
    ),
  );
}
