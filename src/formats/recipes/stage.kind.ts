/** A stage of the Expedition: `?world=vault&stage=2`. */
import { mazePuzzle } from '#engine/cells/puzzle.ts';
import { generateStage } from '#engine/stages/generate.ts';
import { WORLDS, type World } from '#engine/stages/worlds.ts';
import { formatList } from '../words.ts';
import { LinkError, type Make, type Recipe } from './kind.ts';

export interface StageName {
  readonly world: World;
  readonly number: number;
}

export const stageRecipe = ({ world, number }: StageName): Recipe =>
  `?world=${world}&stage=${number}`;

export function stageIn(params: URLSearchParams): StageName {
  const world = WORLDS.find((world) => world === params.get('world')?.toLowerCase());
  if (!world) throw new LinkError(`Its world must be ${formatList(WORLDS, 'or')}.`);
  const number = params.get('stage') ?? '1';
  if (!/^[1-9]\d{0,8}$/.test(number))
    throw new LinkError('Its stage must be a whole number from 1 to 999,999,999.');
  return { world, number: Number(number) };
}

export const make: Make = (params, { shift }) => {
  const { world, number } = stageIn(params);
  const stage = generateStage(world, Math.max(1, number + shift));
  return { recipe: stageRecipe(stage), puzzle: mazePuzzle(stage.maze, stage) };
};
