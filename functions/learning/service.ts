import { generateLearningMaze } from '#engine/learning/generate.ts';
import { learningOptionsToQuery } from '#engine/learning/options.ts';
import type { LearningKind } from '#engine/learning/topics/index.ts';
import type { FontSource } from '#formats/script-fonts.ts';
import { writeLearningMaze, type LearningFormat } from '#formats/write/learning-formats.ts';
import { problemOfOptions, type MazeFile } from '../mazes/service.ts';
import { pickSeed } from '../shared/secrets.ts';
import type { LearningQuery } from './contract.ts';

const WORK = { usual: 3000, large: 12_000, png: 150_000 };
const LARGE = { level: 12, side: 9, text: 200 };

export function learningFileWork(format: LearningFormat, given: LearningQuery): number {
  if (format === 'png') return WORK.png;
  const { level = 0, columns = 0, rows = 0, topic } = given;
  const isLarge =
    level > LARGE.level ||
    Math.max(columns, rows) > LARGE.side ||
    // A long list of words makes a large trail at any level.
    (topic === 'spelling' && 'words' in given) ||
    JSON.stringify(given).length > LARGE.text;
  return isLarge ? WORK.large : WORK.usual;
}

export async function makeLearningFile(
  kind: LearningKind,
  format: LearningFormat,
  given: LearningQuery,
  fonts: FontSource,
): Promise<MazeFile> {
  const { seed = pickSeed(), solution } = given;
  try {
    const learning = generateLearningMaze({ ...given, kind, seed });
    return {
      body: await writeLearningMaze(learning, format, { solution, fonts }),
      query: `${learningOptionsToQuery(learning.options)}${solution ? '&solution=true' : ''}`,
    };
  } catch (error) {
    throw problemOfOptions(error);
  }
}
