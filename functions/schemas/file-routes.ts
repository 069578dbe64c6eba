/** `/schemas/{level}` and `/schemas/custom`, in every format. */
import { createRoute, z } from '@hono/zod-openapi';
import { FORMAT_NAMES, FORMATS, type FormatName } from '#formats/write/formats.ts';
import {
  CustomQuery,
  SchemaBody,
  SchemaParams,
  SchemaQuery,
  UNMET_OPTION_CODES,
} from './contract.ts';
import { customFileWork, makeCustom, makeLevel, type GeneratedSchema } from './service.ts';
import { EXPENSIVE_PROBLEMS, withinBudget } from '../http/expensive.ts';
import { answerWithFile, fileResponses, notModified } from '../http/files.ts';
import { operationSuffix, parseFileName, validate } from '../http/files.ts';
import { createRouter, problemResponses } from '../http/router.ts';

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
    schemaFileRoutes.openAPIRegistry.registerPath({
      method: 'get',
      path: `/schemas/${isCustom ? 'custom' : '{level}'}${extension ? `.${extension}` : ''}`,
      operationId: `get${isCustom ? 'Custom' : ''}Schema${operationSuffix(extension)}`,
      tags: ['Schemas'],
      summary: `Get ${isCustom ? 'a schema made to order' : "a level's schema"} as ${BODIES[name].as}`,
      request: isCustom ? { query: CustomQuery } : { params: SchemaParams, query: SchemaQuery },
      responses: {
        ...fileResponses(name, BODIES[name].shape),
        ...problemResponses(
          'invalid_parameter',
          ...(isCustom ? [...UNMET_OPTION_CODES, ...EXPENSIVE_PROBLEMS] : []),
        ),
      },
    });
  }
}

schemaFileRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/schemas/{file}',
    hide: true,
    middleware: notModified,
    request: { params: z.object({ file: z.string() }), query: SchemaQuery },
    responses: { 200: { description: 'The schema.' } },
  }),
  (c) => {
    const { name, format } = parseFileName(c.req.valid('param').file, FORMAT_NAMES);
    const { seed: givenSeed, solution, effort } = c.req.valid('query');
    const answerWith = ({ schema, seed, level, query }: GeneratedSchema): Promise<Response> => {
      const body = FORMATS[format].write(schema, { level, seed, solution, effort });
      const permanent = `${query}${solution ? '&solution=true' : ''}${effort ? '&effort=true' : ''}`;
      return answerWithFile(c, format, body, givenSeed === undefined ? permanent : undefined);
    };
    if (name !== 'custom')
      return answerWith(makeLevel(validate(SchemaParams, { level: name }).level, givenSeed));
    const given = validate(CustomQuery, singleValues(c.req.queries()));
    return withinBudget(c, customFileWork(format, given), () => answerWith(makeCustom(given)));
  },
);

/** A parameter that was given twice stays a list, which the contract then refuses. */
function singleValues(queries: Partial<Record<string, string[]>>): object {
  return Object.fromEntries(
    Object.entries(queries).map(([name, all = []]) => [name, all.length > 1 ? all : all[0]]),
  );
}
