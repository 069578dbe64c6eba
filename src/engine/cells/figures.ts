import { effortOf, type Terrain } from '../play/effort.ts';
import { sideCount } from '../play/graph.ts';

export interface MazeFigures {
  /** Cells with three or more passages. */
  readonly junctions: number;
  /** Cells with one passage, other than the start and the doors. */
  readonly deadEnds: number;
  /** The mean steps of a model explorer. */
  readonly effort: number;
}

export function mazeFigures(maze: Terrain): MazeFigures {
  const ends = new Set([maze.start, ...maze.doors]);
  let junctions = 0;
  let deadEnds = 0;
  for (let cell = 0; cell < maze.passages.count; cell++) {
    const passages = sideCount(maze.passages, cell);
    if (passages >= 3) junctions++;
    if (passages === 1 && !ends.has(cell)) deadEnds++;
  }
  return { junctions, deadEnds, effort: effortOf(maze) };
}
