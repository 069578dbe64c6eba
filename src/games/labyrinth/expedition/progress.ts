/** What the stages that a player has finished open up. A link opens any stage. */
import type { StageBests } from './stars.ts';
import { MAP_STAGES, stageId, WORLDS, type World } from '#engine/stages/worlds.ts';
import type { StageName } from '#formats/recipes/stage.kind.ts';

export function mapStagesOf(world: World): StageName[] {
  return Array.from({ length: MAP_STAGES }, (_, index) => ({ world, number: index + 1 }));
}

export const ALL_STAGES = WORLDS.flatMap(mapStagesOf);

export function starsOn(bests: StageBests, ...stages: StageName[]): number {
  const ids = stages.map(({ world, number }) => stageId(world, number));
  return ids.reduce((sum, id) => sum + (Object.hasOwn(bests, id) ? bests[id].stars : 0), 0);
}

export function isOpen(bests: StageBests, { world, number }: StageName): boolean {
  return number === 1 || starsOn(bests, { world, number }, { world, number: number - 1 }) > 0;
}

/** The first stage of the map that is not finished. */
export function nextOnMap(bests: StageBests): StageName | undefined {
  return ALL_STAGES.find((stage) => starsOn(bests, stage) === 0);
}

/** The first of a world's endless stages that is not finished. */
export function nextEndless(bests: StageBests, world: World): StageName {
  let number = MAP_STAGES + 1;
  while (starsOn(bests, { world, number }) > 0) number++;
  return { world, number };
}
