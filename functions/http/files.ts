/** What the calls share that answer with a generated file, in the format that an extension picks. */
import type { z } from '@hono/zod-openapi';
import type { Context, MiddlewareHandler } from 'hono';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { sha1 } from 'hono/utils/crypto';
import { FORMATS, type FormatName } from '#formats/write/formats.ts';
import { Problem } from '../shared/problem.ts';
import { validationProblem, type ApiEnv } from './router.ts';

const CACHE_FOR_A_DAY = 'public, max-age=86400';
/** Without these, a script on another site that sends If-None-Match can't read the 304. */
const CORS_HEADERS = ['access-control-allow-origin', 'access-control-expose-headers'];

export const notModified: MiddlewareHandler<ApiEnv> = etag({
  retainedHeaders: [...RETAINED_304_HEADERS, ...CORS_HEADERS],
});

/** `Png` for `png`, to end an operation's id with. */
export function operationSuffix(extension = ''): string {
  return extension.replace(/^./, (first) => first.toUpperCase());
}

export function fileResponses(format: FormatName, schema: z.ZodType): Record<200 | 304, Described> {
  return {
    200: {
      description:
        'With a seed it is cached for a day. Without, `Content-Location` gives its permanent URL.',
      content: { [FORMATS[format].mediaType]: { schema } },
    },
    304: { description: '`If-None-Match` named the current ETag.' },
  };
}

interface Described {
  description: string;
  content?: Record<string, { schema: z.ZodType }>;
}

export function parseFileName<Name extends FormatName>(
  file: string,
  formats: readonly Name[],
): { name: string; format: Name } {
  const [, name = file, extension = 'json'] = /^(.*)\.([a-z]*)$/is.exec(file) ?? [];
  const format = formats.find((other) => other === extension.toLowerCase());
  if (format) return { name, format };
  const all = formats.map((other) => `.${other}`).join(', ');
  throw new Problem('invalid_parameter', `The extension must be one of ${all}, or left out.`);
}

export function validate<Value>(shape: z.ZodType<Value>, given: object): Value {
  const result = shape.safeParse(given);
  if (result.success) return result.data;
  throw validationProblem('invalid_parameter', result.error);
}

/** `permanentQuery` is for a file whose seed the server picked. */
export async function answerWithFile(
  c: Context,
  format: FormatName,
  body: string | Uint8Array<ArrayBuffer>,
  permanentQuery?: string,
): Promise<Response> {
  if (permanentQuery === undefined) c.header('Cache-Control', CACHE_FOR_A_DAY);
  else c.header('Content-Location', new URL(`?${permanentQuery}`, c.req.url).href);
  // The middleware would hash a copy of the answer's stream, which takes up to 2 ms longer.
  const ETag = `"${(await sha1(body)) ?? ''}"`;
  return c.body(body, 200, { 'Content-Type': FORMATS[format].mediaType, ETag });
}
