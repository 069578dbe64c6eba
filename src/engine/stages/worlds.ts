/** The Expedition's worlds, in the order of its map. */
export const WORLD_NAMES = {
  hive: 'Hive',
  rings: 'Rings',
  bridges: 'Bridges',
  night: 'Night',
  vault: 'Vault',
} as const;

export type World = keyof typeof WORLD_NAMES;
export const WORLDS = Object.keys(WORLD_NAMES) as World[];

/** So many of a world's stages are on the map. After them it goes on without end. */
export const MAP_STAGES = 6;

/** Names a stage in saved state. Stages are counted from 1. */
export const stageId = (world: World, stage: number): string => `${world}/${stage}`;
