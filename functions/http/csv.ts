import { z } from '@hono/zod-openapi';
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Context, TypedResponse } from 'hono';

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
  const text = stringify(rows, {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    // Quoted, since a spreadsheet that splits at semicolons would find a formula after one.
    quoted_match: /[;=+@]/,
    record_delimiter: 'windows',
  });
  return c.body(text, 200, {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${fileName}"`,
  });
}
