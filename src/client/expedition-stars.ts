/** What the player has achieved in the Expedition, which its pages write and the Player page shows. */
import * as z from 'zod/mini';
import { saved } from './saved.ts';

export const StageBest = z.object({
  stars: z.int().check(z.gte(1), z.lte(3)),
  steps: z.int().check(z.positive()),
});
export type StageBest = z.infer<typeof StageBest>;

/** By `stageId`, such as "hive/3". A stage that was never finished has none. */
export const StageBests = z.record(z.string(), StageBest);
export type StageBests = z.infer<typeof StageBests>;

export const savedStageBests = saved('labyrinth/expedition', StageBests);

/** Keeps the fewer steps for each stage. Says whether they will outlast the page. */
export function addStageBests(added: StageBests): boolean {
  return savedStageBests.update((bests = {}) => {
    const isBetter = ([id, { steps }]: [string, StageBest]): boolean =>
      !Object.hasOwn(bests, id) || steps < bests[id].steps;
    return { ...bests, ...Object.fromEntries(Object.entries(added).filter(isBetter)) };
  });
}
