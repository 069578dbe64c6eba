import * as v from 'valibot';
import { Positive } from '#client/whole-numbers.ts';
import { saved } from '#client/saved.ts';

export const SprintScore = v.object({
  mazes: Positive,
  /** When the last of them was finished, from the start. It settles a tie. */
  ms: v.pipe(v.number(), v.minValue(0)),
});
export type SprintScore = v.InferOutput<typeof SprintScore>;

export const savedSprintBest = saved('labyrinth/sprint-best', SprintScore);

export function beats(score: SprintScore, other: SprintScore | undefined): boolean {
  return !other || (score.mazes - other.mazes || other.ms - score.ms) > 0;
}

/** Keeps it if it is the best so far. Says whether the best will outlast the page. */
export function addSprintScore(score: SprintScore): boolean {
  return savedSprintBest.update((best) => (beats(score, best) ? score : best));
}
