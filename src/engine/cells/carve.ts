import { Random } from '../random.ts';
import { Carving, type CarvingWatcher, type Open } from './algorithms/carving.ts';
import { MAZE_ALGORITHM_TABLE } from './algorithms/index.ts';
import { placeEnds, type Openings } from './ends.ts';
import { passageGraph, sideTowards } from '../play/graph.ts';
import type { Layout } from './layout.ts';
import { openDeadEnds } from './loops.ts';
import type { Maze } from './maze.ts';
import type { MazeOptions } from './options.ts';
import { contract, weaveCells } from './weave.ts';

/**
 * One maze in a layout. A level tries several, and each `attempt` has its own random numbers.
 * A watcher is for a maze with no weave, where the algorithm works on the layout's own cells.
 */
export function carve(
  layout: Layout,
  openings: Openings,
  options: MazeOptions,
  attempt = 0,
  watcher?: CarvingWatcher,
): Maze {
  const { algorithm, weave, loops, seed } = options;
  const random = new Random(`maze ${attempt} ${algorithm} ${seed}`);
  const woven = weave > 0 ? weaveCells(layout, weave, random) : undefined;
  const cells = woven?.cells ?? layout;

  const isOpen = new Uint8Array(cells.across.length);
  const open: Open = (cell, side) => {
    isOpen[side] = 1;
    isOpen[sideTowards(cells, cells.across[side], cell)] = 1;
    watcher?.open(cell, side);
  };
  const rest = woven ? contract(woven, open) : { graph: cells, open };
  MAZE_ALGORITHM_TABLE[algorithm](new Carving(rest.graph, random, rest.open, watcher));
  if (loops > 0) openDeadEnds(cells, isOpen, open, loops, random);

  const passages = passageGraph(cells, isOpen);
  const ends = placeEnds(passages, openings, options, random);
  return { ...layout, ...cells, options, open: isOpen, passages, ...ends };
}
