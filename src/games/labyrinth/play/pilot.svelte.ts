import { Steering } from '../../../client/input/steering.ts';
import { isDoor, trailOf, type Move } from '../../../engine/labyrinth/moves.ts';
import { fromSchemaObject } from '../../../engine/labyrinth/schema-object.ts';
import { bestRoute } from '../../../engine/labyrinth/route.ts';
import type { Position, Schema } from '../../../engine/labyrinth/schema.ts';
import { redo, undo } from '../../../engine/history.ts';
import { Footprints } from './footprints.ts';
import { isOutOfTime, movesOf, playedMs, playOf, type Game } from '../state/game.ts';
import type { Session } from '../state/session.svelte.ts';
import type { Settings } from '../state/settings.svelte.ts';

const HINT_STEPS = 10;

/** Takes the pawn through one level: from the player's input to steps, and from steps to its end. */
export class Pilot {
  readonly steering = new Steering();
  /** The time played, in whole seconds. */
  seconds = $state(0);
  showsSolution = $state(false);
  hint = $state.raw<Position[]>();
  private readonly session: Session;
  private readonly settings: Settings;

  readonly schema: Schema | undefined;
  readonly trail: Position[];
  /** The help to draw: the solution, or a hint for as long as the pawn keeps to it. */
  readonly help: Position[] | undefined;

  constructor(session: Session, settings: Settings, game: () => Game) {
    this.session = session;
    this.settings = settings;
    this.seconds = Math.floor(playedMs(game(), Date.now()) / 1000);
    const play = $derived(playOf(game()));
    const result = $derived(game().phase.name === 'result' ? game().results.at(-1) : undefined);
    const object = $derived((play ?? result)?.schema);
    const moves = $derived(play ? movesOf(play) : (result?.trail ?? ''));
    const opened = $derived(game().opened);
    this.schema = $derived(opened?.tiled ?? (object && fromSchemaObject(object)));
    const footprints = new Footprints();
    this.trail = $derived(this.schema ? footprints.follow(this.schema.start, moves) : []);
    const wantsSolution = $derived(this.showsSolution || result !== undefined);
    const solution = $derived.by(() => {
      if (!wantsSolution || !object) return undefined;
      const { start, solution: known } = object;
      return known === undefined ? this.routeFrom(start) : trailOf(start, known);
    });
    const isOnHint = $derived(
      this.hint?.some(({ x, y }) => x === this.pawn.x && y === this.pawn.y),
    );
    this.help = $derived(solution ?? (isOnHint ? this.hint : undefined));
  }

  press(move: Move): void {
    if (this.settings.current.run) this.steering.run(move);
    else this.steering.press(move, performance.now());
  }

  /**
   * Takes steps and keeps time until the function that it gives is called. It sleeps between them,
   * so the page does no work in the frames that only the compositor needs.
   */
  start(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wake = (): void => {
      clearTimeout(timer);
      const restMs = this.tick();
      if (restMs !== undefined) timer = setTimeout(wake, Math.ceil(restMs));
    };
    // Not within the press itself, whose handler would find its level ended under it.
    this.steering.onOrder = () => queueMicrotask(wake);
    timer = setTimeout(wake);
    return () => {
      clearTimeout(timer);
      this.steering.onOrder = undefined;
    };
  }

  undo(): void {
    this.steering.halt();
    if (this.trail.length > 1) this.session.assist(undo);
  }

  redo(): void {
    this.steering.halt();
    if (this.canRedo) this.session.assist(redo);
  }

  get canRedo(): boolean {
    return Boolean(this.session.game && playOf(this.session.game)?.history.undone.length);
  }

  showHint(): void {
    this.session.assist();
    this.hint = this.routeFrom(this.pawn, HINT_STEPS);
  }

  toggleSolution(): void {
    this.session.assist();
    this.showsSolution = !this.showsSolution;
  }

  /** Gives the time to the next step or the next second, or nothing once the level has ended. */
  private tick(): number | undefined {
    const { session, schema, steering } = this;
    if (!schema || session.game?.phase.name !== 'playing') return undefined;
    const isLate = isOutOfTime(session.game, Date.now());
    const ms = playedMs(session.game, Date.now());
    this.seconds = Math.floor(ms / 1000);
    while (!isLate && !isDoor(schema, this.pawn)) {
      const step = steering.next(schema, this.pawn, performance.now());
      if (!step) return Math.min(steering.restMs(performance.now()), 1000 - (ms % 1000));
      session.step(step);
    }
    session.endLevel(isLate ? 'timeout' : 'solved');
    return undefined;
  }

  private get pawn(): Position {
    return this.trail[this.trail.length - 1];
  }

  private routeFrom(start: Position, steps?: number): Position[] | undefined {
    if (!this.schema) return undefined;
    return trailOf(start, bestRoute({ ...this.schema, start })?.moves.slice(0, steps) ?? '');
  }
}
