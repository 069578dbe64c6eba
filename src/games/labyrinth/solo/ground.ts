import type { Course } from '../../../engine/course.ts';
import { drawForScreen, type ScreenDrawing } from '../../../engine/drawing/screen.ts';
import type { Area } from '../../../engine/drawing/walls.ts';
import { schemaCourse } from '../../../engine/labyrinth/course.ts';
import type { Schema } from '../../../engine/labyrinth/schema.ts';

/** A course with its picture. */
export interface Ground {
  readonly course: Course;
  readonly draw: (area?: Area) => ScreenDrawing;
}

export function schemaGround(schema: Schema): Ground {
  return { course: schemaCourse(schema), draw: (area) => drawForScreen(schema, area) };
}
