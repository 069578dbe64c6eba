import { downloadText } from '#client/download.ts';
import { formatSchema, fromSchemaObject, type SchemaObject } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';

/** `tiled` is the same schema, where it is at hand already. */
export function saveSchema(object: SchemaObject, tiled: Schema = fromSchemaObject(object)): void {
  const { level, width, height } = object;
  const name = level ? `level-${level}` : `${width}x${height}`;
  downloadText(`labyrinth-${name}.txt`, formatSchema(tiled));
}
