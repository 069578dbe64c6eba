import { downloadText } from '#client/download.ts';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';

/** `level` is given for one of the ten. */
export function saveSchema(schema: Schema, level?: number): void {
  const name = level ? `level-${level}` : `${schema.width}x${schema.height}`;
  downloadText(`labyrinth-${name}.txt`, formatSchema(schema));
}
