import { clipped } from '#engine/drawing/clip.ts';
import type { Course, Spot } from '#engine/play/course.ts';
import { routePath } from '#engine/drawing/maze-route.ts';
import { drawMazeForScreen } from '#engine/drawing/maze.ts';
import type { Path } from '#engine/drawing/paths.ts';
import { floorPlanOf, mazeCourse } from '#engine/cells/course.ts';
import type { Maze } from '#engine/cells/maze.ts';
import type { Ground } from './ground.ts';

/** An area is drawn with this much around it, for the arrows outside the walls. */
const AREA_MARGIN = 8;

/** A course of its own may put more in a spot than the cell, as multiples of the number of cells. */
export function mazeGround(maze: Maze, course: Course = mazeCourse(maze)): Ground {
  const lineThrough = (spots: readonly Spot[]): Path =>
    routePath(
      floorPlanOf(maze),
      spots.map((spot) => spot % maze.count),
    );
  const whole = { ...drawMazeForScreen(maze), lineThrough };
  return {
    course,
    draw(area) {
      if (!area) return whole;
      const side = area.side + 2 * AREA_MARGIN;
      const box = {
        x: area.left - AREA_MARGIN,
        y: area.top - AREA_MARGIN,
        width: side,
        height: side,
      };
      const layers = whole.layers.map((layer) => ({ ...layer, path: clipped(box, layer.path) }));
      return { ...whole, box, layers };
    },
  };
}
