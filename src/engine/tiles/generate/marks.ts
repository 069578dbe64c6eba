/** Where the start and the doors of a custom maze go: as far apart as it allows. */
import type { Random } from '#engine/random.ts';
import type { CellGrid } from './cell-grid.ts';
import { flood } from './flood.ts';
import type { Slot } from './outline.ts';

/** Several doors are spread over the slots at this share of the greatest distance, or further. */
const SPREAD_SHARE = 2 / 3;
/** Nearer slots are taken in until each door has this many, so that doors don't stand in a row. */
const SLOTS_PER_DOOR = 3;

export interface Marks {
  readonly start: number;
  readonly doors: readonly Slot[];
  /** The best route has at least this many steps. */
  readonly steps: number;
}

const cellsOf = (slots: readonly Slot[]): number[] => slots.map(({ cell }) => cell);

/** The random draws don't depend on `minSteps`, so a length once reached can be asked for. */
export function placeMarks(
  cells: CellGrid,
  slots: readonly Slot[],
  { doors: count, minSteps }: { doors: number; minSteps: number },
  random: Random,
): Marks {
  const remote = flood(cells, [slots[random.below(slots.length)].cell]).farthest;
  const { steps } = flood(cells, [remote], cellsOf(slots));
  const stepsTo = ({ cell }: Slot): number => steps.get(cell) ?? 0;
  if (count === 1) {
    const door = slots.reduce((best, slot) => (stepsTo(slot) > stepsTo(best) ? slot : best));
    return { start: remote, doors: [door], steps: stepsTo(door) };
  }

  const ranked = slots.toSorted((a, b) => stepsTo(b) - stepsTo(a));
  const farthest = ranked.slice(0, count);
  const nearestNeeded = ranked[Math.min(ranked.length, count * SLOTS_PER_DOOR) - 1];
  const least = Math.min(stepsTo(nearestNeeded), stepsTo(ranked[0]) * SPREAD_SHARE);
  const far = slots.filter((slot) => stepsTo(slot) >= least);
  const turn = random.below(far.length);
  const spaced = farthest.map(
    (_, index) => far[(turn + Math.floor((index * far.length) / count)) % far.length],
  );

  const withStart = (doors: Slot[]): Marks => {
    const { farthest: start, mostSteps } = flood(cells, cellsOf(doors));
    return { start, doors, steps: mostSteps };
  };
  const spread = withStart(spaced);
  if (spread.steps >= minSteps) return spread;
  const bunched = withStart(farthest);
  return bunched.steps > spread.steps ? bunched : spread;
}
