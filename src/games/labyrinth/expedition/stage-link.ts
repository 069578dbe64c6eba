import { EXPEDITION_PATH } from '#client/addresses.ts';
import { MAP_STAGES, WORLD_NAMES, WORLDS } from '#engine/stages/worlds.ts';
import type { StageName } from '#formats/recipes/stage.kind.ts';

export const stageLink = ({ world, number }: StageName): string =>
  `${EXPEDITION_PATH}stage/?world=${world}&stage=${number}`;

/** "Hive 3". */
export const titleOf = ({ world, number }: StageName): string => `${WORLD_NAMES[world]} ${number}`;

/** The map leads from a world's last stage to the next world. There is none after the last of all. */
export function stageAfter({ world, number }: StageName): StageName | undefined {
  if (number !== MAP_STAGES) return { world, number: number + 1 };
  const next = WORLDS.at(WORLDS.indexOf(world) + 1);
  return next && { world: next, number: 1 };
}
