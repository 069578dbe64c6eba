/** A solver's steps, recorded so that any of them can be shown. A step is one visit to a cell. */
import type { Maze } from '#engine/cells/maze.ts';
import { mazeSpace } from '#engine/play/solvers/search-space.ts';
import type { Solver } from '#engine/play/solvers/index.ts';
import { runSolver, type MazeAttempt } from '#engine/play/solvers/solve.ts';
import type { Still, Tint } from './still.ts';

/** What became of a cell that was found. */
interface Finding {
  /** The step at which it joined the frontier, and that at which it left. */
  readonly foundAt: number;
  visitedAt: number;
  readonly from: number;
  readonly tint: Tint;
}

export interface SearchRecording {
  readonly solver: Solver;
  readonly maze: Maze;
  readonly attempt: MazeAttempt;
  /** The cell of each step. */
  readonly visits: readonly number[];
  readonly findings: ReadonlyMap<number, Finding>;
}

export function recordSearch(maze: Maze, solver: Solver): SearchRecording {
  const visits: number[] = [];
  const findings = new Map<number, Finding>();
  // Only dead-end filling begins anywhere but at the ends.
  const rootTint = (cell: number): Tint =>
    cell === maze.start ? 'visited' : maze.doors.includes(cell) ? 'fromDoor' : 'filled';
  const attempt = runSolver(mazeSpace(maze), solver, {
    find(cell, from) {
      const foundAt = findings.get(cell)?.foundAt ?? visits.length;
      const tint = findings.get(from)?.tint ?? rootTint(cell);
      findings.set(cell, { foundAt, visitedAt: Infinity, from, tint });
    },
    visit(cell) {
      const step = visits.push(cell);
      const finding = findings.get(cell);
      if (finding) finding.visitedAt = Math.min(finding.visitedAt, step);
    },
  });
  return { solver, maze, attempt, visits, findings };
}

export interface SearchStill extends Still {
  readonly route: readonly number[];
  readonly isDone: boolean;
  readonly visited: number;
  readonly frontier: number;
}

/** Past its last step, a recording stays at its end. */
export function searchStill(
  { maze, attempt, visits, findings }: SearchRecording,
  step: number,
): SearchStill {
  const tints = new Array<Tint | undefined>(maze.count).fill(undefined);
  const branches: [number, number][] = [];
  let [visited, frontier] = [0, 0];
  for (const [cell, { foundAt, visitedAt, from, tint }] of findings) {
    if (visitedAt <= step) {
      visited++;
      tints[cell] = tint;
      if (from !== cell) branches.push([from, cell]);
    } else if (foundAt <= step) {
      frontier++;
      tints[cell] = 'frontier';
    }
  }
  const isDone = step >= visits.length;
  const still = { open: maze.open, tints, branches, isDone, visited, frontier };
  if (isDone) return { ...still, route: attempt.solved ? attempt.cells : [] };
  if (step === 0) return { ...still, route: [] };
  return { ...still, head: visits[step - 1], route: wayBack(findings, visits[step - 1]) };
}

function wayBack(findings: SearchRecording['findings'], cell: number): number[] {
  const way = [cell];
  for (let from = findings.get(cell)?.from; from !== undefined && from !== way.at(-1);) {
    way.push(from);
    from = findings.get(from)?.from;
  }
  return way;
}
