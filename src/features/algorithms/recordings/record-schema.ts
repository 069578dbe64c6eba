import { customLink } from '#client/addresses.ts';
import type { Room } from '#engine/tiles/generate/cell-grid.ts';
import { carveSchema } from '#engine/tiles/generate/custom.ts';
import { checkOptions, type SchemaOptions } from '#engine/tiles/generate/options.ts';
import { optionsToQuery } from '#engine/tiles/generate/query.ts';
import { RIGHT, WAYS } from '#engine/tiles/generate/ways.ts';
import { Recorder, type CarvingRecording } from './carving.ts';
import { schemaAsMaze } from './schema-maze.ts';

type Wish = Pick<SchemaOptions, 'algorithm' | 'loops' | 'seed'>;

/** The making of the schema that `generateSchema` gives, with `size` cells a side. */
export function recordSchema(wish: Wish, size: number): CarvingRecording {
  const options = checkOptions({ ...wish, width: 2 * size + 1, height: 2 * size + 1 });
  const recorder = new Recorder();
  const { changes, frames } = recorder;
  // The generator's cells have a rim round them, and a maze's have none. Their ways are its sides.
  const stride = size + 2;
  const cellOf = (rimmed: number): number =>
    (Math.floor(rimmed / stride) - 1) * size + (rimmed % stride) - 1;
  const sideOf = (cell: number, way: number): number => WAYS.length * cell + way;

  /** Division opens only the gap in a wall. It is shown as it is taught: by building that wall. */
  function buildWall({ corner, columns, rows }: Room, gap: number, way: number): void {
    if (columns === 1 || rows === 1) return;
    const room = Array.from(
      { length: columns * rows },
      (_, nth) => cellOf(corner) + Math.floor(nth / columns) * size + (nth % columns),
    );
    const lineOf = (cell: number): number =>
      way === RIGHT ? cell % size : Math.floor(cell / size);
    recorder.step(undefined, room);
    for (const cell of room.filter((cell) => cell !== gap && lineOf(cell) === lineOf(gap))) {
      changes.push({ cell, side: sideOf(cell, way), isOpen: false });
    }
    recorder.step(gap, room);
  }

  let divided: Room | undefined;
  let joins = 0;
  const schema = carveSchema(options, {
    divide: (room) => (divided = room),
    join(rimmed, way) {
      const cell = cellOf(rimmed);
      if (++joins >= size * size) recorder.loop(cell, sideOf(cell, way));
      else if (divided) buildWall(divided, cell, way);
      else {
        changes.push({ cell, side: sideOf(cell, way), isOpen: true });
        recorder.step(cell);
      }
    },
  });
  const link = customLink(optionsToQuery(options));
  return { maze: schemaAsMaze(schema), link, changes, frames, isBuilt: divided !== undefined };
}
