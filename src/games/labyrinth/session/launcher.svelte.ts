import { retryUntilAnswered } from '#client/retry.ts';
import { LABYRINTH_PATH } from '#client/addresses.ts';
import { bestKnownTime } from '#client/server-time.ts';
import { NOT_LOADED } from '#client/faults.ts';
import { MAZE_PATH } from '#client/addresses.ts';
import type { Reply } from '../race/score.ts';
import {
  lastLevelOfPractice,
  practiceGame,
  raceOptions,
  withoutLastLevel,
} from '../series/practice-game.ts';
import type { PracticeGame, PracticeOptions, RunGhost } from '../series/practice-game.ts';
import { runGame, unsavedPoints, type RunGame } from '../series/run-game.ts';
import { tenLevels } from '../series/ten-levels.ts';
import { savedDailies } from './daily.ts';
import { canGoOn, hasBegun, playOf } from './game.ts';
import { DAILY_LINK, practiceLink, type Link, type RaceLink } from './links.ts';
import { checkRun } from './run-record.ts';
import { isSameGame, savedGames, savedRuns, type SavedGame } from './saved-games.ts';
import { mayStart } from '../screens/who-plays.ts';
import { Session } from './session.svelte.ts';

/** What is shown while there is no game. A game that a link offers waits here for one tap. */
export type Porch =
  | { name: 'lobby'; isOpening?: boolean; fault?: string }
  | { name: 'daily'; late?: RunGame; note?: string }
  | { name: 'challenge'; ghost: RunGhost; reply?: Reply };

const practices = (): PracticeGame[] => savedGames.all().filter((game) => game.mode === 'practice');

/** Decides which game the labyrinth's page plays: a saved one or a new one. */
export class Launcher {
  readonly session = new Session(tenLevels, savedGames);
  porch = $state.raw<Porch>({ name: 'lobby' });
  private checking?: AbortController;

  /** The game on screen, if it is a tournament or a Daily. */
  get run(): RunGame | undefined {
    const { game } = this.session;
    return game && 'run' in game ? game : undefined;
  }

  /** A game that has ended is shown again only if the page was just reloaded. */
  open(link: Link, isReload: boolean): void {
    if (link.kind === 'broken') this.porch = { name: 'lobby', fault: link.fault };
    else if (link.kind === 'practice') this.resumePractice(link.options, isReload);
    else if (link.kind === 'daily') void this.offerDaily(link.isAgain);
    else if (link.kind === 'race') void this.race(link, isReload);
    else if (link.kind === 'single') location.replace(MAZE_PATH + link.link);
    else if (link.kind === 'plain') this.resume(isReload);
    else if (link.kind === 'play' && !this.resume(isReload)) this.newGame();
  }

  newGame(): void {
    void this.begin(runGame(), `${LABYRINTH_PATH}?play`);
  }

  practise(options: PracticeOptions): void {
    const game = practiceGame(options);
    // A challenge's address holds its walk, so another player gets the very same one.
    if (options.ghost) void this.begin(game);
    else this.session.play(game);
  }

  /** Takes up today's Daily where it stands, or else offers it. */
  async offerDaily(isAgain = false): Promise<void> {
    const found = await this.findDaily(isAgain);
    if (!found) return;
    const { today, late } = found;
    // A level's clock does not wait for a choice.
    const game = today ?? (late && playOf(late) ? late : undefined);
    if (game) this.takeUp(game);
    else this.showPorch({ name: 'daily', late });
  }

  /** Takes up today's Daily where it stands, or else begins it. */
  async playDaily(): Promise<void> {
    const found = await this.findDaily();
    if (found?.today) this.takeUp(found.today);
    else if (found) await this.begin(runGame({}), DAILY_LINK);
  }

  /** After midnight it would be the new day's one attempt, so that is only offered. */
  async repeatDaily(): Promise<void> {
    const found = await this.findDaily();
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
    if (game?.mode === 'practice') this.session.play(withoutLastLevel(game));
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

  private async begin(game: SavedGame, addressForAnother?: string): Promise<void> {
    if (await mayStart(addressForAnother)) this.session.play(game);
  }

  private resume(isReload: boolean): boolean {
    const game = savedRuns().find(({ daily }) => !daily);
    if (!game || (game.isGone && game.mode === 'ranked')) return false;
    const isWanted = isReload || game.phase.name !== 'over' || unsavedPoints(game) > 0;
    if (isWanted) this.takeUp(game);
    return isWanted;
  }

  private async findDaily(isAgain = false): Promise<ReturnType<typeof savedDailies> | undefined> {
    if (!savedRuns().some(({ daily }) => daily)) return {};
    const now = await this.whileOpening(bestKnownTime());
    return now === undefined ? undefined : savedDailies(now, isAgain);
  }

  private resumePractice(options: PracticeOptions, isReload: boolean): void {
    const game = practices().find((game) => practiceLink(game) === practiceLink(options));
    if (game && (isReload || game.phase.name === 'playing')) this.takeUp(game);
    else this.practise(options);
  }

  private async race({ id, isChallenge, params }: RaceLink, isReload: boolean): Promise<void> {
    const isReply = params.has('reply') || params.has('got');
    const game = isReply ? undefined : practices().find(({ ghost }) => ghost?.id === id);
    const isUnderWay =
      game && (game.phase.name !== 'over' || canGoOn(game, lastLevelOfPractice(game)));
    if (game && (isUnderWay || isReload || isChallenge)) return this.takeUp(game);

    const found = await this.whileOpening(
      import('../race/ghost.ts').then(
        ({ readGhost }) => readGhost(id, params),
        () => ({ fault: NOT_LOADED, isLocked: false }),
      ),
    );
    if (!found) return;
    if ('fault' in found) {
      const { fault, isLocked } = found;
      this.porch = isLocked ? { name: 'daily', note: fault } : { name: 'lobby', fault };
    } else if (isChallenge) this.porch = { name: 'challenge', ...found };
    else this.practise(raceOptions(found.ghost));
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
