import { mazeLink } from '#client/addresses.ts';
import { carve } from '#engine/cells/carve.ts';
import { openingsOf } from '#engine/cells/ends.ts';
import { Planner } from '#engine/cells/layout.ts';
import { checkMazeOptions, MAZE_LIMITS, type MazeOptions } from '#engine/cells/options.ts';
import { mazeOptionsToQuery } from '#engine/cells/query.ts';
import { Recorder, type CarvingRecording } from './carving.ts';

/** The making of the maze that `generateMaze` gives. */
export function recordMaze(given: Partial<Omit<MazeOptions, 'level' | 'weave'>>): CarvingRecording {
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
