import { serve } from '../../client/background.ts';
import type { SchemaDetails } from '../../engine/labyrinth/schema-object.ts';
import type { Schema } from '../../engine/labyrinth/schema.ts';
import { FORMATS, type FormatName } from '../../formats/write/formats.ts';

export interface FileOrder extends SchemaDetails {
  readonly schema: Schema;
  readonly format: FormatName;
}

serve(({ schema, format, ...details }: FileOrder): Blob => {
  const { write, mediaType } = FORMATS[format];
  return new Blob([write(schema, details)], { type: mediaType });
});
