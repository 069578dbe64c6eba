import { running, stopped } from '../../../client/clock.ts';
import type { Outcome } from '../../../engine/labyrinth/result.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Walk } from '../play/pilot.svelte.ts';
import type { Update } from '../referees/referee.ts';
import { Connection } from './connection.svelte.ts';
import { canGoOn, changePlay, endGame, endLevel, nextLevelOf, type Game } from './game.ts';

/** Saving at every step would cost frames. Leaving the page saves at once. */
const STEPS_SAVED_AFTER_MS = 1000;

/** The game on screen. Its kind saves it, and its kind's referee starts and scores its levels. */
export class Session<G extends Game> {
  game = $state.raw<G>();
  /** Counts the games and levels begun, so that the page can give each a fresh screen. */
  round = $state(0);
  readonly kind: Kind | undefined;
  readonly connection = new Connection();
  private readonly kindOf: (game: G) => Kind;
  private hasUnsavedSteps = false;

  constructor(kindOf: (game: G) => Kind) {
    this.kindOf = kindOf;
    this.kind = $derived(this.game && kindOf(this.game));
  }

  /** Takes `game` as the present state, and asks the referee for whatever its phase waits for. */
  play(game: G): void {
    this.saveSteps();
    this.connection.cancel();
    const { phase } = game;
    const { referee } = this.kindOf(game);
    if (phase.name === 'starting') this.round++;
    if (referee.isRemote) {
      this.store(game);
      if (phase.name === 'finishing') void this.ask(() => referee.finish(game, phase));
      else if (phase.name === 'starting' || phase.name === 'playing')
        void this.ask(() => referee.start(game));
      return;
    }
    if (phase.name === 'finishing') this.store(referee.finish(game, phase)(game));
    else this.store(phase.name === 'starting' ? referee.start(game)(game) : game);
    // A link opened in a background tab waits for its player.
    if (document.hidden) this.setPaused(true);
  }

  /** A local clock goes on from its last save: the time that the page was closed does not count. */
  restore(game: G): void {
    this.round++;
    const since = document.hidden ? null : Date.now();
    const { isRemote } = this.kindOf(game).referee;
    this.play(isRemote ? game : changePlay(game, ({ clock }) => ({ clock: { ...clock, since } })));
  }

  /** Shows a game as waiting for its level, but neither saves nor starts it. */
  show(game: G): void {
    this.round++;
    this.game = game;
  }

  /** Puts the game aside, saved as it stands. */
  leave(): void {
    this.setPaused(true);
    this.connection.cancel();
    this.game = undefined;
  }

  noteWalk({ history, assisted }: Walk): void {
    this.game &&= changePlay(this.game, () => ({ history, assisted }));
    if (this.hasUnsavedSteps) return;
    this.hasUnsavedSteps = true;
    setTimeout(() => this.saveSteps(), STEPS_SAVED_AFTER_MS);
  }

  saveSteps(): void {
    if (this.hasUnsavedSteps && this.game) this.store(this.game);
  }

  setPaused(isPaused: boolean): void {
    if (this.kind?.referee.isRemote) return this.saveSteps();
    const set = isPaused ? stopped : running;
    this.change((game) => changePlay(game, ({ clock }) => ({ clock: set(clock, Date.now()) })));
  }

  endLevel(outcome: Outcome): void {
    if (this.game) this.play(endLevel(this.game, outcome, Date.now()));
  }

  nextLevel(): void {
    const { game } = this;
    if (!game || !canGoOn(game, this.kind?.lastLevel)) return;
    this.play({ ...game, level: nextLevelOf(game), phase: { name: 'starting' } });
  }

  endGame(): void {
    if (this.game) this.play(endGame(this.game, Date.now()));
  }

  change(update: (game: G) => G): void {
    if (this.game) this.store(update(this.game));
  }

  private store(game: G): void {
    this.hasUnsavedSteps = false;
    this.game = game;
    const banked = changePlay(game, ({ clock }) => ({
      clock: clock.since === null ? clock : running(clock, Date.now()),
    }));
    this.kindOf(banked).save();
  }

  private async ask(call: () => Promise<Update>): Promise<void> {
    const update = await this.connection.send(call);
    if (!update) return;
    this.change(update);
    if (this.game?.phase.name === 'starting') this.play(this.game);
  }
}
