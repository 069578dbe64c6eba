import { floorPlanOf } from '../cells/course.ts';
import type { Course } from '../play/course.ts';
import { floorCourse } from '../play/floor-course.ts';
import type { StageMaze } from './stage.ts';

export function stageCourse({ maze, features, isDark }: StageMaze): Course {
  return floorCourse({ ...floorPlanOf(maze), features, isDark });
}
