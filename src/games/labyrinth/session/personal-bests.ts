/** A level played with help sets no best. */
import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { saved } from '#client/saved.ts';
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

const MAX_OPENED_BESTS = 200;
const OpenedBest = v.object({ id: v.string(), points: Integer, elapsedMs: Integer });

/** The latest comes last. */
const savedOpenedBests = saved('labyrinth/opened-bests', v.array(OpenedBest));

export function openedBest(id: string): v.InferOutput<typeof OpenedBest> | undefined {
  return savedOpenedBests.load()?.find((best) => best.id === id);
}

/** On a large schema every route earns a point or two, so the time decides between equal points. */
export function countOpenedBest(id: string, { points, elapsedMs, assisted }: PlayedLevel): boolean {
  const best = openedBest(id) ?? { points: 0, elapsedMs: 0 };
  if (assisted || (points - best.points || best.elapsedMs - elapsedMs) <= 0) return false;
  const others = savedOpenedBests.load()?.filter((other) => other.id !== id) ?? [];
  savedOpenedBests.save([...others, { id, points, elapsedMs }].slice(-MAX_OPENED_BESTS));
  return true;
}
