/** A spot is a cell plus the number of cells times the keys held, with one bit for each lock. */
import { bestMoves } from '../play/course-search.ts';
import type { Course, Exit, Spot } from '../play/course.ts';
import { mazeCourse } from '../cells/course.ts';
import type { Maze } from '../cells/maze.ts';
import { LOCK_SHAPES, MUD_STEPS, type StageMaze } from './stage.ts';

export const cellOf = ({ count }: Maze, spot: Spot): number => spot % count;

export const keysOf = ({ count }: Maze, spot: Spot): number => Math.floor(spot / count);

export function holdsKey(maze: Maze, spot: Spot, lock: number): boolean {
  return (keysOf(maze, spot) & (1 << lock)) !== 0;
}

export function stageCourse({ maze, features, isDark }: StageMaze): Course {
  const plain = mazeCourse(maze);
  const passagesAt = (spot: Spot): readonly Exit[] => plain.exitsOf(cellOf(maze, spot));
  const isDoor = (spot: Spot): boolean => plain.isDoor(cellOf(maze, spot));

  function exitsOf(spot: Spot): Exit[] {
    return passagesAt(spot).flatMap((exit) => {
      const feature = features.get(exit.to);
      const to = spot - cellOf(maze, spot) + exit.to;
      if (feature?.kind === 'mud') return { ...exit, to, weight: MUD_STEPS };
      if (!feature || holdsKey(maze, spot, feature.lock)) return { ...exit, to };
      if (feature.kind === 'gate') return [];
      return { ...exit, to: to + maze.count * (1 << feature.lock) };
    });
  }

  /** "Mud: left." or "Round gate, locked: up." */
  function remarkOnExit(spot: Spot, { to, name }: Exit): string | undefined {
    const feature = features.get(to);
    if (!feature) return undefined;
    if (feature.kind === 'mud') return `Mud: ${name}.`;
    const [shape, isHeld] = [LOCK_SHAPES[feature.lock], holdsKey(maze, spot, feature.lock)];
    if (feature.kind === 'gate') return `${shape} gate, ${isHeld ? 'open' : 'locked'}: ${name}.`;
    return isHeld ? undefined : `${shape} key: ${name}.`;
  }

  function remarkOn(spot: Spot): string {
    const here = features.get(cellOf(maze, spot));
    const remarks = [
      plain.remarkOn?.(cellOf(maze, spot)),
      here?.kind === 'mud' && 'In mud.',
      here?.kind === 'key' && `You have the ${LOCK_SHAPES[here.lock].toLowerCase()} key.`,
      ...passagesAt(spot).map((exit) => remarkOnExit(spot, exit)),
    ];
    return remarks.filter(Boolean).join(' ');
  }

  return {
    ...plain,
    exitsOf,
    isDoor,
    remarkOn,
    pointOf: (spot) => plain.pointOf(cellOf(maze, spot)),
    nameOf: (spot) => plain.nameOf(cellOf(maze, spot)),
    routeFrom: (spot) => bestMoves({ exitsOf, isDoor }, spot),
    sightsFrom: (spot) =>
      [...features].flatMap(([cell, feature]) =>
        !isDark && feature.kind === 'key' && !holdsKey(maze, spot, feature.lock)
          ? { ...plain.pointOf(cell), name: `${LOCK_SHAPES[feature.lock]} key` }
          : [],
      ),
  };
}
