/**
 * Turns presses into steps at a steady pace. A tap is one step, a held key glides, and a turn
 * pressed early is taken at the next opening. Time is an argument, so the frame rate changes nothing.
 */
import { angleBetween, corridorExit, exitTowards } from '#engine/play/course.ts';
import type { Bearing, Course, Exit, Spot } from '#engine/play/course.ts';
import { MAX_TILES_PER_SECOND } from '#engine/play/pace.ts';
import { exitsForKey } from './key-exits.ts';

/** Longer than a tap lasts. */
const HOLD_DELAY_MS = 170;
const GLIDE_STEP_MS = 60;
const FASTEST_STEP_MS = Math.ceil(1000 / MAX_TILES_PER_SECOND) + 2;
/** Steps owed from a late call are made up, but a stall does not end in a leap. */
const MAX_CATCH_UP_MS = 70;
/** How far ahead, in moves, an early turn is looked for while the old key is held, and after. */
const HELD_REACH = 12;
const COASTING_REACH = 4;
/** A turn this soon after a glide's last step still counts as part of the glide. */
const MOMENTUM_MS = 150;
const HELD_POLL_MS = 10;

export interface Step {
  exit: Exit;
  /** Whether it begins a new action of the player's: the unit that undo takes back. */
  isNewAction: boolean;
}

interface Order {
  bearing: Bearing;
  isNewAction: boolean;
  /** Whether only an exit of this very bearing will do, as when a finger points at it. */
  isExact?: boolean;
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
  private readonly course: Course;
  private orders: Order[] = [];
  /** Newest first. */
  private held: { bearing: Bearing; since: number }[] = [];
  private last?: { from: Spot; heading: Bearing };
  private earlyTurn?: Bearing;
  private isRunning = false;
  private isGliding = false;
  /** Set while the last step was the glide's, not a tap's. */
  private glidedAt?: number;
  private dueAt = 0;
  private isIdle = true;
  /** By spot and key: how often a key that stands for several exits was used there. */
  private readonly uses = new Map<string, number>();

  constructor(course: Course) {
    this.course = course;
  }

  press(bearing: Bearing, now: number): void {
    this.release(bearing);
    const hasMomentum = this.glidedAt !== undefined && now - this.glidedAt < MOMENTUM_MS;
    this.order({ bearing, isNewAction: true, waits: hasMomentum || this.held.length > 0 });
    this.held.unshift({ bearing, since: now });
  }

  release(bearing: Bearing): void {
    this.held = this.held.filter((key) => key.bearing !== bearing);
  }

  /** Goes to the next junction. During a run it waits its turn, but turning back acts at once. */
  run(bearing: Bearing): void {
    if (this.isRunning && this.last && areOpposed(this.last.heading, bearing)) this.halt();
    this.order({ bearing, isNewAction: true, runs: true });
  }

  /** Queues one step. */
  order(order: Order): void {
    this.orders.push(order);
    this.onOrder?.();
  }

  /** Forgets every press. The pace is kept. */
  halt(): void {
    this.orders = [];
    this.held = [];
    this.earlyTurn = this.glidedAt = undefined;
    this.isRunning = this.isGliding = false;
  }

  /** The step that is due, if any. Call it until it gives none, with the pawn's new spot. */
  next(at: Spot, now: number): Step | undefined {
    if (now < this.dueAt) return undefined;
    const step = this.runOn(at) ?? this.obey(at, now) ?? this.glide(at, now);
    if (step) {
      const from = this.isIdle ? now : Math.max(this.dueAt, now - MAX_CATCH_UP_MS);
      this.dueAt = from + (this.glidedAt === undefined ? FASTEST_STEP_MS : GLIDE_STEP_MS);
      this.last = { from: at, heading: step.exit.bearing };
    }
    this.isIdle = !step;
    return step;
  }

  /** How long `next` can be left alone once it has given no step, unless there is a press. */
  restMs(now: number): number {
    if (!this.isIdle) return this.dueAt - now;
    return this.held.length > 0 ? HELD_POLL_MS : Infinity;
  }

