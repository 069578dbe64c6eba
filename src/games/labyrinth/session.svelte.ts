import type { RecordedBody } from '../../client/api.ts';
import { running, stopped } from '../../client/clock.ts';
import type { Step } from '../../client/input/steering.ts';
import { rememberRecord } from '../../client/player.ts';
import { randomSecret, randomSeed } from '../../client/random-text.ts';
import type { History } from '../../engine/history.ts';
import type { Outcome } from '../../engine/labyrinth/result.ts';
import { Connection } from './connection.svelte.ts';
import * as games from './game.ts';
import type { Game, PracticeOptions } from './game.ts';
import { practiceLink } from './links.ts';
import { countLatestLevel } from './personal-bests.ts';
import { advanceOnServer } from './ranked.ts';
import { savedGame, savedPractice, shelvedGame } from './saved-games.ts';

/** The game on the page. It saves every change, and gets each level started and scored. */
export class Session {
  game = $state.raw<Game>();
  shelved = $state.raw(shelvedGame.load());
  /** Counts the games and levels begun, so that the page can give each a fresh board. */
  round = $state(0);
  readonly connection = new Connection();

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
    this.shelve();
    this.advance(games.rankedGame(randomSecret(), randomSeed()));
  }

  /** Swaps back to the game that New game replaced. */
  unshelve(): void {
    const game = this.shelved;
    if (!game) return;
    this.shelved = undefined;
    shelvedGame.clear();
    this.shelve();
    this.restore(game);
  }

  practise(options: PracticeOptions): void {
    this.advance(games.practiceGame(options));
  }

  step(step: Step): void {
    this.change((game) => games.takeStep(game, step));
  }

  /** Notes that the player took help, which may be to undo or redo. */
  assist(travel: (history: History<string>) => History<string> = (history) => history): void {
    this.change((game) =>
      games.changePlay(game, ({ history }) => ({ history: travel(history), assisted: true })),
    );
  }

  /** Stops and starts the clock of a game that the server does not time. */
  setPaused(isPaused: boolean): void {
    if (this.game?.mode === 'ranked') return;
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
    if (this.game) this.advance({ ...this.game, mode: 'unranked' });
  }

  noteRecord(record: RecordedBody): void {
    rememberRecord(record);
    this.change((game) => ({ ...game, record }));
  }

  private shelve(): void {
    const game = savedGame.load();
    if (!game || games.unsavedPoints(game) === 0) return;
    this.shelved = game;
    shelvedGame.save(game);
  }

  /** A local clock goes on from its last save: the time that the page was closed does not count. */
  private restore(game: Game): void {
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
    this.game = game;
    const banked = games.changePlay(game, ({ clock }) => ({
      clock: clock.since === null ? clock : running(clock, Date.now()),
    }));
    (game.mode === 'practice' ? savedPractice : savedGame).save(banked);
  }

  /** Takes `game` as the present state, and does whatever its phase is waiting for. */
  private advance(game: Game): void {
    this.connection.cancel();
    if (game.phase.name === 'starting') this.round++;
    if (game.mode === 'ranked') {
      this.store(game);
      if (game.phase.name !== 'result' && game.phase.name !== 'over') void this.askServer(game);
      return;
    }
    const next = games.advanceLocally(game, Date.now());
    const isScored = next.results.length > game.results.length;
    this.store(isScored && game.mode === 'practice' ? countLatestLevel(next) : next);
    // A link opened in a background tab waits for its player.
    if (document.hidden) this.setPaused(true);
  }

  private async askServer(game: Game): Promise<void> {
    const update = await this.connection.send(() => advanceOnServer(game));
    if (!update) return;
    this.change(update);
    if (this.game?.phase.name === 'starting') this.advance(this.game);
  }
}
