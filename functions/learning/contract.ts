import { z } from '@hono/zod-openapi';
import { LEARNING_TOPICS, SETTING_NAMES } from '#engine/learning/list.ts';
import { LEARNING_LEVELS, LEARNING_SIDES, LEARNING_TILINGS } from '#engine/learning/options.ts';
import { LEARNING_KINDS } from '#engine/learning/topics/index.ts';
import { AnswerBody, MazeBody } from '../mazes/contract.ts';
import { engineOption, oneOf, SeedText, switchText, wholeNumberText } from '../shared/contract.ts';

export const LearningBody = z
  .object({
    ...MazeBody.shape,
    kind: z.enum(LEARNING_KINDS),
    topic: z.string(),
    title: z.string(),
    instruction: z.string().describe('What the pupil is to do.'),
    passages: MazeBody.shape.passages.describe(
      'Every pair of neighbours, since no wall shows the way.',
    ),
    bestSteps: z.int().describe('The steps of the one right route.'),
    labels: z.array(z.string()).describe("A text for each cell. A quiz's door has `★`."),
    answers: z.array(AnswerBody).optional().describe('In a quiz, the answer on each way out.'),
  })
  .openapi('LearningMaze');

export const TopicsBody = z
  .object({
    topics: z
      .array(
        z.object({
          kind: z.enum(LEARNING_KINDS),
          topic: z.string(),
          name: z.string(),
          ages: z.array(z.int()).readonly().describe('The youngest and the oldest whom it suits.'),
          options: z.record(
            z.string(),
            z.object({
              type: z.enum(['number', 'numbers', 'choice', 'text']),
              label: z.string(),
              least: z.int().optional(),
              most: z.int().optional(),
              choices: z.array(z.string()).readonly().optional(),
              default: z.union([z.int(), z.string()]).optional(),
              example: z.string().optional().describe('On a text that must be given.'),
            }),
          ),
        }),
      )
      .readonly(),
  })
  .openapi('LearningTopics');

export const LearningParams = z.object({ kind: oneOf(LEARNING_KINDS) });

const Once = z.string({ error: 'must be given once' });
const { least, most } = LEARNING_SIDES;

function usersOf(name: string): string {
  const entries = LEARNING_TOPICS.filter(({ options }) => name in options);
  return `For ${[...new Set(entries.map(({ topic }) => topic))].join(', ')}. See \`GET /learning\`.`;
}

export const LearningQuery = z.object({
  topic: engineOption(Once, 'One of those that `GET /learning` lists for the kind.'),
  // What they allow depends on the topic, so the engine checks them.
  ...Object.fromEntries(SETTING_NAMES.map((name) => [name, engineOption(Once, usersOf(name))])),
  tiling: engineOption(oneOf(LEARNING_TILINGS), 'The shape of the cells.', 'square'),
  level: engineOption(
    wholeNumberText(1, LEARNING_LEVELS.most),
    'It picks the size, and from 10 gives a trail dead ends.',
    LEARNING_LEVELS.usual,
  ),
  columns: engineOption(wholeNumberText(least, most.trail), `At most ${most.quiz} in a quiz.`),
  rows: engineOption(wholeNumberText(least, most.trail), 'As for columns.'),
  seed: SeedText,
  solution: switchText('Whether to include the right route.'),
});
export type LearningQuery = z.infer<typeof LearningQuery>;
