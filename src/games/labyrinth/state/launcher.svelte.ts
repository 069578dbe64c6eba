import { readDaily, readRun, type RecordedBody } from '../../../client/api.ts';
import { rememberRecord } from '../../../client/player.ts';
import type { Kind } from '../kinds/kind.ts';
import { openedKind, type OpenedGame } from '../kinds/opened.ts';
import { practiceGame, practiceKind, savedPractice } from '../kinds/practice.ts';
import type { PracticeGame, PracticeOptions } from '../kinds/practice.ts';
import {
  runGame,
  runKind,
  savedDaily,
  savedTournament,
  shelvedGame,
  slotOf,
} from '../kinds/run.ts';
import { unsavedPoints, type RunGame } from '../kinds/run.ts';
import { playOf } from './game.ts';
import { practiceLink } from './links.ts';
import { Session } from './session.svelte.ts';

export type AnyGame = RunGame | PracticeGame | OpenedGame;

function kindOf(game: AnyGame): Kind {
  if (game.mode === 'open') return openedKind(game);
  return game.mode === 'practice' ? practiceKind(game) : runKind(game);
}

/** Decides which game the labyrinth's page plays: a saved one or a new one. */
export class Launcher {
  readonly session = new Session(kindOf);
  shelved = $state.raw(shelvedGame.load());

  /** Takes up the saved game, if there is more to do in it or the page was only reloaded. */
  resume(isReload: boolean): boolean {
    const game = savedTournament.load();
    if (!game) return false;
    const isOpen = game.phase.name !== 'over' || unsavedPoints(game) > 0;
    if (isOpen || isReload) this.session.restore(game);
    return isOpen || isReload;
  }

  newGame(): void {
    this.replace(runGame());
  }

  /** Takes up today's daily where it stands, or begins it. Only the server knows what today is. */
  async daily(isReload = false): Promise<void> {
    const { session } = this;
    session.saveSteps();
    const earlier = savedDaily.load();
    if (!earlier) return this.newDaily();
    if (isReload) return session.restore(earlier);
    session.show(runGame());
    const today = await session.connection.send(readDaily);
    if (!today) return;
    if (today.date === earlier.daily?.date) session.restore(earlier);
    else this.newDaily();
  }

  newDaily(): void {
    this.replace({ ...runGame(), daily: {} });
  }

  practise(options: PracticeOptions): void {
    this.session.play(practiceGame(options));
  }

  /** Opens a practice link, where the pawn stood if that level is under way. */
  resumePractice(options: PracticeOptions, isReload: boolean): void {
    const game = savedPractice.load();
    const isSame = game && practiceLink(game) === practiceLink(options);
    if (isSame && (isReload || game.phase.name === 'playing')) this.session.restore(game);
    else this.practise(options);
  }

  /** Plays a recorded run's schemas against its ghost. Throws if the run can't be had. */
  async race(id: string, isReload: boolean): Promise<void> {
    const earlier = savedPractice.load();
    if (earlier?.ghost?.id === id && isReload) return this.session.restore(earlier);
    const { name = '', results } = await readRun({ id });
    this.practise({ level: 1, seed: id, timed: true, ghost: { id, name, results } });
  }

  /** Swaps back to the game that a new one replaced. */
  unshelve(): void {
    this.session.saveSteps();
    const game = this.shelved;
    if (!game) return;
    this.shelved = undefined;
    shelvedGame.clear();
    this.shelve(slotOf(game).load());
    this.session.restore(game);
  }

  continueUnranked(game: RunGame): void {
    if (game.results.length > 0 || playOf(game)) this.session.play({ ...game, mode: 'unranked' });
    // A daily that never began would only be ten other mazes under its name.
    else this.replace({ ...game, mode: 'unranked', daily: undefined });
  }

  noteRecord(game: RunGame, record: RecordedBody): void {
    rememberRecord(record, Boolean(game.daily));
    this.session.change(() => ({ ...game, record }));
  }

  private replace(game: RunGame): void {
    this.session.saveSteps();
    this.shelve(slotOf(game).load());
    this.session.play(game);
  }

  private shelve(game: RunGame | undefined): void {
    if (!game || unsavedPoints(game) === 0) return;
    this.shelved = game;
    shelvedGame.save(game);
  }
}
