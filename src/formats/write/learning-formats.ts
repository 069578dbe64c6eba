/** The files that a learning maze can be written as. */
import { drawLearningMaze } from '#engine/learning/draw.ts';
import type { LearningMaze } from '#engine/learning/generate.ts';
import { formatLearningSvg, toLearningObject } from '#engine/learning/write.ts';
import type { FontSource } from '../script-fonts.ts';

export const LEARNING_FORMATS = ['json', 'svg', 'png'] as const;
export type LearningFormat = (typeof LEARNING_FORMATS)[number];

export async function writeLearningMaze(
  learning: LearningMaze,
  format: LearningFormat,
  { solution, fonts }: { solution?: boolean; fonts: FontSource },
): Promise<string | Uint8Array<ArrayBuffer>> {
  if (format === 'json') return `${JSON.stringify(toLearningObject(learning, { solution }))}\n`;
  if (format === 'svg') return formatLearningSvg(learning, { solution });
  const { toLetteredPng } = await import('./lettered-png.ts');
  return toLetteredPng(drawLearningMaze(learning, { solution }), fonts);
}
