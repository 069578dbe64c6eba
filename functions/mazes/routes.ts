/** `/mazes/{tiling}`, in every format. */
import { createRoute, z } from '@hono/zod-openapi';
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import { formatNumber } from '#formats/words.ts';
import { FORMAT_NAMES, type FormatName } from '#formats/write/formats.ts';
import { answerWithFile, fileResponses, notModified } from '../http/files.ts';
import { operationSuffix, parseFileName, validate } from '../http/files.ts';
import { EXPENSIVE_PROBLEMS, withinBudget } from '../http/expensive.ts';
import { createRouter, problemResponses } from '../http/router.ts';
import { MazeBody, MazeParams, MazeQuery, UNREACHABLE_CODES } from './contract.ts';
import { makeMazeFile, mazeFileWork } from './service.ts';

const BODIES: Record<FormatName, { as: string; shape: z.ZodType }> = {
  txt: { as: 'tiles in text', shape: z.string() },
  json: { as: 'JSON', shape: MazeBody },
  csv: { as: 'tiles in CSV', shape: z.string() },
  svg: { as: 'an SVG picture', shape: z.string() },
  png: { as: 'a PNG picture', shape: z.string().openapi({ format: 'binary' }) },
  tmj: { as: "tiles in Tiled's JSON format", shape: z.looseObject({}) },
};

export const mazeRoutes = createRouter();

// The router can't tell `{tiling}` from `{tiling}.svg`, so one route serves all that are listed here.
for (const extension of [undefined, ...FORMAT_NAMES]) {
  const format = extension ?? 'json';
  mazeRoutes.openAPIRegistry.registerPath({
    method: 'get',
    path: `/mazes/{tiling}${extension ? `.${extension}` : ''}`,
    operationId: `getMaze${operationSuffix(extension)}`,
    tags: ['Mazes'],
    summary: `Get a maze of squares, hexagons, triangles or rings as ${BODIES[format].as}`,
    description: `It has at most ${formatNumber(MAZE_LIMITS.maxApiCells)} cells. Only a square maze with no weave can be had as tiles: \`.txt\`, \`.csv\` and \`.tmj\`.`,
    request: { params: MazeParams, query: MazeQuery },
    responses: {
      ...fileResponses(format, BODIES[format].shape),
      ...problemResponses('invalid_parameter', ...UNREACHABLE_CODES, ...EXPENSIVE_PROBLEMS),
    },
  });
}

mazeRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/mazes/{file}',
    hide: true,
    middleware: notModified,
    request: { params: z.object({ file: z.string() }), query: MazeQuery },
    responses: { 200: { description: 'The maze.' } },
  }),
  (c) => {
    const { name, format } = parseFileName(c.req.valid('param').file, FORMAT_NAMES);
    const { tiling } = validate(MazeParams, { tiling: name });
    const given = c.req.valid('query');
    return withinBudget(c, mazeFileWork(tiling, format, given), () => {
      const { body, query } = makeMazeFile(tiling, format, given);
      return answerWithFile(c, format, body, given.seed === undefined ? query : undefined);
    });
  },
);