  private runOn(at: Spot): Step | undefined {
    const exit = this.isRunning && this.last && corridorExit(this.course, at, this.last.from);
    this.isRunning = Boolean(exit);
    return exit ? { exit, isNewAction: false } : undefined;
  }

  private obey(at: Spot, now: number): Step | undefined {
    for (let order = this.orders.shift(); order; order = this.orders.shift()) {
      const { bearing, isNewAction, runs = false, waits } = order;
      const exit = this.exitFor(order, at);
      if (exit) {
        this.isRunning = runs;
        this.earlyTurn = undefined;
        this.glidedAt = this.isGliding ? now : undefined;
        return { exit, isNewAction };
      }
      if (waits) this.earlyTurn = bearing;
      else this.onBlocked?.();
    }
    return undefined;
  }

  /** A key that stands for several exits takes them in turn. */
  private exitFor({ bearing, isExact }: Order, at: Spot): Exit | undefined {
    const exits = this.course.exitsOf(at);
    if (isExact) return exits.find((exit) => exit.bearing === bearing);
    const choices = exitsForKey(exits, bearing);
    if (choices.length < 2) return choices.at(0);
    const uses = this.uses.get(`${at}/${bearing}`) ?? 0;
    this.uses.set(`${at}/${bearing}`, uses + 1);
    return choices[uses % choices.length];
  }

  private glide(at: Spot, now: number): Step | undefined {
    this.isGliding ||= this.held.some(({ since }) => now - since >= HOLD_DELAY_MS);
    const exit = this.towardsEarlyTurn(at) ?? this.heldExit(at) ?? this.towardsStop(at);
    if (exit) {
      this.glidedAt = now;
      return { exit, isNewAction: false };
    }
    if (this.held.length === 0) this.isGliding = false;
    return undefined;
  }

  private towardsEarlyTurn(at: Spot): Exit | undefined {
    const { earlyTurn, last } = this;
    if (earlyTurn === undefined || !last) return undefined;
    const isHeld = this.held.some(({ bearing }) => angleBetween(bearing, last.heading) < 90);
    const turn = this.exitOfKey(at, earlyTurn);
    const reach = isHeld ? HELD_REACH : COASTING_REACH;
    if (!turn && this.opensWithin(reach, at, earlyTurn)) return this.ahead(at);
    this.earlyTurn = undefined;
    return turn;
  }

  /** The newest key that leads anywhere. Its opposite is left out, or the pawn would shuttle. */
  private heldExit(at: Spot): Exit | undefined {
    if (!this.isGliding) return undefined;
    const keys = this.held.map(({ bearing }) => bearing);
    return keys
      .filter((key, age) => !keys.slice(0, age).some((newer) => areOpposed(newer, key)))
      .map((key) => this.exitOfKey(at, key))
      .find(Boolean);
  }

  /** Between two stops a glide carries on, and so does a held key whose turn is one move ahead. */
  private towardsStop(at: Spot): Exit | undefined {
    if (this.course.isStop(at)) return undefined;
    const wanted = this.isGliding ? this.held.at(0) : undefined;
    const opensNext = wanted && this.opensWithin(1, at, wanted.bearing);
    return this.glidedAt !== undefined || opensNext ? this.ahead(at) : undefined;
  }

  /** A glide stops where a key could mean two exits. */
  private exitOfKey(at: Spot, key: Bearing): Exit | undefined {
    const choices = exitsForKey(this.course.exitsOf(at), key);
    return choices.length === 1 ? choices[0] : undefined;
  }

  private ahead(at: Spot): Exit | undefined {
    return this.last && exitTowards(this.course, at, this.last.heading);
  }

  /** Whether `turn` can be taken here, or at most `reach` moves straight ahead. */
  private opensWithin(reach: number, at: Spot, turn: Bearing): boolean {
    if (this.exitOfKey(at, turn)) return true;
    const exit = reach > 0 && this.ahead(at);
    return exit ? this.opensWithin(reach - 1, exit.to, turn) : false;
  }
}

const areOpposed = (a: Bearing, b: Bearing): boolean => angleBetween(a, b) > 135;
