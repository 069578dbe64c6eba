import { readDaily, readRun, type RecordedBody } from '../../../client/api.ts';
import { running, stopped } from '../../../client/clock.ts';
import type { Step } from '../../../client/input/steering.ts';
import { rememberRecord } from '../../../client/player.ts';
import { randomSecret, randomSeed } from '../../../client/random-text.ts';
import type { History } from '../../../engine/history.ts';
import type { Outcome } from '../../../engine/labyrinth/result.ts';
import { Connection } from './connection.svelte.ts';
import * as games from './game.ts';
import type { Game, PracticeOptions } from './game.ts';
import { practiceLink } from './links.ts';
import { local } from '../parts.ts';
import { advanceOnServer } from './ranked.ts';
import { savedDaily, savedGame, savedPractice, shelvedGame, slotOf } from './saved-games.ts';
import { saveProgress } from './saved-progress.ts';

/** Saving at every step would cost frames. Leaving the page saves at once. */
const STEPS_SAVED_AFTER_MS = 1000;

/** The game on the page. It saves its changes, and gets each level started and scored. */
export class Session {
  game = $state.raw<Game>();
  shelved = $state.raw(shelvedGame.load());
  /** Counts the games and levels begun, so that the page can give each a fresh board. */
  round = $state(0);
  readonly connection = new Connection();
  private hasUnsavedSteps = false;

  /** Takes up the saved game, if there is more to do in it or the page was only reloaded. */
  resume(isReload: boolean): boolean {
    const game = savedGame.load();
    if (!game) return false;
    const isOpen = game.phase.name !== 'over' || games.unsavedPoints(game) > 0;
    if (isOpen || isReload) this.restore(game);
    return isOpen || isReload;
  }

  /** Opens a practice link, where the pawn stood if that level is under way. */
  resumePractice(options: PracticeOptions, isReload: boolean): void {
    const game = savedPractice.load();
    const isSame = game && practiceLink(game) === practiceLink(options);
    if (isSame && (isReload || game.phase.name === 'playing')) this.restore(game);
    else this.practise(options);
  }

  newGame(): void {
    this.replace(games.rankedGame(randomSecret(), randomSeed()));
  }

  /** Takes up today's daily where it stands, or begins it. Only the server knows what today is. */
  async daily(isReload = false): Promise<void> {
    this.saveSteps();
    const earlier = savedDaily.load();
    if (!earlier) return this.newDaily();
    if (isReload) return this.restore(earlier);
    this.waitWith(games.rankedGame(randomSecret(), randomSeed()));
    const today = await this.connection.send(readDaily);
    if (!today) return;
    if (today.date === earlier.daily?.date) this.restore(earlier);
    else this.newDaily();
  }

  newDaily(): void {
    this.replace({ ...games.rankedGame(randomSecret(), randomSeed()), daily: {} });
  }

  /** Plays a recorded run's schemas against its ghost. Throws if the run can't be had. */
  async race(id: string, isReload: boolean): Promise<void> {
    const earlier = savedPractice.load();
    if (earlier?.ghost?.id === id && isReload) return this.restore(earlier);
    const { name = '', results } = await readRun({ id });
    this.practise({ level: 1, seed: id, timed: true, ghost: { id, name, results } });
  }

  /** Swaps back to the game that a new one replaced. */
  unshelve(): void {
    this.saveSteps();
    const game = this.shelved;
    if (!game) return;
    this.shelved = undefined;
    shelvedGame.clear();
    this.shelve(slotOf(game).load());
    this.restore(game);
  }

  practise(options: PracticeOptions): void {
    this.advance(games.practiceGame(options));
  }

  /** Puts the game aside, saved as it stands. */
  leave(): void {
    this.setPaused(true);
    this.connection.cancel();
    this.game = undefined;
  }

  /** Begins the same level, or the same opened schema, from its start. */
  tryAgain(): void {
    const { game } = this;
    if (game?.opened) this.advance(games.openedGame(game.opened));
    else if (game) this.practise(game);
  }

