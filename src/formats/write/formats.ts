/** The files that one schema can be written as. The API, the pages and the command line read this. */
import { drawForPrint, pixelMarks } from '#engine/drawing/print.ts';
import { formatSvg as formatBareSvg } from '#engine/drawing/svg.ts';
import { schemaEffort } from '#engine/tiles/effort.ts';
import { OPTION_LIMITS } from '#engine/tiles/generate/options.ts';
import { formatCsv, formatSchema, toSchemaObject } from '#engine/tiles/schema-object.ts';
import type { SchemaDetails } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { pngWithRecipe, svgWithRecipe } from '../file-recipe.ts';
import { encodeGrid } from '../grid-code.ts';
import { toPng } from './png.ts';
import { formatTiledMap } from './tiled.ts';

export interface FileDetails extends SchemaDetails {
  /** Whether JSON includes `schemaEffort`, which takes many times as long as the route. */
  effort?: boolean;
}

export interface Format {
  /** Without the dot. */
  readonly extension: string;
  readonly label: string;
  readonly mediaType: string;
  readonly write: (schema: Schema, details?: FileDetails) => string | Uint8Array<ArrayBuffer>;
}

/** Nothing, for a schema that is too large for a link. */
function recipeOf(schema: Schema): string | undefined {
  const fits = Math.max(schema.width, schema.height) <= OPTION_LIMITS.maxBrowserSide;
  return fits ? `#schema=${encodeGrid(schema)}` : undefined;
}

export function formatSvg(schema: Schema, details?: { solution?: boolean }): string {
  return svgWithRecipe(formatBareSvg(schema, details), recipeOf(schema));
}

export const FORMAT_NAMES = ['txt', 'json', 'csv', 'svg', 'png', 'tmj'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  txt: {
    extension: 'txt',
    label: 'Text',
    mediaType: 'text/plain; charset=utf-8',
    write: formatSchema,
  },
  json: {
    extension: 'json',
    label: 'JSON',
    mediaType: 'application/json',
    write(schema, details) {
      const effort = details?.effort ? schemaEffort(schema) : undefined;
      return `${JSON.stringify({ ...toSchemaObject(schema, details), effort })}\n`;
    },
  },
  csv: { extension: 'csv', label: 'CSV', mediaType: 'text/csv; charset=utf-8', write: formatCsv },
  svg: { extension: 'svg', label: 'SVG', mediaType: 'image/svg+xml', write: formatSvg },
  png: {
    extension: 'png',
    label: 'PNG',
    mediaType: 'image/png',
    write: (schema, details) =>
      pngWithRecipe(
        toPng(drawForPrint(schema, { ...details, marks: pixelMarks })),
        recipeOf(schema),
      ),
  },
  tmj: { extension: 'tmj', label: 'Tiled', mediaType: 'application/json', write: formatTiledMap },
};
