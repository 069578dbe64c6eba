import { retryUntilAnswered } from '#client/retry.ts';
import type { Saved } from '#client/saved.ts';
import { bestKnownTime } from '#client/server-time.ts';
import type { Kind } from '../kinds/kind.ts';
import { followOpened, openedGame, openedKind, resumeOpened } from '../kinds/opened.ts';
import type { OpenedGame } from '../kinds/opened.ts';
import { practiceGame, practiceKind, withoutLastLevel } from '../kinds/practice.ts';
import type { Ghost, PracticeGame, PracticeOptions } from '../kinds/practice.ts';
import { runGame, runKind, unsavedPoints, type RunGame } from '../kinds/run.ts';
import { raceOptions, readGhost } from '../race/ghost.ts';
import { ageOfDaily, type DailyAge } from './daily.ts';
import { canGoOn, hasBegun, playOf } from './game.ts';
import { practiceLink, type Link, type RaceLink, type Reply, type SchemaSource } from './links.ts';
import { allGames, followGames, isSameGame, keepGame, type SavedGame } from './saved-games.ts';
import { savedDaily, savedDailyAgain, savedTournament } from './saved-games.ts';
import { checkRun } from './run-record.ts';
import { Session } from './session.svelte.ts';

export type AnyGame = SavedGame | OpenedGame;

/** What is shown while there is no game. A game that a link offers waits here for one tap. */
export type Porch =
  | { name: 'lobby'; isOpening?: boolean; fault?: string }
  | { name: 'daily'; late?: RunGame; note?: string }
  | { name: 'challenge'; ghost: Ghost; reply?: Reply };

function kindOf(game: AnyGame): Kind {
  if (game.mode === 'open') return openedKind(game);
  const kind = game.mode === 'practice' ? practiceKind(game) : runKind(game);
  return { ...kind, save: () => keepGame(game) };
}

const practices = (): PracticeGame[] => allGames().filter((game) => game.mode === 'practice');

/** Decides which game the labyrinth's page plays: a saved one or a new one. */
export class Launcher {
  readonly session = new Session(kindOf);
  porch = $state.raw<Porch>({ name: 'lobby' });
  private checking?: AbortController;

  /** The game on screen, if it is a tournament or a Daily. */
  get run(): RunGame | undefined {
    const { game } = this.session;
    return game && 'run' in game ? game : undefined;
  }

