import { running, stopped } from './clock.ts';
import type { Outcome } from '#engine/play/result.ts';
import type { GameStore } from './game-store.ts';
import type { Series } from '../series/series.ts';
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
  timesAfter,
  type Game,
} from './game.ts';

/** Saving at every step would cost frames. Leaving the page saves at once. */
const STEPS_SAVED_AFTER_MS = 1000;
const STALE_ANSWER_MS = 1500;

const canPause = ({ referee, isNonstop }: Series): boolean => !referee.isRemote && !isNonstop;

/** The one controller of play: the game on screen, under the referee of its series, kept in a store. */
export class Session<G extends Game> {
  game = $state.raw<G>();
  /** Counts the games and levels begun, so that the page can give each a fresh screen. */
  round = $state(0);
  /** The game as it was when it came from storage in this round. What it held then is no news. */
  restored = $state.raw<G>();
  readonly series: Series | undefined;
  readonly connection = new Connection();
  private readonly seriesOf: (game: G) => Series;
  private readonly games?: GameStore<G>;
  private followed?: { id: string; stop: () => void };
  private hasUnsavedSteps = false;

  /** With no store, nothing is kept on the device. */
  constructor(seriesOf: (game: G) => Series, games?: GameStore<G>) {
    this.seriesOf = seriesOf;
    this.games = games;
    this.series = $derived(this.game && seriesOf(this.game));
  }

  /** Saves and pauses as the page comes and goes, until the function that it gives is called. */
  watch(): () => void {
    const stop = new AbortController();
    addEventListener('pagehide', () => this.saveSteps(), stop);
    document.addEventListener('visibilitychange', () => this.setPaused(document.hidden), stop);
    return () => {
      stop.abort();
      this.leave();
    };
  }

  /** Takes `game` as the present state, and asks the referee for whatever its phase waits for. */
  play(game: G): void {
    this.saveSteps();
    this.connection.cancel();
    const { phase } = game;
    const { referee } = this.seriesOf(game);
    if (phase.name === 'starting') this.beginRound();
    if (referee.isRemote) {
      this.store(game);
      // Saving may have brought another tab's later state in its place.
      if (this.game === game) void this.ask(referee, game);
      return;
    }
    if (phase.name === 'finishing') this.store(referee.finish(game, phase)(game));
    else this.store(phase.name === 'starting' ? referee.start(game)(game) : game);
    if (phase.name === 'finishing' && this.game?.phase.name === 'starting') this.play(this.game);
    // A link opened in a background tab waits for its player.
    if (document.hidden) this.setPaused(true);
  }

  restore(game: G): void {
    this.beginRound();
    this.play(this.resumed(game));
    this.restored = this.game;
  }

  /** Shows the game as another tab has saved it. Saving it again would set off that tab in turn. */
  private adopt(game: G): void {
    this.connection.cancel();
    this.hasUnsavedSteps = false;
    this.beginRound();
    const { referee } = this.seriesOf(game);
    const { phase } = game;
    const isUnscored = !referee.isRemote && phase.name === 'finishing';
    this.game = this.restored = isUnscored ? referee.finish(game, phase)(game) : this.resumed(game);
    // The other tab may be closed before its answer comes.
    if (referee.isRemote && phase.name !== 'playing') void this.ask(referee, game);
  }

  /** Puts the game aside, saved as it stands. */
  leave(): void {
    this.setPaused(true);
    this.connection.cancel();
    this.game = undefined;
    this.followed?.stop();
    this.followed = undefined;
  }

  noteWalk({ history, assisted }: Walk): void {
    this.game &&= changePlay(this.game, (play) => ({
      history,
      assisted,
      times: timesAfter(play, history.done.join('').length, Date.now()),
    }));
    if (this.hasUnsavedSteps) return;
    this.hasUnsavedSteps = true;
    setTimeout(() => this.saveSteps(), STEPS_SAVED_AFTER_MS);
  }

  saveSteps(): void {
    if (this.hasUnsavedSteps && this.game) this.store(this.game);
  }

  setPaused(isPaused: boolean): void {
    if (!this.game || !canPause(this.seriesOf(this.game))) return this.saveSteps();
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
    if (!game || !canGoOn(game, this.series?.lastLevel)) return;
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
    this.follow(game);
    this.games?.keep(banked);
    if (isBetweenLevels(game)) this.seriesOf(game).log?.();
  }

  private follow(game: G): void {
    const { games, followed } = this;
    if (!games || followed?.id === games.idOf(game)) return;
    followed?.stop();
    const id = games.idOf(game);
    this.followed = { id, stop: games.at(id).follow((theirs) => theirs && this.adopt(theirs)) };
  }

  private beginRound(): void {
    this.round++;
    this.restored = undefined;
  }

  /** A local clock goes on from its last save: the time that the page was closed does not count. */
  private resumed(game: G): G {
    if (!canPause(this.seriesOf(game))) return game;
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
