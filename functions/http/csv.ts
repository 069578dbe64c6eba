import { z } from '@hono/zod-openapi';
import type { Context, TypedResponse } from 'hono';
import { formatTable } from '#formats/write/csv.ts';

export function csvContent(description: string): {
  description: string;
  content: { 'text/csv': { schema: z.ZodString } };
} {
  return {
    description: `UTF-8 with a byte order mark. A name that could pass for a formula gets an apostrophe in front. ${description}`,
    content: { 'text/csv': { schema: z.string() } },
  };
}

/** A download for a spreadsheet. */
export function answerCsv(
  c: Context,
  fileName: string,
  columns: string[],
  rows: object[],
): Response & TypedResponse<string, 200, 'body'> {
  return c.body(formatTable(columns, rows), 200, {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${fileName}"`,
  });
}
