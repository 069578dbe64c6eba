/** `solve --algorithm`: the route that one solver finds, and the work that it takes. */
import { Option } from 'commander';
import { formatRoute } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { SOLVERS, type Solver } from '#engine/play/solvers/index.ts';
import { solveSchemaWith } from '#engine/play/solvers/solve.ts';
import type { SolvedObject } from '#formats/read/solve.ts';
import { formatCount } from '#formats/words.ts';

export function algorithmOption(): Option {
  return new Option('--algorithm <name>', "draw this solver's route, and count the tiles it visits")
    .choices(SOLVERS)
    .conflicts(['check', 'out']);
}

/** The text to print. It throws if the solver can't finish. */
export function reportOn(
  algorithm: Solver,
  schema: Schema,
  best: SolvedObject,
  json = false,
): string {
  const attempt = solveSchemaWith(schema, algorithm);
  const [tiles, bestSteps] = [
    formatCount(attempt.visited, 'tile'),
    formatCount(best.bestSteps, 'step'),
  ];
  if (!attempt.solved) {
    throw new Error(
      `${attempt.message} It visited ${tiles}. There is a route of ${bestSteps}, which bfs finds.`,
    );
  }
  const { steps, moves, visited } = attempt;
  if (json) return `${JSON.stringify({ ...best, solution: moves, algorithm, steps, visited })}\n`;
  return [
    formatRoute(schema, moves),
    `Route by ${algorithm}: ${formatCount(steps, 'step')}, where the best takes ${bestSteps}`,
    `Visited: ${tiles}`,
    `Moves: ${moves}\n`,
  ].join('\n');
}
