import { Steering } from '../../client/input/steering.ts';
import { isDoor, trailOf, type Move } from '../../engine/labyrinth/moves.ts';
import { fromSchemaObject } from '../../engine/labyrinth/schema-object.ts';
import { bestRoute } from '../../engine/labyrinth/route.ts';
import type { Position, Schema } from '../../engine/labyrinth/schema.ts';
import { redo, undo } from '../../engine/history.ts';
import { Footprints } from './footprints.ts';
import { isOutOfTime, movesOf, playOf, type Game } from './game.ts';
import type { Session } from './session.svelte.ts';
import type { Settings } from './settings.svelte.ts';

const HINT_STEPS = 10;

/** Takes the pawn through one level: from the player's input to steps, and from steps to its end. */
export class Pilot {
  readonly steering = new Steering();
  /** `Date.now()` at the latest frame. */
  now = $state(Date.now());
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

  /** Call once a frame. */
  tick(): void {
    const { session, schema } = this;
    if (!schema || session.game?.phase.name !== 'playing') return;
    this.now = Date.now();
    if (isOutOfTime(session.game, this.now)) return session.endLevel('timeout');
    while (!isDoor(schema, this.pawn)) {
      const step = this.steering.next(schema, this.pawn, performance.now());
      if (!step) return;
      session.step(step);
    }
    session.endLevel('solved');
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

  private get pawn(): Position {
    return this.trail[this.trail.length - 1];
  }

  private routeFrom(start: Position, steps?: number): Position[] | undefined {
    if (!this.schema) return undefined;
    return trailOf(start, bestRoute({ ...this.schema, start })?.moves.slice(0, steps) ?? '');
  }
}
