/** The walks of the mazes that are played alone, so that each waits where it was left. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import type { Walk } from '../board/pilot.svelte.ts';

const MAX_WALKS = 40;

const Actions = v.pipe(v.array(v.string()), v.readonly());
const KeptWalk = v.object({
  id: v.string(),
  history: v.object({ done: Actions, undone: Actions }),
  assisted: v.boolean(),
  isDone: v.boolean(),
});
type KeptWalk = v.InferOutput<typeof KeptWalk>;

/** The latest first. */
const savedWalks = saved('labyrinth/walks', v.array(KeptWalk));

const walkIn = (walks: KeptWalk[] | undefined, id: string): Walk | undefined =>
  walks?.find((walk) => walk.id === id);

export const keptWalk = (id: string): Walk | undefined => walkIn(savedWalks.load(), id);

/** Tells of the walk whenever another tab has written any. Returns a way to stop. */
export function followWalk(id: string, follower: (walk: Walk | undefined) => void): () => void {
  return savedWalks.follow((walks) => follower(walkIn(walks, id)));
}

/** When the list is full, a finished walk makes room before one that is under way. */
export function keepWalk(id: string, walk: Walk | undefined, isDone = false): void {
  savedWalks.update((walks = []) => {
    const others = walks.filter((other) => other.id !== id);
    if (!walk) return others;
    if (others.length >= MAX_WALKS)
      others.splice(
        others.findLastIndex((other) => other.isDone),
        1,
      );
    return [{ id, history: walk.history, assisted: walk.assisted, isDone }, ...others];
  });
}
