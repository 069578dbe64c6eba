export interface MazeLevel {
  readonly level: number;
  /** The band of effort, with both ends in it. */
  readonly minEffort: number;
  readonly maxEffort: number;
  /** A guess at the youngest who will enjoy it. */
  readonly fromAge: number;
}

/** Where each band begins, and where the last ends. Each is about a third above the one before. */
const EDGES = [
  8, 12, 16, 21, 28, 37, 49, 64, 84, 110, 145, 190, 250, 330, 430, 560, 730, 960, 1260, 1650, 2200,
];
const AGES = [4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 13, 14, 16, 18];

export const MAZE_LEVELS: readonly MazeLevel[] = AGES.map((fromAge, index) => ({
  level: index + 1,
  minEffort: EDGES[index],
  // Effort is given in tenths.
  maxEffort: (EDGES[index + 1] * 10 - 1) / 10,
  fromAge,
}));

/** The level whose band holds an effort. Beyond the bands it is the first or the last. */
export function levelOfEffort(effort: number): number {
  return MAZE_LEVELS.findLast(({ minEffort }) => minEffort <= effort)?.level ?? 1;
}
