/** `/schemas/{level}` and `/schemas/custom`, in every format. */
import { createRoute, z } from '@hono/zod-openapi';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { sha1 } from 'hono/utils/crypto';
import {
  FORMAT_NAMES,
  FORMATS,
  type Format,
  type FormatName,
} from '../../src/formats/write/formats.ts';
import {
  CustomQuery,
  SchemaBody,
  SchemaParams,
  SchemaQuery,
  UNMET_OPTION_CODES,
} from './contract.ts';
import { makeCustom, makeLevel } from './service.ts';
import { Problem } from '../shared/problem.ts';
import { createRouter, problemResponses, validationProblem } from '../http/router.ts';

const CACHE_FOR_A_DAY = 'public, max-age=86400';
/** Without these, a script on another site that sends If-None-Match can't read the 304. */
const CORS_HEADERS = ['access-control-allow-origin', 'access-control-expose-headers'];

const BODIES: Record<FormatName, { as: string; shape: z.ZodType }> = {
  txt: { as: 'text, with `+` for the solution', shape: z.string() },
  json: { as: 'JSON', shape: SchemaBody },
  csv: { as: 'CSV: 0 floor, 1 wall, 2 start, 3 door, 4 the solution', shape: z.string() },
  svg: { as: 'an SVG picture', shape: z.string() },
  png: { as: 'a PNG picture', shape: z.string().openapi({ format: 'binary' }) },
  tmj: { as: "a map in Tiled's JSON format", shape: z.looseObject({}) },
};

export const schemaFileRoutes = createRouter();

// The router can't tell `{level}` from `{level}.txt`, so one route serves all that are listed here.
for (const isCustom of [false, true]) {
  for (const extension of [undefined, ...FORMAT_NAMES]) {
    const name = extension ?? 'json';
    const suffix = (extension ?? '').replace(/^./, (first) => first.toUpperCase());
    schemaFileRoutes.openAPIRegistry.registerPath({
      method: 'get',
      path: `/schemas/${isCustom ? 'custom' : '{level}'}${extension ? `.${extension}` : ''}`,
      operationId: `get${isCustom ? 'Custom' : ''}Schema${suffix}`,
      tags: ['Schemas'],
      summary: `Get ${isCustom ? 'a schema made to order' : "a level's schema"} as ${BODIES[name].as}`,
      request: isCustom ? { query: CustomQuery } : { params: SchemaParams, query: SchemaQuery },
      responses: {
        200: {
          description:
            'With a seed the caller may keep it for a day. Without, `Content-Location` gives its permanent URL.',
          content: { [FORMATS[name].mediaType]: { schema: BODIES[name].shape } },
        },
        304: { description: '`If-None-Match` named the current ETag.' },
        ...problemResponses('invalid_parameter', ...(isCustom ? UNMET_OPTION_CODES : [])),
      },
    });
  }
}

schemaFileRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/schemas/{file}',
    hide: true,
    middleware: etag({ retainedHeaders: [...RETAINED_304_HEADERS, ...CORS_HEADERS] }),
    request: { params: z.object({ file: z.string() }), query: SchemaQuery },
    responses: { 200: { description: 'The schema.' } },
  }),
  async (c) => {
    const { name, format } = parseFileName(c.req.valid('param').file);
    const { seed: givenSeed, solution } = c.req.valid('query');
    const { schema, seed, level, query } =
      name === 'custom'
        ? makeCustom(validate(CustomQuery, singleValues(c.req.queries())))
        : makeLevel(validate(SchemaParams, { level: name }).level, givenSeed);
    if (givenSeed === undefined) {
      const permanent = new URL(c.req.url);
      permanent.search = `${query}${solution ? '&solution=true' : ''}`;
      c.header('Content-Location', permanent.href);
    } else {
      c.header('Cache-Control', CACHE_FOR_A_DAY);
    }
    const body = format.write(schema, { level, seed, solution });
    // The middleware would hash a copy of the answer's stream, which takes up to 2 ms longer.
    const ETag = `"${(await sha1(body)) ?? ''}"`;
    return c.body(body, 200, { 'Content-Type': format.mediaType, ETag });
  },
);

function parseFileName(file: string): { name: string; format: Format } {
  const [, name = file, extension = 'json'] = /^(.*)\.([a-z]*)$/is.exec(file) ?? [];
  const known = FORMAT_NAMES.find((other) => other === extension.toLowerCase());
  if (known) return { name, format: FORMATS[known] };
  const all = FORMAT_NAMES.map((other) => `.${other}`).join(', ');
  throw new Problem('invalid_parameter', `The extension must be one of ${all}, or left out.`);
}

function validate<Value>(shape: z.ZodType<Value>, given: object): Value {
  const result = shape.safeParse(given);
  if (result.success) return result.data;
  throw validationProblem('invalid_parameter', result.error);
}

/** A parameter that was given twice stays a list, which the contract then refuses. */
function singleValues(queries: Partial<Record<string, string[]>>): object {
  return Object.fromEntries(
    Object.entries(queries).map(([name, all = []]) => [name, all.length > 1 ? all : all[0]]),
  );
}
