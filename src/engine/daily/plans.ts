/** What each weekday's maze is made of. A maze is stored once it is made, so these may change. */
import type { MazeOptions } from '../cells/options.ts';
import type { StagePlan } from '../stages/plans.ts';
import { twistOf, weekOf, type Twist } from './twists.ts';

export interface DailyPlan extends Omit<StagePlan, 'maze'> {
  /** The weeks take turns at these. Each is about square, as a phone's board is. */
  readonly mazes: readonly Partial<MazeOptions>[];
  /** The least and the most steps of the best route. */
  readonly par: readonly [number, number];
}

const SHAPES = ['heart', 'cat', 'house', 'circle', 'tree', 'duck', 'diamond'] as const;

const PLANS: Record<Twist, DailyPlan> = {
  hexagons: { par: [40, 55], mazes: [{ tiling: 'hexagon', columns: 12, rows: 11, loops: 15 }] },
  rings: {
    par: [45, 70],
    mazes: [
      { tiling: 'polar', rings: 8, loops: 15 },
      { tiling: 'polar', rings: 9, loops: 15 },
    ],
  },
  bridges: { par: [55, 85], mazes: [{ columns: 15, rows: 14, weave: 80, loops: 15 }] },
  mud: {
    par: [60, 95],
    mudPatches: 14,
    mazes: [
      { columns: 17, rows: 16, loops: 40 },
      { tiling: 'hexagon', columns: 17, rows: 15, loops: 25 },
      { tiling: 'triangle', columns: 26, rows: 14, loops: 40 },
    ],
  },
  keys: {
    par: [80, 130],
    locks: 2,
    mazes: [
      { columns: 15, rows: 14, loops: 40 },
      { tiling: 'hexagon', columns: 15, rows: 13, loops: 35 },
      { tiling: 'polar', rings: 8, loops: 35 },
    ],
  },
  doors: {
    par: [60, 140],
    mazes: SHAPES.map((shape) => ({
      shape,
      columns: 27,
      rows: 27,
      ends: 'inside',
      doors: 4,
      loops: 5,
    })),
  },
  darkness: {
    par: [80, 160],
    isDark: true,
    locks: 1,
    mudPatches: 5,
    mazes: [
      { columns: 16, rows: 15, loops: 30 },
      { tiling: 'hexagon', columns: 16, rows: 14, loops: 25 },
      { columns: 16, rows: 15, weave: 50, loops: 25 },
    ],
  },
};

export function dailyPlan(number: number): StagePlan & Pick<DailyPlan, 'par'> {
  const { mazes, ...plan } = PLANS[twistOf(number)];
  return { ...plan, maze: mazes[weekOf(number) % mazes.length] };
}
