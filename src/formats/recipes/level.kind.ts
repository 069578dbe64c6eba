/** One of the ten levels: `?level=4&seed=abc`. */
import { levelPuzzle } from '#engine/play/attempt.ts';
import { normalizeSeed } from '#engine/seed.ts';
import { isLevel, LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { LinkError, within, type Make, type Recipe } from './kind.ts';

export const levelRecipe = (level: number, seed: string): Recipe =>
  `?${new URLSearchParams({ level: String(level), seed }).toString()}`;

export function levelIn(params: URLSearchParams): number {
  const level = params.get('level') ?? '1';
  if (/^\d+$/.test(level) && isLevel(Number(level))) return Number(level);
  throw new LinkError(`A level is a whole number from 1 to ${LEVEL_COUNT}.`);
}

export const make: Make = (params, order) => {
  const level = within(levelIn(params) + order.shift, 1, LEVEL_COUNT);
  const seed = normalizeSeed(params.get('seed') ?? order.seed);
  return { recipe: levelRecipe(level, seed), seed, puzzle: levelPuzzle(level, seed) };
};
