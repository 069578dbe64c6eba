/** A generator's steps, recorded so that any of them can be shown. */
import { OUTSIDE, sideTowards } from '#engine/play/graph.ts';
import { Groups } from '#engine/cells/groups.ts';
import type { Maze } from '#engine/cells/maze.ts';
import { pieceTints } from './piece-tints.ts';
import type { Still, Tint } from './still.ts';

/** A side that was opened, or walled up. */
export interface Change {
  readonly cell: number;
  readonly side: number;
  readonly isOpen: boolean;
}

export interface Frame {
  /** A `seed` is a first cell, a `look` changes nothing, and a `loop` opens a dead end of the finished maze. */
  readonly kind: 'start' | 'seed' | 'change' | 'look' | 'loop';
  readonly head?: number;
  readonly waiting: readonly number[];
  /** How many of the recording's changes have been made. */
  readonly changes: number;
}

export interface CarvingRecording {
  readonly maze: Maze;
  /** Where that maze is played. */
  readonly link: string;
  readonly changes: readonly Change[];
  readonly frames: readonly Frame[];
  /** It begins with no inner walls, and builds them. */
  readonly isBuilt: boolean;
}

export class Recorder {
  readonly changes: Change[] = [];
  readonly frames: Frame[] = [{ kind: 'start', waiting: [], changes: 0 }];

  /** Ends a step, which takes in the changes since the one before. */
  step(head?: number, waiting: Iterable<number> = []): void {
    const changes = this.changes.length;
    const last = this.frames[this.frames.length - 1];
    const isSeed = last.kind === 'start' && head !== undefined;
    const kind = changes > last.changes ? 'change' : isSeed ? 'seed' : 'look';
    this.frames.push({ kind, head, waiting: [...waiting], changes });
  }

  loop(cell: number, side: number): void {
    const changes = this.changes.push({ cell, side, isOpen: true });
    this.frames.push({ kind: 'loop', head: cell, waiting: [], changes });
  }
}

export interface CarvingStill extends Still {
  readonly frame: Frame;
  readonly isDone: boolean;
  /** The cells that belong to the maze. */
  readonly carved: number;
  /** The parts that are not joined to each other, a lone cell being one. */
  readonly pieces: number;
}

export function carvingStill(
  recording: CarvingRecording,
  step: number,
  showsPieces = false,
): CarvingStill {
  const { count, firstSide, across } = recording.maze;
  const frame = recording.frames[step];
  const isDone = step === recording.frames.length - 1;
  const open = openSides(recording, frame);

  const groups = new Groups(count);
  const tints = new Array<Tint | undefined>(count).fill('rock');
  let pieces = count;
  for (let cell = 0; cell < count; cell++) {
    for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
      if (!open[side]) continue;
      tints[cell] = undefined;
      if (groups.unite(cell, across[side])) pieces--;
    }
  }
  const { kind, head: seed } = recording.frames[Math.min(step, 1)];
  if (kind === 'seed' && seed !== undefined) tints[seed] = undefined;
  const carved = [...tints.keys()].filter((cell) => !tints[cell]);
  const still = { open, tints, frame, isDone, carved: carved.length, pieces };
  if (isDone) return still;

  if (showsPieces && pieces > 1) {
    for (const [cell, tint] of pieceTints(recording.maze, groups, carved)) tints[cell] = tint;
  }
  for (const cell of frame.waiting) tints[cell] = 'frontier';
  return { ...still, head: frame.head };
}

function openSides({ maze, changes, isBuilt }: CarvingRecording, frame: Frame): Uint8Array {
  const open = Uint8Array.from(maze.across, (beyond) => Number(isBuilt && beyond !== OUTSIDE));
  for (const { cell, side, isOpen } of changes.slice(0, frame.changes)) {
    open[side] = open[sideTowards(maze, maze.across[side], cell)] = Number(isOpen);
  }
  return open;
}
