import { MUD_STEPS } from '#engine/play/floor-plan.ts';
import type { World } from '#engine/stages/worlds.ts';

export const IDEAS: Record<World, string> = {
  hive: 'Hexagons and triangles, where the ways go slantwise.',
  rings: 'Round and round, to the centre and out again.',
  bridges: 'Paths cross over and under each other.',
  night: 'You see only what your lantern has lit.',
  vault: 'Keys open gates, and mud slows you down.',
};

/** By stage: the one line that teaches what is new in it. */
export const LESSONS: Partial<Record<string, string>> = {
  'hive/1': 'A hexagon has six sides. Find the way to the green arrow.',
  'hive/2': 'A triangle has three sides, so the way zigzags.',
  'rings/1': 'Go round, and step in at each gap, to the centre.',
  'rings/3': 'This time, find the way out.',
  'rings/5': 'Three ways out. Which is nearest?',
  'bridges/1': 'That wall may be a bridge. Walk under it!',
  'night/1': 'Your lantern lights the way. Head for the green arrow.',
  'vault/1': 'Fetch the key. It opens the gate of its shape.',
  'vault/2': `A step into mud counts as ${MUD_STEPS}. Wade, or go round?`,
};
