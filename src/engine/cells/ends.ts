/** Where a maze begins and where it ends. */
import { OptionError } from '../option-error.ts';
import type { Random } from '../random.ts';
import { greatest, stepsFrom, type Graph } from '../play/graph.ts';
import type { Layout } from './layout.ts';
import type { Gap, Maze } from './maze.ts';
import type { MazeOptions } from './options.ts';
import { possibleGaps } from './rim.ts';
import { TILING_TABLE } from './tilings/index.ts';

/** A mask is entered at the top left and left at the bottom right, as a word is read. */
const READING_SLANT = 2;
/** How much less far out than the farthest a gap may be, and still count as at the top or bottom. */
const LEEWAY = 0.4;

const CENTRE = 0;

/** What a layout offers, whatever is carved in it. */
export interface Openings {
  /** One for each cell of the rim, clockwise. */
  readonly rim: readonly Gap[];
  readonly top: readonly Gap[];
  /** None when the way leads to the centre. */
  readonly bottom: readonly Gap[];
  readonly middle: number;
}

export function openingsOf(layout: Layout, { tiling, mask }: MazeOptions): Openings {
  const { lattice, isRound } = TILING_TABLE[tiling];
  const gaps = possibleGaps(layout, lattice(layout.size));
  const slant = mask ? READING_SLANT : 0;
  function outermost(choice: Gap[], down: 1 | -1): Gap[] {
    const facing = choice.filter((gap) => gap.facing.y * down > 0.2);
    // A step beyond the gap, so that one which faces straight out is ahead of one that slants.
    const reach = (gap: Gap): number => down * (gap.y + gap.facing.y + slant * gap.x);
    const able = facing.length > 0 ? facing : choice;
    const most = reach(greatest(able, reach));
    return able.filter((gap) => reach(gap) >= most - LEEWAY);
  }
  const top = outermost(gaps, -1);
  const rest = gaps.filter(({ cell }) => top.every((gap) => gap.cell !== cell));
  const isDisc = isRound && !mask && !layout.outline;
  return {
    rim: [...new Map(gaps.map((gap) => [gap.cell, gap])).values()],
    top,
    bottom: isDisc ? [] : outermost(rest, 1),
    middle: middleCell(layout, gaps),
  };
}

function middleCell({ count, x, y }: Layout, gaps: readonly Gap[]): number {
  const middleX = gaps.reduce((sum, gap) => sum + gap.x, 0) / gaps.length;
  const middleY = gaps.reduce((sum, gap) => sum + gap.y, 0) / gaps.length;
  const offset = (cell: number): number =>
    Math.abs(x[cell] - middleX) + Math.abs(y[cell] - middleY);
  let nearest = 0;
  for (let cell = 1; cell < count; cell++) if (offset(cell) < offset(nearest)) nearest = cell;
  return nearest;
}

/** Every cell of the rim but the start can be a door, and so can the centre of rings. */
export function mostDoors({ rim, bottom, middle }: Openings, { ends }: MazeOptions): number {
  if (ends === 'inside') return rim.filter(({ cell }) => cell !== middle).length;
  return bottom.length > 0 ? rim.length - 1 : rim.length;
}

type Ends = Pick<Maze, 'start' | 'doors' | 'entrance' | 'exits' | 'bestSteps'>;

/** Of the places that would do, it takes those that make the route long. */
export function placeEnds(
  passages: Graph,
  openings: Openings,
  options: MazeOptions,
  random: Random,
): Ends {
  const most = mostDoors(openings, options);
  if (options.doors > most) {
    const message = `This maze has room for at most ${most} doors, not ${options.doors}.`;
    throw new OptionError('too_many_doors', 'doors', message, most);
  }
  const { rim, top, bottom, middle } = openings;
  const doors: number[] = [];
  const exits: Gap[] = [];
  let entrance: Gap | undefined;
  if (options.ends === 'through') {
    if (bottom.length > 0) exits.push(bottom[random.below(bottom.length)]);
    doors.push(exits.at(0)?.cell ?? CENTRE);
    const stepsToDoor = stepsFrom(passages, doors[0]);
    entrance = greatest(top, ({ cell }) => stepsToDoor[cell]);
  }
  const start = entrance?.cell ?? middle;
  const steps = stepsFrom(passages, start);

  // Each further door has a stretch of the rim to itself, so that they are spread out.
  const first = Math.max(
    0,
    rim.findIndex(({ cell }) => cell === doors.at(0)),
  );
  const fromDoor = [...rim.slice(first), ...rim.slice(0, first)];
  const free = fromDoor.filter(({ cell }) => cell !== start && !doors.includes(cell));
  const wanted = options.doors - doors.length;
  const edge = (index: number): number => Math.floor((index * free.length) / wanted);
  for (let index = 0; index < wanted; index++) {
    const stretch = free.slice(edge(index), edge(index + 1));
    const spare = Math.floor(stretch.length / 4);
    const exit = greatest(stretch.slice(spare, stretch.length - spare), ({ cell }) => steps[cell]);
    exits.push(exit);
    doors.push(exit.cell);
  }
  const bestSteps = Math.min(...doors.map((door) => steps[door]));
  // In the order of the cells, which gives no door away.
  doors.sort((one, other) => one - other);
  exits.sort((one, other) => one.cell - other.cell);
  return { start, doors, entrance, exits, bestSteps };
}
