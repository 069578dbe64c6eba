import type { Course } from '#engine/play/course.ts';
import { drawForScreen, type ScreenDrawing } from '#engine/drawing/screen.ts';
import type { Area } from '#engine/drawing/walls.ts';
import { schemaCourse } from '#engine/tiles/course.ts';
import type { Schema } from '#engine/tiles/schema.ts';

/** A course with its picture. */
export interface Ground {
  readonly course: Course;
  readonly draw: (area?: Area) => ScreenDrawing;
}

export function schemaGround(schema: Schema): Ground {
  return { course: schemaCourse(schema), draw: (area) => drawForScreen(schema, area) };
}
