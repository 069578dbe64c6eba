import { passagesOf, greatest, stepsFrom } from '../play/graph.ts';
import type { Maze } from '../cells/maze.ts';
import type { Random } from '../random.ts';
import type { Feature } from '../play/floor-plan.ts';

/** How far along the route a gate may be moved, to where fewer of them bar every way. */
const SHIFTS = [0, 1, -1, 2, -2, 3, -3, 4, -4];
/** A key lies in one of so many places that are furthest off the route. */
const KEY_CHOICES = 3;

/**
 * Gates that bar every way to the door, and their keys. A lock's gates all lie equally far from the
 * start and its key lies nearer, so the keys can always be fetched in order.
 * Cells in `crossings` stay empty, since a mark there would not show which level it is on.
 */
export function placeLocks(
  maze: Maze,
  locks: number,
  crossings: ReadonlySet<number>,
  random: Random,
): Map<number, Feature> {
  const fromStart = stepsFrom(maze.passages, maze.start);
  const toDoor = stepsFrom(maze.passages, maze.doors[0]);
  const features = new Map<number, Feature>();
  const isFree = (cell: number): boolean =>
    cell !== maze.start && !crossings.has(cell) && !features.has(cell);
  const isDeadEnd = (cell: number): boolean => passagesOf(maze, cell).length === 1;

  let lastDistance = 1;
  for (let lock = 0; lock < locks; lock++) {
    const wanted = Math.round((maze.bestSteps * (lock + 2)) / (locks + 2));
    const barriers = SHIFTS.map((shift) => wanted + shift)
      .filter((distance) => distance > lastDistance + 1 && distance < maze.bestSteps)
      .map((distance) => barrierAt(maze, fromStart, distance))
      .filter((barrier) => barrier.every(isFree));
    if (barriers.length === 0) break;
    const gates = greatest(barriers, ({ length }) => -length);
    lastDistance = fromStart[gates[0]];

    const nearer = [...fromStart.keys()].filter(
      (cell) => fromStart[cell] < lastDistance && isFree(cell),
    );
    const hideouts = (nearer.some(isDeadEnd) ? nearer.filter(isDeadEnd) : nearer)
      .sort((a, b) => fromStart[b] + toDoor[b] - fromStart[a] - toDoor[a])
      .slice(0, KEY_CHOICES);
    if (hideouts.length === 0) break;
    features.set(hideouts[random.below(hideouts.length)], { kind: 'key', lock });
    for (const gate of gates) features.set(gate, { kind: 'gate', lock });
  }
  return features;
}

/** The cells at this distance from the start that a walk back from the door meets first. */
function barrierAt(maze: Maze, fromStart: Int32Array, distance: number): number[] {
  const met = new Set(maze.doors);
  for (const cell of met) {
    if (fromStart[cell] > distance) for (const next of passagesOf(maze, cell)) met.add(next);
  }
  return [...met].filter((cell) => fromStart[cell] === distance);
}
