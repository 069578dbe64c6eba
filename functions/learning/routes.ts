/** `/learning`, and `/learning/{kind}` in every format. */
import { createRoute, z } from '@hono/zod-openapi';
import { LEARNING_TOPICS } from '#engine/learning/list.ts';
import type { FontSource } from '#formats/script-fonts.ts';
import { LEARNING_FORMATS } from '#formats/write/learning-formats.ts';
import { EXPENSIVE_PROBLEMS, withinBudget } from '../http/expensive.ts';
import { answerWithFile, fileResponses, notModified } from '../http/files.ts';
import { operationSuffix, parseFileName, validate } from '../http/files.ts';
import { createRouter, jsonContent, problemResponses } from '../http/router.ts';
import { LearningBody, LearningParams, LearningQuery, TopicsBody } from './contract.ts';
import { learningFileWork, makeLearningFile } from './service.ts';

const BODIES = {
  json: { as: 'JSON', shape: LearningBody },
  svg: { as: 'an SVG picture', shape: z.string() },
  png: { as: 'a PNG picture', shape: z.string().openapi({ format: 'binary' }) },
};

export const learningRoutes = createRouter();

learningRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/learning',
    operationId: 'listLearningTopics',
    tags: ['Learning'],
    summary: 'List the topics of learning mazes, with their options',
    responses: { 200: jsonContent(TopicsBody, 'Every topic.') },
  }),
  (c) => c.json({ topics: LEARNING_TOPICS }, 200),
);

// The router can't tell `{kind}` from `{kind}.svg`, so one route serves all that are listed here.
for (const extension of [undefined, ...LEARNING_FORMATS]) {
  const format = extension ?? 'json';
  learningRoutes.openAPIRegistry.registerPath({
    method: 'get',
    path: `/learning/{kind}${extension ? `.${extension}` : ''}`,
    operationId: `getLearningMaze${operationSuffix(extension)}`,
    tags: ['Learning'],
    summary: `Get a trail or a quiz as ${BODIES[format].as}`,
    description:
      'On a trail, step only on the items that fit. In a quiz, follow the right answers.',
    request: { params: LearningParams, query: LearningQuery },
    responses: {
      ...fileResponses(format, BODIES[format].shape),
      ...problemResponses(
        'invalid_parameter',
        'size_too_small',
        'level_out_of_reach',
        ...EXPENSIVE_PROBLEMS,
      ),
    },
  });
}

/** The site's own fonts, for the scripts that the built-in one lacks. */
function fontsOf(assets: Fetcher, url: string): FontSource {
  return {
    async read(path) {
      const response = await assets.fetch(new URL(`/fonts/${path}`, url));
      if (!response.ok) throw new Error(`${path} was answered with ${response.status}.`);
      return new Uint8Array(await response.arrayBuffer());
    },
  };
}

learningRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/learning/{file}',
    hide: true,
    middleware: notModified,
    request: { params: z.object({ file: z.string() }), query: LearningQuery },
    responses: { 200: { description: 'The maze.' } },
  }),
  (c) => {
    const { name, format } = parseFileName(c.req.valid('param').file, LEARNING_FORMATS);
    const { kind } = validate(LearningParams, { kind: name });
    const given = c.req.valid('query');
    return withinBudget(c, learningFileWork(format, given), async () => {
      const fonts = fontsOf(c.env.ASSETS, c.req.url);
      const { body, query } = await makeLearningFile(kind, format, given, fonts);
      return answerWithFile(c, format, body, given.seed === undefined ? query : undefined);
    });
  },
);
