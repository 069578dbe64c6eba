/**
 * Turns presses into steps at a steady pace. A tap is one step, a held key glides, and a turn
 * pressed early is taken at the next opening. Time is an argument, so the frame rate changes nothing.
 */
import {
  canMove,
  corridorMove,
  neighbour,
  OPPOSITES,
  type Move,
} from '../../engine/labyrinth/moves.ts';
import { MAX_TILES_PER_SECOND } from '../../engine/labyrinth/pace.ts';
import type { Grid, Position } from '../../engine/labyrinth/schema.ts';
import { isStop } from './stops.ts';

/** Longer than a tap lasts. */
const HOLD_DELAY_MS = 170;
const GLIDE_STEP_MS = 60;
const FASTEST_STEP_MS = Math.ceil(1000 / MAX_TILES_PER_SECOND) + 2;
/** Steps owed from a late call are made up, but a stall does not end in a leap. */
const MAX_CATCH_UP_MS = 70;
/** How far ahead, in tiles, an early turn is looked for while the old key is held, and after. */
const HELD_REACH = 12;
const COASTING_REACH = 4;
/** A turn this soon after a glide's last step still counts as part of the glide. */
const MOMENTUM_MS = 150;
const HELD_POLL_MS = 10;

export interface Step {
  move: Move;
  /** Whether it begins a new action of the player's: the unit that undo takes back. */
  isNewAction: boolean;
}

interface Order extends Step {
  /** Whether to go on along the corridor to the next junction. */
  runs?: boolean;
  /** Whether to wait for an opening if the way is blocked. */
  waits?: boolean;
}

export class Steering {
  /** Told of a press that meets a wall. */
  onBlocked?: () => void;
  /** Told of each press, after which `next` may have a step. */
  onOrder?: () => void;
  private orders: Order[] = [];
  /** Newest first. */
  private held: { move: Move; since: number }[] = [];
  private heading?: Move;
  private earlyTurn?: Move;
  private isRunning = false;
  private isGliding = false;
  /** Set while the last step was the glide's, not a tap's. */
  private glidedAt?: number;
  private dueAt = 0;
  private isIdle = true;

  press(move: Move, now: number): void {
    this.release(move);
    const hasMomentum = this.glidedAt !== undefined && now - this.glidedAt < MOMENTUM_MS;
    this.order({ move, isNewAction: true, waits: hasMomentum || this.held.length > 0 });
    this.held.unshift({ move, since: now });
  }

  release(move: Move): void {
    this.held = this.held.filter((key) => key.move !== move);
  }

  /** Goes to the next junction. During a run it waits its turn, but turning back acts at once. */
  run(move: Move): void {
    if (this.isRunning && this.heading === OPPOSITES[move]) this.halt();
    this.order({ move, isNewAction: true, runs: true });
  }

  follow(step: Step): void {
    this.order(step);
  }

  /** Forgets every press. The pace is kept. */
  halt(): void {
    this.orders = [];
    this.held = [];
    this.earlyTurn = this.glidedAt = undefined;
    this.isRunning = this.isGliding = false;
  }

  /** The step that is due, if any. Call it until it gives none, with the pawn's new position. */
  next(grid: Grid, at: Position, now: number): Step | undefined {
    if (now < this.dueAt) return undefined;
    const step = this.runOn(grid, at) ?? this.obey(grid, at, now) ?? this.glide(grid, at, now);
    if (step) {
      const from = this.isIdle ? now : Math.max(this.dueAt, now - MAX_CATCH_UP_MS);
      this.dueAt = from + (this.glidedAt === undefined ? FASTEST_STEP_MS : GLIDE_STEP_MS);
      this.heading = step.move;
    }
    this.isIdle = !step;
    return step;
  }

  /** How long `next` can be left alone once it has given no step, unless there is a press. */
  restMs(now: number): number {
    if (!this.isIdle) return this.dueAt - now;
    return this.held.length > 0 ? HELD_POLL_MS : Infinity;
  }

  private order(order: Order): void {
    this.orders.push(order);
    this.onOrder?.();
  }

  private runOn(grid: Grid, at: Position): Step | undefined {
    const move = this.isRunning && this.heading && corridorMove(grid, at, this.heading);
    this.isRunning = Boolean(move);
    return move ? { move, isNewAction: false } : undefined;
  }

  private obey(grid: Grid, at: Position, now: number): Step | undefined {
    for (let order = this.orders.shift(); order; order = this.orders.shift()) {
      const { move, isNewAction, runs = false, waits } = order;
      if (canMove(grid, at, move)) {
        this.isRunning = runs;
        this.earlyTurn = undefined;
        this.glidedAt = this.isGliding ? now : undefined;
        return { move, isNewAction };
      }
      if (waits) this.earlyTurn = move;
      else this.onBlocked?.();
    }
    return undefined;
  }

  private glide(grid: Grid, at: Position, now: number): Step | undefined {
    this.isGliding ||= this.held.some(({ since }) => now - since >= HOLD_DELAY_MS);
    const move =
      this.towardsEarlyTurn(grid, at) ?? this.heldMove(grid, at) ?? this.intoCell(grid, at);
    if (move) {
      this.glidedAt = now;
      return { move, isNewAction: false };
    }
    if (this.held.length === 0) this.isGliding = false;
    return undefined;
  }

  private towardsEarlyTurn(grid: Grid, at: Position): Move | undefined {
    const { earlyTurn, heading } = this;
    if (!earlyTurn || !heading) return undefined;
    const reach = this.held.some(({ move }) => move === heading) ? HELD_REACH : COASTING_REACH;
    const distance = distanceToOpening(grid, at, heading, earlyTurn, reach);
    if (distance) return heading;
    this.earlyTurn = undefined;
    return distance === 0 ? earlyTurn : undefined;
  }

  /** The newest key that leads anywhere. Its opposite is left out, or the pawn would shuttle. */
  private heldMove(grid: Grid, at: Position): Move | undefined {
    if (!this.isGliding) return undefined;
    const moves = this.held.map(({ move }) => move);
    const unopposed = moves.filter((move, age) => !moves.slice(0, age).includes(OPPOSITES[move]));
    return unopposed.find((move) => canMove(grid, at, move));
  }

  /** No turn is possible between two cells, so a glide never stops there, nor does a held turn. */
  private intoCell(grid: Grid, at: Position): Move | undefined {
    const { heading } = this;
    if (!heading || isStop(grid, at) || !canMove(grid, at, heading)) return undefined;
    const wanted = this.isGliding ? this.held.at(0)?.move : undefined;
    const opensNext = wanted && distanceToOpening(grid, at, heading, wanted, 1) !== undefined;
    return this.glidedAt !== undefined || opensNext ? heading : undefined;
  }
}

/** How many tiles straight ahead `turn` becomes possible, if it does within `reach`. */
function distanceToOpening(
  grid: Grid,
  from: Position,
  heading: Move,
  turn: Move,
  reach: number,
): number | undefined {
  for (let distance = 0, at = from; distance <= reach; distance++, at = neighbour(at, heading)) {
    if (canMove(grid, at, turn)) return distance;
    if (!canMove(grid, at, heading)) break;
  }
  return undefined;
}