  step(step: Step): void {
    if (!this.game) return;
    this.game = games.takeStep(this.game, step);
    if (this.hasUnsavedSteps) return;
    this.hasUnsavedSteps = true;
    setTimeout(() => this.saveSteps(), STEPS_SAVED_AFTER_MS);
  }

  saveSteps(): void {
    if (this.hasUnsavedSteps && this.game) this.store(this.game);
  }

  /** Notes that the player took help, which may be to undo or redo. */
  assist(travel: (history: History<string>) => History<string> = (history) => history): void {
    this.change((game) =>
      games.changePlay(game, ({ history }) => ({ history: travel(history), assisted: true })),
    );
  }

  /** Stops and starts the clock of a game that the server does not time. */
  setPaused(isPaused: boolean): void {
    if (this.game?.mode === 'ranked') return this.saveSteps();
    const set = isPaused ? stopped : running;
    this.change((game) =>
      games.changePlay(game, ({ clock }) => ({ clock: set(clock, Date.now()) })),
    );
  }

  endLevel(outcome: Outcome): void {
    if (this.game) this.advance(games.endLevel(this.game, outcome, Date.now()));
  }

  nextLevel(): void {
    if (this.game) this.advance(games.nextLevel(this.game));
  }

  endGame(): void {
    if (this.game) this.advance(games.endGame(this.game, Date.now()));
  }

  continueUnranked(): void {
    const { game } = this;
    if (!game) return;
    if (game.results.length > 0 || games.playOf(game)) this.advance({ ...game, mode: 'unranked' });
    // A daily that never began would only be ten other mazes under its name.
    else this.replace({ ...game, mode: 'unranked', daily: undefined });
  }

  noteRecord(record: RecordedBody): void {
    rememberRecord(record, Boolean(this.game?.daily));
    this.change((game) => ({ ...game, record }));
  }

  /** Shows an empty board, and saves nothing. */
  private waitWith(game: Game): void {
    this.round++;
    this.game = game;
  }

  private replace(game: Game): void {
    this.saveSteps();
    this.shelve(slotOf(game).load());
    this.advance(game);
  }

  private shelve(game: Game | undefined): void {
    if (!game || games.unsavedPoints(game) === 0) return;
    this.shelved = game;
    shelvedGame.save(game);
  }

  /** A local clock goes on from its last save: the time that the page was closed does not count. */
  restore(game: Game): void {
    this.round++;
    const since = document.hidden ? null : Date.now();
    this.advance(
      game.mode === 'ranked'
        ? game
        : games.changePlay(game, ({ clock }) => ({ clock: { ...clock, since } })),
    );
  }

  private change(change: (game: Game) => Game): void {
    if (this.game) this.store(change(this.game));
  }

  private store(game: Game): void {
    this.hasUnsavedSteps = false;
    this.game = game;
    const banked = games.changePlay(game, ({ clock }) => ({
      clock: clock.since === null ? clock : running(clock, Date.now()),
    }));
    if (game.opened) saveProgress(game.opened.id, banked);
    else slotOf(game).save(banked);
  }

  /** Takes `game` as the present state, and does whatever its phase is waiting for. */
  private advance(game: Game): void {
    this.saveSteps();
    this.connection.cancel();
    if (game.phase.name === 'starting') this.round++;
    if (game.mode === 'ranked') {
      this.store(game);
      if (game.phase.name !== 'result' && game.phase.name !== 'over') void this.askServer(game);
      return;
    }
    if (!local.current) return void this.advanceOnceLoaded(game);
    this.store(local.current.advanceLocally(game, Date.now()));
    // A link opened in a background tab waits for its player.
    if (document.hidden) this.setPaused(true);
  }

  private async advanceOnceLoaded(game: Game): Promise<void> {
    this.store(game);
    if ((await local.load()) && this.game && this.game.mode !== 'ranked') this.advance(this.game);
  }

  private async askServer(game: Game): Promise<void> {
    const update = await this.connection.send(() => advanceOnServer(game));
    if (!update) return;
    this.change(update);
    if (this.game?.phase.name === 'starting') this.advance(this.game);
  }
}
