import { playLink } from '#client/addresses.ts';
import { encodeGrid } from '#formats/grid-code.ts';
import type { SchemaObject } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { Random } from '#engine/random.ts';
import type { Opened } from '../kinds/opened.ts';

/** `schema` is the solved form of `tiled`. With no other address, the address holds the schema. */
export async function toOpened(
  tiled: Schema,
  schema: SchemaObject,
  address?: string,
): Promise<Opened> {
  const code = encodeGrid(tiled);
  // The browser's own hashes are missing on a classroom's server that has no HTTPS.
  const hash = new Random(schema.rows.join('\n'));
  const id = `${hash.next().toString(36)}-${hash.next().toString(36)}`;
  return { id, schema, tiled, code, address: address ?? playLink(code) };
}
