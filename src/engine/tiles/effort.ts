import { effortOf } from '../play/effort.ts';
import { CellsBuilder } from '../play/graph.ts';
import { OFFSETS } from './moves.ts';
import { bestRoute } from './route.ts';
import { canEnter, type Position, type Schema } from './schema.ts';

const STEPS = Object.values(OFFSETS);

/**
 * The effort by which mazes of cells are graded, in steps from tile to tile. Nothing, when no door
 * can be reached.
 */
export function schemaEffort(schema: Schema): number | undefined {
  if (!bestRoute(schema)) return undefined;
  const { width, height, start, doors } = schema;
  const indexOf = ({ x, y }: Position): number => y * width + x;
  const builder = new CellsBuilder(width * height, STEPS.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      builder.addCell(x, y);
      if (!canEnter(schema, { x, y })) continue;
      for (const step of STEPS) {
        const next = { x: x + step.x, y: y + step.y };
        if (canEnter(schema, next)) builder.addSide(indexOf(next));
      }
    }
  }
  const tiles = builder.finish();
  return effortOf({ ...tiles, passages: tiles, start: indexOf(start), doors: doors.map(indexOf) });
}
