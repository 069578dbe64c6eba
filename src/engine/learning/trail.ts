/** Fills a grid so that the items that fit make one route, with perhaps a few dead ends. */
import type { Cells } from '../play/graph.ts';
import type { Random } from '../random.ts';
import { between, dealer, pick, range, shuffled } from './chance.ts';
import type { Neighbours } from './route.ts';
import { rudeWordsIn } from './rude-words.ts';
import type { Sequence, Sorting } from './topic.ts';

export interface Grid {
  readonly cells: Cells;
  readonly neighbours: Neighbours;
  readonly route: readonly number[];
}

export interface Filling {
  readonly labels: readonly string[];
  /** On a trail that is a sequence, what asks for the next item at each cell. Empty where none does. */
  readonly questions?: readonly string[];
  /** Each right step, from a cell to the next. */
  readonly steps: readonly (readonly [from: number, to: number])[];
}

const LONGEST_DEAD_END = 3;
const MAX_ROUNDS = 60;
const BLANK = '·';

/** Each begins with the cell of the route that it leaves, and touches no other that fits. */
function deadEndsOf({ neighbours, route }: Grid, level: number, random: Random): number[][] {
  const wanted = Math.floor((level - 7) / 3);
  const taken = new Set(route);
  const deadEnds: number[][] = [];
  // None leaves so late that it could hold a sequence's last item.
  for (const fork of shuffled(route.slice(0, -1 - LONGEST_DEAD_END), random)) {
    if (deadEnds.length >= wanted) break;
    const cells = [fork];
    for (let left = between(1, LONGEST_DEAD_END, random); left > 0; left--) {
      const tip = cells[cells.length - 1];
      const free = neighbours[tip].filter(
        (next) =>
          !taken.has(next) && neighbours[next].every((other) => other === tip || !taken.has(other)),
      );
      if (free.length === 0) break;
      cells.push(pick(free, random));
      taken.add(cells[cells.length - 1]);
    }
    if (cells.length > 1) deadEnds.push(cells);
  }
  return deadEnds;
}

export function stepsAlong(lines: readonly (readonly number[])[]): [number, number][] {
  return lines.flatMap((line) => line.slice(1).map((to, at): [number, number] => [line[at], to]));
}

export function fillSorting(grid: Grid, content: Sorting, level: number, random: Random): Filling {
  const lines = [grid.route, ...deadEndsOf(grid, level, random)];
  const labels = new Array<string>(grid.cells.count).fill('');
  const [fit, miss] = [dealer(content.fits, random), dealer(content.misses, random)];
  for (const cell of lines.flat()) labels[cell] ||= fit();
  return { labels: labels.map((label) => label || miss()), steps: stepsAlong(lines) };
}

export function fillSequence(
  grid: Grid,
  { nearMiss, questionFor }: Sequence,
  items: readonly string[],
  level: number,
  random: Random,
): Filling {
  const { cells, neighbours, route } = grid;
  const all = range(0, cells.count - 1);
  const touching = /\p{L}/u.test(items.join('')) ? touchingCells(cells) : all.map(() => []);
  const nearest = nearestOnRoute(grid);
  const indexes = new Map(route.map((cell, index) => [cell, index]));
  const labels = all.map((cell) => items[route.indexOf(cell)] ?? BLANK);

  // A dead end that spells a rude word with the route is left out, since no filler could mend it.
  const lines = [route];
  for (const line of deadEndsOf(grid, level, random)) {
    const [fork, own] = [route.indexOf(line[0]), line.slice(1)];
    own.forEach((cell, nth) => (labels[cell] = items[fork + nth + 1]));
    if (
      rudeWordsIn(labels, touching)
        .flat()
        .some((cell) => own.includes(cell))
    ) {
      for (const cell of own) labels[cell] = BLANK;
    } else {
      own.forEach((cell, nth) => indexes.set(cell, fork + nth + 1));
      lines.push(line);
    }
  }

  function filler(cell: number): string {
    const awaited = neighbours[cell].map((other) =>
      items.at((indexes.get(other) ?? Infinity) + 1)?.toLowerCase(),
    );
    for (;;) {
      const item = nearMiss(items, Math.min(nearest[cell] + 1, items.length - 1), random);
      if (!awaited.includes(item.toLowerCase())) return item;
    }
  }
  const isFiller = (cell: number): boolean => !indexes.has(cell);
  // The letters of a rude word would keep spelling it, so in the end blanks are used.
  for (let round = 0, open = all.filter(isFiller); open.length > 0; round++) {
    for (const cell of open) labels[cell] = round < MAX_ROUNDS ? filler(cell) : BLANK;
    open = [...new Set(rudeWordsIn(labels, touching).flat())].filter(isFiller);
  }
  const questions = all.map((cell) => {
    const next = route.indexOf(cell) + 1;
    if (next === 0 || next === items.length) return '';
    return questionFor?.(next) ?? [...items.slice(Math.max(0, next - 3), next), '…'].join(', ');
  });
  return { labels, questions, steps: stepsAlong(lines) };
}

/** For each cell, how far along the route its nearest part is. */
function nearestOnRoute({ neighbours, route }: Grid): number[] {
  const nearest = new Map(route.map((cell, index) => [cell, index]));
  // A map's loop goes on to what is added during it, which makes this a breadth-first search.
  for (const [cell, index] of nearest) {
    for (const next of neighbours[cell]) if (!nearest.has(next)) nearest.set(next, index);
  }
  return neighbours.map((_, cell) => nearest.get(cell) ?? 0);
}

/** The eye reads across a square's corners too. */
function touchingCells({ count, x, y }: Cells): Neighbours {
  const all = range(0, count - 1);
  const isNear = (one: number, other: number): boolean =>
    Math.abs(x[one] - x[other]) < 1.1 && Math.abs(y[one] - y[other]) < 1.1;
  return all.map((cell) => all.filter((other) => other !== cell && isNear(cell, other)));
}
