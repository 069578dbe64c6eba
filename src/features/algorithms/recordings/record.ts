import { mazeLink } from '#client/addresses.ts';
import { carve } from '#engine/cells/carve.ts';
import { openingsOf } from '#engine/cells/ends.ts';
import { Planner } from '#engine/cells/layout.ts';
import { checkMazeOptions, MAZE_LIMITS, type MazeOptions } from '#engine/cells/options.ts';
import { mazeOptionsToQuery } from '#engine/cells/query.ts';
import { TILING_TABLE } from '#engine/cells/tilings/index.ts';
import { carvesAnyTiling, type MazeChoice } from '../settings.ts';
import { Recorder, type CarvingRecording } from './carving.ts';
import { recordSchema } from './record-schema.ts';

export function recordCarving(choice: MazeChoice): CarvingRecording {
  const { tiling, algorithm, size, loops, ends, seed } = choice;
  if (!carvesAnyTiling(algorithm)) return recordSchema({ algorithm, loops, seed }, size);
  const { isRound, sizeFor } = TILING_TABLE[tiling];
  const measures = isRound ? { rings: Math.floor(size / 2) } : sizeFor(size, size);
  return recordMaze({ tiling, ...measures, algorithm, loops, ends, seed });
}

/** The making of the maze that `generateMaze` gives. */
function recordMaze(given: Partial<Omit<MazeOptions, 'level' | 'weave'>>): CarvingRecording {
  const options = checkMazeOptions(given);
  const layout = new Planner(options, MAZE_LIMITS.maxBrowserCells).asAsked();
  const recorder = new Recorder();
  const { changes, frames } = recorder;
  const maze = carve(layout, openingsOf(layout, options), options, 0, {
    step: (cell, waiting) => recorder.step(cell, waiting),
    open(cell, side) {
      // A perfect maze has one passage fewer than it has cells.
      if (changes.length < layout.count - 1) changes.push({ cell, side, isOpen: true });
      else recorder.loop(cell, side);
    },
  });
  return { maze, link: mazeLink(mazeOptionsToQuery(options)), changes, frames, isBuilt: false };
}
