/** A drawn or opened schema, whole in the link: `#schema=1.…`. */
import { marksOf } from '#engine/tiles/marks.ts';
import { schemaPuzzle } from '#engine/tiles/puzzle.ts';
import { decodeGrid } from '../grid-code.ts';
import { READ_LIMITS } from '../read/limits.ts';
import { formatNumber } from '../words.ts';
import { LinkError, type Make } from './kind.ts';

export const make: Make = (params, { limits: { maxSide } }) => {
  const code = params.get('schema') ?? '';
  const grid = decodeGrid(code);
  if (Math.max(grid.width, grid.height) > maxSide)
    throw new LinkError(`Its maze is larger than ${formatNumber(maxSide)} tiles a side.`);
  const { starts, doors } = marksOf(grid);
  if (starts.length !== 1) throw new LinkError('Its maze must have exactly one start.');
  if (doors.length > READ_LIMITS.maxDoors) throw new LinkError('Its maze has too many doors.');

  const puzzle = schemaPuzzle({ ...grid, start: starts[0], doors });
  // A link in a sentence often takes the punctuation after it along.
  return { recipe: `#schema=${code.replace(/[^\w-]+$/, '')}`, puzzle };
};