  /** Keeps the game on screen in step with other tabs. Returns a way to stop. */
  follow(): () => void {
    const { session } = this;
    const stops = [
      followGames((theirs) => {
        const { game } = session;
        if (game && game.mode !== 'open' && isSameGame(game, theirs)) session.adopt(theirs);
      }),
      followOpened(
        () => (session.game?.mode === 'open' ? session.game : undefined),
        (theirs) => session.adopt(theirs),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** A game that has ended is shown again only if the page was just reloaded. */
  open(link: Link, isReload: boolean): void {
    if (link.kind === 'broken') this.porch = { name: 'lobby', fault: link.fault };
    else if (link.kind === 'practice') this.resumePractice(link.options, isReload);
    else if (link.kind === 'daily')
      void this.offerDaily(link.isAgain ? savedDailyAgain : savedDaily);
    else if (link.kind === 'race') void this.race(link, isReload);
    else if (link.kind === 'opened') void this.openSchema(link.source, isReload);
    else if (link.kind === 'plain') this.resume(isReload);
    else if (link.kind === 'play' && !this.resume(isReload)) this.newGame();
  }

  newGame(): void {
    this.session.play(runGame());
  }

  practise(options: PracticeOptions): void {
    this.session.play(practiceGame(options));
  }

  /** Takes up today's Daily where it stands, or else offers it. */
  async offerDaily(slot = savedDaily): Promise<void> {
    const found = await this.findDaily(slot);
    if (!found) return;
    const { today, late } = found;
    // A level's clock does not wait for a choice.
    const game = today ?? (late && playOf(late) ? late : undefined);
    if (game) this.takeUp(game);
    else this.showPorch({ name: 'daily', late });
  }

  /** Takes up today's Daily where it stands, or else begins it. */
  async playDaily(): Promise<void> {
    const found = await this.findDaily(savedDaily);
    if (found?.today) this.takeUp(found.today);
    else if (found) this.session.play(runGame({}));
  }

  /** After midnight it would be the new day's one attempt, so that is only offered. */
  async repeatDaily(): Promise<void> {
    const found = await this.findDaily(savedDaily);
    if (found?.today) this.session.play(runGame({ isAgain: true }));
    else if (found) this.showPorch({ name: 'daily', late: found.late });
  }

  takeUp(game: SavedGame): void {
    this.session.restore(game);
    void this.check();
  }

  /** Plays the level whose result is shown once more, and keeps those before it. */
  tryAgain(): void {
    const { game } = this.session;
    if (game?.mode === 'open') this.session.play(openedGame(game.opened));
    else if (game?.mode === 'practice') this.session.play(withoutLastLevel(game));
  }

  continueUnranked(): void {
    const { run } = this;
    if (!run) return;
    // A Daily that never began would only be ten other mazes under its name.
    this.session.play({ ...(hasBegun(run) || !run.daily ? run : runGame()), mode: 'unranked' });
  }

  changeRun(change: (run: RunGame) => RunGame): void {
    this.session.change((game) => ('run' in game ? change(game) : game));
  }

  /** Brings the run on screen in step with the server, as soon as that answers. */
  async check(): Promise<void> {
    this.checking?.abort();
    const { run } = this;
    if (!run) return;
    const { signal } = (this.checking = new AbortController());
    // Whatever stops this would also stop the player's next call, which shows it.
    const change = await retryUntilAnswered(() => checkRun(run), signal).catch(() => undefined);
    if (change) this.changeRun((game) => (isSameGame(game, run) ? change(game) : game));
  }

  private resume(isReload: boolean): boolean {
    const game = savedTournament.load();
    if (!game || (game.isGone && game.mode === 'ranked')) return false;
    const isWanted = isReload || game.phase.name !== 'over' || unsavedPoints(game) > 0;
    if (isWanted) this.takeUp(game);
    return isWanted;
  }

  private async findDaily(
    slot: Saved<RunGame>,
  ): Promise<Partial<Record<DailyAge, RunGame>> | undefined> {
    if (!slot.load()) return {};
    const now = await this.whileOpening(bestKnownTime());
    if (now === undefined) return undefined;
    const game = slot.load();
    return game ? { [ageOfDaily(game, now)]: game } : {};
  }

  private resumePractice(options: PracticeOptions, isReload: boolean): void {
    const game = practices().find((game) => practiceLink(game) === practiceLink(options));
    if (game && (isReload || game.phase.name === 'playing')) this.takeUp(game);
    else this.practise(options);
  }

  private async race({ id, isChallenge, reply }: RaceLink, isReload: boolean): Promise<void> {
    const game = reply ? undefined : practices().find(({ ghost }) => ghost?.id === id);
    const isUnderWay =
      game && (game.phase.name !== 'over' || canGoOn(game, practiceKind(game).lastLevel));
    if (game && (isUnderWay || (isReload && !isChallenge))) return this.takeUp(game);
    const found = await this.whileOpening(readGhost(id));
    if (!found) return;
    if ('fault' in found) {
      const { fault, isLocked } = found;
      this.porch = isLocked ? { name: 'daily', note: fault } : { name: 'lobby', fault };
    } else if (isChallenge) this.porch = { name: 'challenge', ghost: found.ghost, reply };
    else this.practise(raceOptions(found.ghost));
  }

  private async openSchema(source: SchemaSource, isReload: boolean): Promise<void> {
    try {
      const opened = await this.whileOpening(
        import('../open/open-link.ts').then(({ openLink }) => openLink(source)),
      );
      if (opened) this.session.restore(resumeOpened(opened, isReload));
    } catch (error) {
      this.porch = { name: 'lobby', fault: error instanceof Error ? error.message : String(error) };
    }
  }

  private showPorch(porch: Porch): void {
    this.session.leave();
    this.porch = porch;
  }

  /** Gives nothing if the player has chosen something else meanwhile. */
  private async whileOpening<Value>(work: Promise<Value>): Promise<Value | undefined> {
    const porch = { name: 'lobby', isOpening: true } as const;
    this.showPorch(porch);
    const value = await work;
    return this.porch === porch && !this.session.game ? value : undefined;
  }
}
