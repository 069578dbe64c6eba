/** The one place where a kind of set is chosen. A new kind is a `PrintableSet` and a line here. */
import { decodeMask } from '#engine/cells/masks/bitmap.ts';
import type { FontSource } from '#formats/script-fonts.ts';
import type { PrintableSet } from '../printable.ts';
import { cellSet } from './cell-set.ts';
import { linkSet } from './link-set.ts';
import { levelAt } from './mazes.ts';
import { nameSet } from './name-set.ts';
import type { SetPlan } from './options.ts';
import { printableMaze, printableSchema } from './printables.ts';
import { schemaSet } from './schema-set.ts';

/** Where mazes have a size and no level: the most corridors a side for a small answer. */
const MOST_SMALL_SIDE = 30;

export function setOf(plan: SetPlan, fonts: FontSource): PrintableSet {
  const { count, seed, given, custom, cells, links } = plan;
  if (links) return linkSet(plan, links);
  const sides = custom
    ? [(custom.width - 1) / 2, (custom.height - 1) / 2]
    : [cells?.columns ?? 0, cells?.rows ?? 0, 2 * (cells?.rings ?? 0)];
  const finenessAt = (index: number): number =>
    Math.max(...sides) > MOST_SMALL_SIDE ? Infinity : levelAt(plan, index);
  const set = { count, seed, finenessAt };

  if (given) {
    const puzzle =
      'maze' in given ? printableMaze(given.maze) : printableSchema(given.schema, given.link);
    return { count, finenessAt, puzzles: () => [puzzle].values() };
  }
  if (!cells) return { ...set, puzzles: () => schemaSet(plan) };
  if (cells.names) return { ...set, ...nameSet(plan, cells, cells.names, fonts) };
  const typical = cells.mask ? decodeMask(cells.mask) : undefined;
  return { ...set, typical, puzzles: (room) => cellSet(plan, cells, room) };
}
