/** `/schemas/{level}` and `/schemas/custom`, in every format. */
import { createRoute, z } from '@hono/zod-openapi';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { sha1 } from 'hono/utils/crypto';
import { generateSchema } from '../../src/engine/labyrinth/generate/custom.ts';
import { generateLevel } from '../../src/engine/labyrinth/generate/level.ts';
import { OptionError } from '../../src/engine/labyrinth/generate/option-error.ts';
import { optionsToQuery } from '../../src/engine/labyrinth/generate/query.ts';
import type { Schema } from '../../src/engine/labyrinth/schema.ts';
import { normalizeSeed } from '../../src/engine/seed.ts';
import {
  FORMAT_NAMES,
  FORMATS,
  type Format,
  type FormatName,
} from '../../src/formats/write/formats.ts';
import { CustomQuery, SchemaBody, SchemaParams, SchemaQuery } from '../contract/schemas.ts';
import { Problem } from '../problem.ts';
import { randomSecret } from '../rules/secrets.ts';
import { createRouter, problems, refusal } from './router.ts';

const CACHE_FOR_A_DAY = 'public, max-age=86400';
const PICKED_SEED_LENGTH = 12;
/** Without these, a script on another site that sends If-None-Match can't read the 304. */
const CORS_HEADERS = ['access-control-allow-origin', 'access-control-expose-headers'];
const WISHES = ['shape_not_followed', 'too_many_doors', 'route_too_long'] as const;

const BODIES: Record<FormatName, { as: string; shape: z.ZodType }> = {
  txt: { as: 'text, with `+` for the solution', shape: z.string() },
  json: { as: 'JSON', shape: SchemaBody },
  csv: { as: 'CSV: 0 floor, 1 wall, 2 start, 3 door, 4 the solution', shape: z.string() },
  svg: { as: 'an SVG picture', shape: z.string() },
  png: { as: 'a PNG picture', shape: z.string().openapi({ format: 'binary' }) },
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
            'With a seed it is cached for a day. Without, `Content-Location` gives its permanent URL.',
          content: { [FORMATS[name].mediaType]: { schema: BODIES[name].shape } },
        },
        304: { description: '`If-None-Match` named the current ETag.' },
        ...problems('invalid_parameter', ...(isCustom ? WISHES : [])),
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
    const seed = normalizeSeed(givenSeed ?? randomSecret().slice(0, PICKED_SEED_LENGTH));
    const { schema, level, query } =
      name === 'custom' ? makeCustom(c.req.queries(), seed) : makeLevel(name, seed);
    if (givenSeed === undefined) {
      const permanent = new URL(c.req.url);
      permanent.search = `${query}${solution ? '&solution=true' : ''}`;
      c.header('Content-Location', permanent.href);
    } else {
      c.header('Cache-Control', CACHE_FOR_A_DAY);
    }
    const body = format.write(schema, { level, seed, solution });
    // Left to itself, the middleware would copy the answer's stream and hash it piece by piece.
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

interface Made {
  schema: Schema;
  level?: number;
  /** The query that gives this schema again. */
  query: string;
}

function makeLevel(name: string, seed: string): Made {
  const params = SchemaParams.safeParse({ level: name });
  if (!params.success) throw refusal('invalid_parameter', params.error);
  const { level } = params.data;
  return { schema: generateLevel(level, seed), level, query: `seed=${seed}` };
}

function makeCustom(queries: Partial<Record<string, string[]>>, seed: string): Made {
  const given = Object.entries(queries).map(([name, all = []]) => [
    name,
    all.length > 1 ? all : all[0],
  ]);
  const query = CustomQuery.safeParse(Object.fromEntries(given));
  if (!query.success) throw refusal('invalid_parameter', query.error);
  const options = { ...query.data, seed };
  try {
    return { schema: generateSchema(options), query: optionsToQuery(options) };
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const code = WISHES.find((wish) => wish === error.code) ?? 'invalid_parameter';
    const dependsOnPickedSeed = code === 'route_too_long' && query.data.seed === undefined;
    const detail = dependsOnPickedSeed ? `${error.message} The seed was ${seed}.` : error.message;
    throw new Problem(code, detail, { most: error.most });
  }
}
