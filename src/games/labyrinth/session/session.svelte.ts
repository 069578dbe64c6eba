import { running, stopped } from './clock.ts';
import type { Outcome } from '#engine/play/result.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Walk } from '../board/pilot.svelte.ts';
import type { RemoteReferee } from '../referees/referee.ts';
import { Connection } from './connection.svelte.ts';
import {
  canGoOn,
  changePlay,
  endGame,
  endLevel,
  isBetweenLevels,
  nextLevelOf,
  type Game,
} from './game.ts';

/** Saving at every step would cost frames. Leaving the page saves at once. */
const STEPS_SAVED_AFTER_MS = 1000;
const STALE_ANSWER_MS = 1500;

/** The game on screen. Its kind saves it, and its kind's referee starts and scores its levels. */
export class Session<G extends Game> {
  game = $state.raw<G>();
  /** Counts the games and levels begun, so that the page can give each a fresh screen. */
  round = $state(0);
  /** The game as it was when it came from storage in this round. What it held then is no news. */
  takenUp = $state.raw<G>();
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
    if (phase.name === 'starting') this.beginRound();
    if (referee.isRemote) {
      this.store(game);
      // Saving may have brought another tab's later state in its place.
      if (this.game === game) void this.ask(referee, game);
      return;
    }
    if (phase.name === 'finishing') this.store(referee.finish(game, phase)(game));
    else this.store(phase.name === 'starting' ? referee.start(game)(game) : game);
    // A link opened in a background tab waits for its player.
    if (document.hidden) this.setPaused(true);
  }

  restore(game: G): void {
    this.beginRound();
    this.play(this.resumed(game));
    this.takenUp = this.game;
  }

  /** Shows the game as another tab has saved it. Saving it again would set off that tab in turn. */
  adopt(game: G): void {
    this.connection.cancel();
    this.hasUnsavedSteps = false;
    this.beginRound();
    const { referee } = this.kindOf(game);
    const { phase } = game;
    const isUnscored = !referee.isRemote && phase.name === 'finishing';
    this.game = this.takenUp = isUnscored ? referee.finish(game, phase)(game) : this.resumed(game);
    // The other tab may be closed before its answer comes.
    if (referee.isRemote && phase.name !== 'playing') void this.ask(referee, game);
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
    if (!this.game || this.kind?.referee.isRemote) return this.saveSteps();
    const set = isPaused ? stopped : running;
    const game = changePlay(this.game, ({ clock }) => ({ clock: set(clock, Date.now()) }));
    // A page that wakes has yet to hear what other tabs did, so it writes nothing.
    if (isPaused) this.change(() => game);
    else this.game = game;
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
    const game = this.game && update(this.game);
    if (game && game !== this.game) this.store(game);
  }

  private store(game: G): void {
    this.hasUnsavedSteps = false;
    this.game = game;
    const banked = changePlay(game, ({ clock }) => ({
      clock: clock.since === null ? clock : running(clock, Date.now()),
    }));
    this.kindOf(banked).save();
  }

  private beginRound(): void {
    this.round++;
    this.takenUp = undefined;
  }

  /** A local clock goes on from its last save: the time that the page was closed does not count. */
  private resumed(game: G): G {
    if (this.kindOf(game).referee.isRemote) return game;
    const since = document.hidden ? null : Date.now();
    return changePlay(game, ({ clock }) => ({ clock: { ...clock, since } }));
  }

  private async ask(referee: RemoteReferee, game: G): Promise<void> {
    const { phase } = game;
    if (isBetweenLevels(game)) return;
    const askedAt = Date.now();
    const update = await this.connection.send(() =>
      phase.name === 'finishing' ? referee.finish(game, phase) : referee.start(game),
    );
    if (!update) return;
    this.change(update);
    const next = this.game;
    // The time in a slow answer is out of date when it comes, so it is asked for once more.
    const isStale = phase.name === 'starting' && Date.now() - askedAt > STALE_ANSWER_MS;
    if (next?.phase.name === 'starting' || (next?.phase.name === 'playing' && isStale))
      this.play(next);
  }
}
