/** Checks a route that somebody's own solver printed. */
import { checkRoute, isDoor, neighbour, type Move, type RouteFault } from '#engine/tiles/moves.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import { isCell, type Position, type Schema } from '#engine/tiles/schema.ts';
import { formatCount } from '../words.ts';
import { routesIn, type GivenRoute } from './route-text.ts';

const DIRECTIONS: Record<Move, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };

export interface MovesCheck {
  /** The first thing wrong, if any. Its `index` counts the moves as they were given. */
  readonly fault?: RouteFault;
  /** The outcome, in a sentence or two that are safe to print. */
  readonly message: string;
  /** What one given move was taken to be. Only a line drawing has cells. */
  readonly unit: 'step' | 'cell';
  /** The steps walked before any fault, as `U`, `D`, `L` and `R`. */
  readonly moves: string;
  readonly steps: number;
  /** Missing when no door can be reached. */
  readonly bestSteps?: number;
  /** In a line drawing, the cells that the route and the best route enter. */
  readonly cells?: number;
  readonly bestCells?: number;
}

type Walk = Pick<MovesCheck, 'fault' | 'unit' | 'moves'>;

/** The cells of a line drawing that a route enters: one for every two steps. */
export function countCells(from: Position, moves: string): number {
  let at = from;
  let cells = 0;
  for (const move of moves) {
    at = neighbour(at, move as Move);
    if (isCell(at)) cells++;
  }
  return cells;
}

/**
 * Finds the first illegal move of a route, or compares its steps with the best. Moves are `UDLR`,
 * `NESW`, their words or arrows, in any case, with or without separators, or a list of positions. In a line
 * drawing they may be steps or whole cells. Of several readings, the one that gets furthest counts.
 */
export function checkMoves(
  schema: Schema,
  text: string,
  { isLineDrawing = false }: { isLineDrawing?: boolean } = {},
): MovesCheck {
  const reach = ({ walk }: { walk: Walk }): number => walk.fault?.index ?? Infinity;
  const { route, walk } = routesIn(text, schema, isLineDrawing)
    .map((one) => ({ route: one, walk: walkOf(schema, one, isLineDrawing) }))
    .reduce((furthest, other) => (reach(other) > reach(furthest) ? other : furthest));
  const best = bestRoute(schema);
  const figures = {
    steps: walk.moves.length,
    ...(best && { bestSteps: best.steps }),
    ...(isLineDrawing && { cells: countCells(schema.start, walk.moves) }),
    ...(isLineDrawing && best && { bestCells: countCells(schema.start, best.moves) }),
  };
  const verdict = walk.fault ? faultMessage(walk.fault, route) : comparison(figures);
  return { ...walk, ...figures, message: route.note ? `${verdict} ${route.note}` : verdict };
}

function walkOf(schema: Schema, { moves, unit }: GivenRoute, isLineDrawing: boolean): Walk {
  if (unit === 'cell') return walkCells(schema, moves);
  const bySteps = walkSteps(schema, moves);
  if (unit || !isLineDrawing || !bySteps.fault) return bySteps;
  const byCells = walkCells(schema, moves);
  // Where both readings fail at the same move, prefer the one that stops in a cell.
  const lead = (byCells.fault?.index ?? Infinity) - bySteps.fault.index;
  return lead > 0 || (lead === 0 && !isCell(bySteps.fault.at)) ? byCells : bySteps;
}

function walkSteps(schema: Schema, given: string[]): Walk {
  const moves = given.join('');
  const fault = checkRoute(schema, moves);
  return { unit: 'step', moves: moves.slice(0, fault?.index), ...(fault && { fault }) };
}

/** Each move goes on to the middle of the next cell, or into a door on the way. */
function walkCells(schema: Schema, given: string[]): Walk {
  let moves = '';
  let at = schema.start;
  for (const [index, move] of given.entries()) {
    const next = move === '?' ? at : neighbour(at, move as Move);
    const stride = isCell(next) || isDoor(schema, next) ? move : move + move;
    const fault = checkRoute({ ...schema, start: at }, stride);
    if (fault && fault.reason !== 'short_of_door') {
      return { unit: 'cell', moves, fault: { reason: fault.reason, index, at } };
    }
    at = stride.length === 1 ? next : neighbour(next, move as Move);
    moves += stride;
  }
  if (isDoor(schema, at)) return { unit: 'cell', moves };
  return { unit: 'cell', moves, fault: { reason: 'short_of_door', index: given.length, at } };
}

function faultMessage({ reason, index, at }: RouteFault, { moves, unknown }: GivenRoute): string {
  const where = `x ${at.x}, y ${at.y}`;
  if (moves.length === 0) return 'There are no moves. Write them as U, D, L, R or as N, E, S, W.';
  if (reason === 'short_of_door') {
    return `The route stops short of a door, at ${where}, after ${formatCount(index, 'move')}.`;
  }
  if (reason === 'unknown_move') return `Move ${index + 1} is unknown. ${unknown ?? ''}`;
  const subject = `Move ${index + 1} (${DIRECTIONS[moves[index] as Move]})`;
  if (reason === 'past_door') return `${subject} goes on past the door at ${where}.`;
  return `${subject} runs into a wall from ${where}.`;
}

/** "58 steps", or in a line drawing "58 steps (29 cells)". */
export function describeLength(steps: number, cells?: number): string {
  return (
    formatCount(steps, 'step') + (cells === undefined ? '' : ` (${formatCount(cells, 'cell')})`)
  );
}

function comparison(
  figures: Pick<MovesCheck, 'steps' | 'bestSteps' | 'cells' | 'bestCells'>,
): string {
  const { steps, bestSteps = steps, cells, bestCells } = figures;
  const reaches = `The route reaches a door in ${describeLength(steps, cells)}`;
  if (steps === bestSteps) return `${reaches}, and none is shorter.`;
  return `${reaches}. The best takes ${describeLength(bestSteps, bestCells)}.`;
}
