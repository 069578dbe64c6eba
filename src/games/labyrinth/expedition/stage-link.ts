import { EXPEDITION_PATH } from '#client/addresses.ts';
import { MAP_STAGES, WORLD_NAMES, WORLDS, type World } from '#engine/stages/worlds.ts';
import { InputError } from '#engine/typed-text.ts';
import { formatList } from '#formats/words.ts';

export interface StageName {
  readonly world: World;
  readonly number: number;
}

export const stageLink = ({ world, number }: StageName): string =>
  `${EXPEDITION_PATH}stage/?world=${world}&stage=${number}`;

/** "Hive 3". */
export const titleOf = ({ world, number }: StageName): string => `${WORLD_NAMES[world]} ${number}`;

/** Throws an `InputError` if the query names no stage. */
export function stageOfLink(search: string): StageName {
  const query = new URLSearchParams(search);
  const world = WORLDS.find((world) => world === query.get('world')?.toLowerCase());
  if (!world) throw new InputError(`Its world must be ${formatList(WORLDS, 'or')}.`);
  const number = query.get('stage') ?? '1';
  if (!/^[1-9]\d{0,8}$/.test(number))
    throw new InputError('Its stage must be a whole number from 1 to 999,999,999.');
  return { world, number: Number(number) };
}

/** The map leads from a world's last stage to the next world. There is none after the last of all. */
export function stageAfter({ world, number }: StageName): StageName | undefined {
  if (number !== MAP_STAGES) return { world, number: number + 1 };
  const next = WORLDS.at(WORLDS.indexOf(world) + 1);
  return next && { world: next, number: 1 };
}
