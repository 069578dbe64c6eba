/** What the player has achieved in the Expedition, which its pages write and the Player page shows. */
import * as v from 'valibot';
import { Integer, Positive } from '#client/whole-numbers.ts';
import { saved } from '#client/saved.ts';

export const StageBest = v.object({
  stars: v.pipe(Integer, v.minValue(1), v.maxValue(3)),
  steps: Positive,
});
export type StageBest = v.InferOutput<typeof StageBest>;

/** By `stageId`, such as "hive/3". A stage that was never finished has none. */
export const StageBests = v.record(v.string(), StageBest);
export type StageBests = v.InferOutput<typeof StageBests>;

export const savedStageBests = saved('labyrinth/expedition', StageBests);

/** Keeps the fewer steps for each stage. Says whether they will outlast the page. */
export function addStageBests(added: StageBests): boolean {
  return savedStageBests.update((bests = {}) => {
    const isBetter = ([id, { steps }]: [string, StageBest]): boolean =>
      !Object.hasOwn(bests, id) || steps < bests[id].steps;
    return { ...bests, ...Object.fromEntries(Object.entries(added).filter(isBetter)) };
  });
}
