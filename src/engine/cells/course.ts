import type { Course } from '../play/course.ts';
import { floorCourse } from '../play/floor-course.ts';
import { crossingsAmong, type FloorPlan } from '../play/floor-plan.ts';
import { latticeOf, type Maze } from './maze.ts';
import { TILING_TABLE } from './tilings/index.ts';

export function floorPlanOf(maze: Maze): FloorPlan {
  const { passages, x, y, start, doors, options, size } = maze;
  const { width, height } = latticeOf(maze);
  const { tiling } = options;
  const rings = TILING_TABLE[tiling].isRound ? size.rings : undefined;
  const crossings = crossingsOf(maze);
  return { tiling, passages, x, y, start, doors, width, height, rings, crossings };
}

export const mazeCourse = (maze: Maze): Course => floorCourse(floorPlanOf(maze));

/** For each cell under a bridge, that bridge. */
export function crossingsOf(maze: Maze): Map<number, number> {
  const { length } = maze.slots;
  return crossingsAmong(
    maze,
    Array.from({ length: maze.count - length }, (_, nth) => length + nth),
  );
}
