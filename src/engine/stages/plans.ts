/** What each stage is made of. Links and stars depend on every value here. */
import type { MazeOptions } from '../cells/options.ts';
import { MAP_STAGES, type World } from './worlds.ts';

export interface StagePlan {
  readonly maze: Partial<MazeOptions>;
  readonly locks?: number;
  readonly mudPatches?: number;
  readonly isDark?: boolean;
}

/** Short side branches and a few loops: places to hide a key, and ways round the mud. */
const BRANCHING = { algorithm: 'growing-tree', loops: 20 } as const;
const LOOPING = { algorithm: 'growing-tree', loops: 40 } as const;

// prettier-ignore
const PLANS: Record<World, readonly (StagePlan & { maze: { level: number } })[]> = {
  hive: [
    { maze: { level: 2, tiling: 'hexagon' } },
    { maze: { level: 4, tiling: 'triangle' } },
    { maze: { level: 6, tiling: 'hexagon', shape: 'heart' } },
    { maze: { level: 8, tiling: 'triangle', shape: 'star', ...BRANCHING } },
    { maze: { level: 10, tiling: 'hexagon', ...BRANCHING } },
    { maze: { level: 12, tiling: 'hexagon', shape: 'butterfly', ...BRANCHING } },
  ],
  rings: [
    { maze: { level: 3, tiling: 'polar' } },
    { maze: { level: 5, tiling: 'polar' } },
    { maze: { level: 7, tiling: 'polar', ends: 'inside', algorithm: 'wilson' } },
    { maze: { level: 9, tiling: 'polar', ...BRANCHING } },
    { maze: { level: 11, tiling: 'polar', ends: 'inside', doors: 3, algorithm: 'hunt-and-kill' } },
    { maze: { level: 13, tiling: 'polar', loops: 20 } },
  ],
  bridges: [
    { maze: { level: 4, weave: 80 } },
    { maze: { level: 6, weave: 80 } },
    { maze: { level: 8, weave: 90, algorithm: 'growing-tree' } },
    { maze: { level: 10, weave: 90 } },
    { maze: { level: 12, weave: 100, ends: 'inside', doors: 3 } },
    { maze: { level: 14, weave: 100, algorithm: 'hunt-and-kill' } },
  ],
  night: [
    { isDark: true, maze: { level: 4 } },
    { isDark: true, maze: { level: 6, ...BRANCHING } },
    { isDark: true, maze: { level: 8, tiling: 'hexagon', ...BRANCHING } },
    { isDark: true, maze: { level: 9, tiling: 'triangle', loops: 20 } },
    { isDark: true, maze: { level: 10, tiling: 'polar', ...BRANCHING } },
    { isDark: true, maze: { level: 12, weave: 70 } },
  ],
  vault: [
    { locks: 1, maze: { level: 3, algorithm: 'growing-tree' } },
    { locks: 1, mudPatches: 2, maze: { level: 5, ...LOOPING } },
    { locks: 2, mudPatches: 3, maze: { level: 7, tiling: 'hexagon', ...LOOPING } },
    { locks: 3, mudPatches: 4, maze: { level: 8, tiling: 'polar', ...LOOPING } },
    { locks: 3, mudPatches: 4, maze: { level: 10, weave: 70, loops: 40 } },
    { locks: 3, mudPatches: 5, isDark: true, maze: { level: 11, tiling: 'hexagon', ...LOOPING } },
  ],
};

/** The endless stages go round so many of their world's last plans. */
const REPEATED = 4;
const STAGES_PER_LEVEL = 2;
/** Darkness and keys multiply the walking, so those worlds level off sooner. */
const TOP_LEVELS: Record<World, number> = {
  hive: 20,
  rings: 20,
  bridges: 20,
  night: 16,
  vault: 15,
};

export function planOf(world: World, stage: number): StagePlan {
  const plans = PLANS[world];
  if (stage <= MAP_STAGES) return plans[stage - 1];
  const beyond = stage - MAP_STAGES;
  const plan = plans[MAP_STAGES - REPEATED + ((beyond - 1) % REPEATED)];
  const level = plans[MAP_STAGES - 1].maze.level + Math.ceil(beyond / STAGES_PER_LEVEL);
  return { ...plan, maze: { ...plan.maze, level: Math.min(level, TOP_LEVELS[world]) } };
}
