import { createRoute } from '@hono/zod-openapi';
import { OPTION_LIMITS } from '#engine/tiles/generate/options.ts';
import { messageIn, warningsIn } from '#formats/read/advice.ts';
import { SchemaError } from '#formats/read/error.ts';
import { parseSchema } from '#formats/read/read.ts';
import { toSolvedObject } from '#formats/read/solve.ts';
import {
  MAX_FILE_DOORS,
  MAX_FILE_KIB,
  MAX_FILE_PIXELS,
  MAX_FILE_TILES,
} from '../shared/vocabulary.ts';
import { SolvedBody, SolveQuery } from './solve-contract.ts';
import { Problem } from '../shared/problem.ts';
import { EXPENSIVE_PROBLEMS, withinBudget } from '../http/expensive.ts';
import { createRouter, jsonContent, problemResponses } from '../http/router.ts';

const CURL_ADVICE = ' It is all on one line: curl keeps line ends with --data-binary, not with -d.';

const LIMITS = {
  maxDoors: MAX_FILE_DOORS,
  maxTiles: MAX_FILE_TILES,
  maxPixels: MAX_FILE_PIXELS,
  maxLinkSide: OPTION_LIMITS.maxApiSide,
};

export const solveRoutes = createRouter();

solveRoutes.openapi(
  createRoute({
    method: 'post',
    path: '/solve',
    operationId: 'solveFile',
    tags: ['Schemas'],
    summary: 'Read a maze file and find its best route',
    request: {
      query: SolveQuery,
      body: {
        description: `The file itself, of any content type, or a form with one file. At most ${MAX_FILE_KIB} KiB, ${MAX_FILE_TILES} tiles and ${MAX_FILE_DOORS} doors. A picture must be a PNG of at most ${MAX_FILE_PIXELS} pixels.`,
        required: true,
        content: { '*/*': { schema: { type: 'string' }, example: '#####\n#S.D#\n#####\n' } },
      },
    },
    responses: {
      200: jsonContent(SolvedBody, 'The schema as it was read, with its solution.'),
      ...problemResponses(
        'invalid_parameter',
        'invalid_body',
        'body_too_large',
        'unreadable_file',
        'no_route',
        ...EXPENSIVE_PROBLEMS,
      ),
    },
  }),
  // A file's size says nothing of its work: it may be compressed, or a link to any maze.
  (c) =>
    withinBudget(c, Infinity, async () => {
      const { door: doors, ...options } = c.req.valid('query');
      const file = await fileOf(c.var.file, c.req.header('Content-Type'));
      try {
        const reading = parseSchema(file, { ...options, doors, ...LIMITS });
        const solved = toSolvedObject(reading);
        const warnings = warningsIn('query', solved.warnings);
        return c.json({ ...solved, warnings }, 200);
      } catch (error) {
        if (!(error instanceof SchemaError)) throw error;
        const { code: reason, line, column } = error;
        const message = messageIn('query', error);
        const isForm = c.req.header('Content-Type') === 'application/x-www-form-urlencoded';
        const lostLines = isForm && /^[^\0\r\n{[<:]+$/.test(new TextDecoder().decode(file));
        const code = reason === 'no_route' ? reason : 'unreadable_file';
        throw new Problem(code, message + (lostLines ? CURL_ADVICE : ''), { reason, line, column });
      }
    }),
);

/** The body, or the file in it if `curl -F` or a browser's form has wrapped one. */
async function fileOf(body: ArrayBuffer, type = ''): Promise<Uint8Array> {
  if (!/^multipart\/form-data;/i.test(type)) return new Uint8Array(body);
  const form = new Response(body, { headers: { 'Content-Type': type } }).formData();
  const values = [...((await form.catch(() => undefined))?.values() ?? [])];
  const files = values.length > 1 ? values.filter((value) => typeof value !== 'string') : values;
  if (files.length === 1) return new Blob(files).bytes();
  throw new Problem('invalid_body', 'A form must be well formed, and hold exactly one file.');
}
