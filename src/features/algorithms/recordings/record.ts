import { TILING_TABLE } from '#engine/cells/tilings/index.ts';
import { carvesAnyTiling, type MazeChoice } from '../settings.ts';
import type { CarvingRecording } from './carving.ts';
import { recordMaze } from './record-maze.ts';
import { recordSchema } from './record-schema.ts';

export function recordCarving(choice: MazeChoice): CarvingRecording {
  const { tiling, algorithm, size, loops, ends, seed } = choice;
  if (!carvesAnyTiling(algorithm)) return recordSchema({ algorithm, loops, seed }, size);
  const { isRound, sizeFor } = TILING_TABLE[tiling];
  const measures = isRound ? { rings: Math.floor(size / 2) } : sizeFor(size, size);
  return recordMaze({ tiling, ...measures, algorithm, loops, ends, seed });
}
