import { createRoute, z } from '@hono/zod-openapi';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { generateLevel } from '../../src/engine/labyrinth/generate/level.ts';
import { LEVELS, RULES_VERSION, SEC_PER_LEVEL } from '../../src/engine/labyrinth/levels.ts';
import {
  formatSchema,
  toSchemaObject,
  type SchemaDetails,
} from '../../src/engine/labyrinth/schema-object.ts';
import type { Schema } from '../../src/engine/labyrinth/schema.ts';
import { BONUS, BONUS_PERC, PENALTY } from '../../src/engine/labyrinth/score.ts';
import { normalizeSeed } from '../../src/engine/seed.ts';
import { LevelsBody, SchemaBody, SchemaParams, SchemaQuery } from '../contract/schemas.ts';
import { Problem } from '../problem.ts';
import { randomSecret } from '../rules/secrets.ts';
import { createRouter, json, problems, refusal } from './router.ts';

const CACHE_FOR_A_DAY = 'public, max-age=86400';
const PICKED_SEED_LENGTH = 12;
/** Without these, a script on another site that sends If-None-Match can't read the 304. */
const CORS_HEADERS = ['access-control-allow-origin', 'access-control-expose-headers'];

interface Format {
  summary: string;
  mediaType: string;
  shape: z.ZodType;
  write: (schema: Schema, details: SchemaDetails) => string;
}

const JSON_FORMAT: Format = {
  summary: "Get a level's schema as JSON",
  mediaType: 'application/json',
  shape: SchemaBody,
  write: (schema, details) => JSON.stringify(toSchemaObject(schema, details)),
};

const FORMATS = new Map<string, Format>([
  ['', JSON_FORMAT],
  ['.json', JSON_FORMAT],
  [
    '.txt',
    {
      summary: "Get a level's rows as text, with `+` for the solution",
      mediaType: 'text/plain; charset=utf-8',
      shape: z.string(),
      write: formatSchema,
    },
  ],
]);

export const schemaRoutes = createRouter();

schemaRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/health',
    operationId: 'getHealth',
    tags: ['Schemas'],
    summary: 'See that the Worker answers, without touching the database',
    responses: { 200: json(z.object({ ok: z.literal(true) }), 'It does.') },
  }),
  (c) => c.json({ ok: true as const }, 200),
);

schemaRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/levels',
    operationId: 'getLevels',
    tags: ['Schemas'],
    summary: 'Get the level table and the scoring constants',
    responses: { 200: json(LevelsBody, 'What every schema of each level meets.') },
  }),
  (c) => {
    const scoring = {
      secPerLevel: SEC_PER_LEVEL,
      bonus: BONUS,
      penalty: PENALTY,
      bonusPerc: BONUS_PERC,
    };
    return c.json({ rulesVersion: RULES_VERSION, levels: [...LEVELS], scoring }, 200);
  },
);

// The router can't tell `{level}` from `{level}.txt`, so one route serves all that are listed here.
for (const [extension, { summary, mediaType, shape }] of FORMATS) {
  schemaRoutes.openAPIRegistry.registerPath({
    method: 'get',
    path: `/schemas/{level}${extension}`,
    operationId: `getSchema${extension.slice(1).replace(/^./, (first) => first.toUpperCase())}`,
    tags: ['Schemas'],
    summary,
    request: { params: SchemaParams, query: SchemaQuery },
    responses: {
      200: {
        description:
          'With a seed it is cached for a day. Without, `Content-Location` gives its permanent URL.',
        content: { [mediaType]: { schema: shape } },
      },
      304: { description: '`If-None-Match` named the current ETag.' },
      ...problems('invalid_parameter'),
    },
  });
}

schemaRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/schemas/{file}',
    hide: true,
    middleware: etag({ retainedHeaders: [...RETAINED_304_HEADERS, ...CORS_HEADERS] }),
    request: { params: z.object({ file: z.string() }), query: SchemaQuery },
    responses: { 200: { description: 'The schema.' } },
  }),
  (c) => {
    const { level, format } = parseFileName(c.req.valid('param').file);
    const { seed: givenSeed, solution } = c.req.valid('query');
    const seed = normalizeSeed(givenSeed ?? randomSecret().slice(0, PICKED_SEED_LENGTH));
    if (givenSeed === undefined) {
      const permanent = new URL(c.req.url);
      permanent.search = `seed=${seed}${solution ? '&solution=true' : ''}`;
      c.header('Content-Location', permanent.href);
    } else {
      c.header('Cache-Control', CACHE_FOR_A_DAY);
    }
    const body = format.write(generateLevel(level, seed), { level, seed, solution });
    return c.body(body, 200, { 'Content-Type': format.mediaType });
  },
);

function parseFileName(file: string): { level: number; format: Format } {
  const extension = /\.[a-z]*$/i.exec(file)?.[0] ?? '';
  const format = FORMATS.get(extension.toLowerCase());
  if (!format) {
    const known = [...FORMATS.keys()].filter(Boolean).join(', ');
    throw new Problem('invalid_parameter', `The extension must be one of ${known}, or left out.`);
  }
  const params = SchemaParams.safeParse({ level: file.slice(0, file.length - extension.length) });
  if (!params.success) throw refusal('invalid_parameter', params.error);
  return { level: params.data.level, format };
}
