import { Steering, type Step } from '#client/input/steering.ts';
import { walkOn, type Course, type Footprint } from '#engine/play/course.ts';
import { amend, append, emptyHistory, redo, undo, type History } from '#engine/history.ts';
import { trailTracker } from './footprints.ts';

const HINT_MOVES = 10;

/** What a player has done on a course, as plain data. */
export interface Walk {
  /** One string of moves for each action of the player's. */
  readonly history: History<string>;
  /** Whether undo, a hint or the solution was used. */
  readonly assisted: boolean;
}

/** The page that a pilot works for. */
export interface Host {
  /** A walk to take up. */
  readonly walk?: Walk;
  /** Whether the pawn may move. It is reactive, and turns false with `ondoor`. */
  isPlaying(): boolean;
  ondoor(): void;
  onwalk?(walk: Walk): void;
}

/** Takes a pawn over one course: from the player's input to steps, with undo and hints. */
export class Pilot {
  readonly course: Course;
  readonly steering: Steering;
  readonly isPlaying: boolean;
  readonly trail: Footprint[];
  readonly solution: Footprint[];
  /** The help to draw: the solution, or a hint for as long as the pawn keeps to it. */
  readonly help: Footprint[] | undefined;
  walk: Walk;
  showsSolution = $state(false);
  hint = $state.raw<Footprint[]>();
  private readonly host: Host;

  constructor(course: Course, host: Host) {
    this.course = course;
    this.host = host;
    this.steering = new Steering(course);
    this.isPlaying = $derived(host.isPlaying());
    this.walk = $state.raw(host.walk ?? { history: emptyHistory<string>(), assisted: false });
    const trailAfter = trailTracker(course);
    const history = $derived(this.walk.history);
    this.trail = $derived(trailAfter(history.done.join('')));
    this.solution = $derived(walkOn(course, course.routeFrom(course.start)));
    const isOnHint = $derived(this.hint?.some(({ spot }) => spot === this.pawn.spot));
    this.help = $derived(this.showsSolution ? this.solution : isOnHint ? this.hint : undefined);
  }

  get pawn(): Footprint {
    return this.trail[this.trail.length - 1];
  }

  /** Whether the last move was a wrong answer, which leaves the pawn where it was. */
  get hasSlipped(): boolean {
    return this.trail.at(-2)?.spot === this.pawn.spot;
  }

  /** Every wrong step so far, from a cell to the one that was tried. */
  get slips(): { from: number; to: number }[] {
    const moves = this.walk.history.done.join('');
    return this.trail.slice(1).flatMap(({ spot }, nth) => {
      if (spot !== this.trail[nth].spot) return [];
      const to = this.course.exitsOf(spot).find(({ move }) => move === moves[nth])?.slip;
      return to === undefined ? [] : { from: spot, to };
    });
  }

  get canUndo(): boolean {
    return this.walk.history.done.length > 0;
  }

  get canRedo(): boolean {
    return this.walk.history.undone.length > 0;
  }

  /** Takes steps until the function that it gives is called. Between steps no script runs. */
  start(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wake = (): void => {
      clearTimeout(timer);
      const restMs = this.takeDueSteps();
      if (restMs < Infinity) timer = setTimeout(wake, Math.ceil(restMs));
    };
    // Deferred, because a step may end the level while the key's handler is still running.
    this.steering.onOrder = () => queueMicrotask(wake);
    timer = setTimeout(wake);
    return () => {
      clearTimeout(timer);
      this.steering.onOrder = undefined;
    };
  }

  undo(): void {
    this.steering.halt();
    if (this.canUndo) this.change({ history: undo(this.walk.history), assisted: true });
  }

  redo(): void {
    this.steering.halt();
    if (this.canRedo) this.change({ history: redo(this.walk.history), assisted: true });
  }

  showHint(): void {
    const { course, pawn } = this;
    this.change({ assisted: true });
    this.hint = walkOn(course, course.routeFrom(pawn.spot).slice(0, HINT_MOVES), pawn);
  }

  toggleSolution(): void {
    this.change({ assisted: true });
    this.showsSolution = !this.showsSolution;
  }

  /** Gives the time until another step may be due. */
  private takeDueSteps(): number {
    if (!this.host.isPlaying()) return Infinity;
    while (!this.course.isDoor(this.pawn.spot)) {
      const step = this.steering.next(this.pawn.spot, performance.now());
      if (!step) return this.steering.restMs(performance.now());
      this.take(step);
    }
    this.host.ondoor();
    return Infinity;
  }

  private take({ exit: { move, slip }, isNewAction }: Step): void {
    // A key that is still held must not make the same mistake again.
    if (slip !== undefined) this.steering.halt();
    const { history } = this.walk;
    const action = isNewAction ? undefined : history.done.at(-1);
    this.change({ history: action ? amend(history, action + move) : append(history, move) });
  }

  private change(changes: Partial<Walk>): void {
    this.walk = { ...this.walk, ...changes };
    this.host.onwalk?.(this.walk);
  }
}
