/** What the Daily's page knows of one date, from this device and from the server. */
import { readDay, readRun, type DayBody } from '#client/api.ts';
import { knownPlayer } from '#client/player.ts';
import { retryUntilAnswered } from '#client/retry.ts';
import { bestKnownTime } from '#client/server-time.ts';
import { dailyPoints } from '#engine/daily/score.ts';
import type { LevelResult } from '#engine/play/result.ts';
import type { SentMaze } from '#engine/play/sent-maze.ts';
import { dailyClosesAt, FIRST_DAILY_DATE, isDate, utcDate } from '#formats/calendar.ts';
import type { Ghost } from '../race/walk-code.ts';
import { dailyGames, dailyRun, dailySeries, fileDaily } from '../series/daily.ts';
import { isFirstAttempt, resultOf, unrankedDaily } from '../series/daily.ts';
import { unsavedPoints, type RunGame } from '../series/run-game.ts';
import { Connection } from '../session/connection.svelte.ts';
import { Session } from '../session/session.svelte.ts';
import { noteServerDay, savedDailyResults, type DailyResult } from './log.ts';

export class Day {
  readonly session = new Session((game: RunGame) => dailySeries(game, this.ghost), dailyGames);
  /** For what the server says of the day, which play never waits for. */
  readonly connection = new Connection();
  /** By the server's clock. The page shows no day until it is known. */
  now = $state<number>();
  told = $state.raw<DayBody>();
  /** Whether `told` counts the player's own record, if that is on the board. */
  wasToldAfterSaving = $state(false);
  /** The record that the address names, once its board has closed. */
  recorded = $state.raw<{ name: string; result: LevelResult }>();
  /** Why the day on screen is not the one that the address names. */
  fault = $state('');
  private chosen = $state('');
  private ghost?: Ghost;
  private clockLeadMs = 0;

  get date(): string {
    return this.session.game?.daily?.date ?? this.chosen;
  }

  get today(): string {
    return utcDate(this.now ?? 0);
  }

  get isClosed(): boolean {
    return this.date !== '' && (this.now ?? 0) > dailyClosesAt(this.date);
  }

  /** The date's first attempt, if it was made on this device and is still kept. */
  get first(): RunGame | undefined {
    return dailyGames.all().find((game) => game.daily?.date === this.date && isFirstAttempt(game));
  }

  /** The day before's first attempt, while there is still something to play or save. */
  get late(): RunGame | undefined {
    return dailyGames.all().find((game) => {
      const date = game.daily?.date ?? this.today;
      const isOpen = date < this.today && (this.now ?? 0) <= dailyClosesAt(date);
      const hasMore = game.phase.name !== 'over' || unsavedPoints(game) > 0;
      return isOpen && isFirstAttempt(game) && game.run.id !== undefined && hasMore;
    });
  }

  /** That of the game on screen, or else the one that the log has. */
  get result(): DailyResult | undefined {
    const { game } = this.session;
    return game ? resultOf(game) : savedDailyResults.load()?.[this.date];
  }

  /** An open day's maze is known only from a game of it. */
  get sent(): SentMaze | undefined {
    const played = [this.session.game, this.first].map((game) => game?.results.at(0));
    return played.find((result) => result?.maze) ?? (this.told?.maze && this.told);
  }

  async open(params: URLSearchParams): Promise<void> {
    this.clockLeadMs = (await bestKnownTime()) - Date.now();
    this.tick();
    const asked = params.get('date');
    const isKnown =
      asked !== null && isDate(asked) && asked >= FIRST_DAILY_DATE && asked <= this.today;
    if (asked !== null && !isKnown) this.fault = "That date has no Daily, so here is today's.";
    // A clock that is running does not wait for a choice.
    const running = this.late?.phase.name === 'over' ? undefined : this.late?.daily?.date;
    this.chosen = isKnown ? asked : (running ?? this.today);

    const isUnderWay = ({ daily, phase, run, mode }: RunGame): boolean =>
      daily?.date === this.date && phase.name !== 'over' && (mode !== 'ranked' || !!run.id);
    const underWay = dailyGames.all().find(isUnderWay);
    const game = underWay ?? (this.first?.phase.name === 'over' ? this.first : undefined);
    if (game) this.session.restore(game);
    // The answer to saving it may have been lost, or the player whom it was saved for has erased it.
    if (game && (unsavedPoints(game) > 0 || game.isHandedOver)) void this.check();

    const id = params.get('run');
    const run = id ? await readRun({ id }).catch(() => undefined) : undefined;
    if (run?.mode === 'today' && run.date === this.date) {
      this.recorded = { name: run.name ?? '', result: run.results[0] };
    }
  }

  tick(): void {
    const wasToday = this.chosen === this.today;
    this.now = Date.now() + this.clockLeadMs;
    // A page left open over midnight offers the new day, unless it has something to show.
    if (wasToday && !this.session.game && !this.result) this.chosen = this.today;
  }

  /** Learns how everyone did, and what this player has done on another device. */
  async ask(date: string, result?: DailyResult): Promise<void> {
    const points = result && dailyPoints(result.overPar, result.elapsedMs);
    const key = knownPlayer()?.key;
    this.told &&= { ...this.told, beaten: undefined };
    const { record, isGone } = this.session.game ?? {};
    const told = await this.connection.send(() => readDay(date, key, points));
    if (!told) return;
    this.told = told;
    this.wasToldAfterSaving = record !== undefined || told.attempt?.state === 'recorded';
    noteServerDay(this.first ? { ...told, attempt: undefined } : told);
    if (record && !isGone && told.attempt?.state === 'erased') void this.check();
  }

  /** One whose first call was cut off is sent again, so that it finds the same run. */
  start(): void {
    if (!this.resume()) this.session.play(this.first ?? dailyRun(this.date));
  }

  /** Shows the first attempt, if it has begun. Another tab may have begun it. */
  resume(): boolean {
    const { first } = this;
    if (!first || (first.phase.name === 'starting' && !first.run.id)) return false;
    this.session.restore(first);
    return true;
  }

  playUnranked(ghost?: Ghost): void {
    const { date, sent } = this;
    this.ghost = ghost;
    if (sent) this.session.restore(unrankedDaily(date, sent));
    // With the attempt made elsewhere, a run is the only way to an open day's maze.
    else this.session.play({ ...dailyRun(date), daily: { date, isFirstAttempt: false } });
  }

  /** Back to the first attempt, or to the page's front. */
  leave(): void {
    const { date } = this;
    const { game } = this.session;
    this.session.leave();
    this.chosen = date;
    if (game && !isFirstAttempt(game)) dailyGames.remove(game.run.token);
    this.resume();
  }

  changeRun(change: (run: RunGame) => RunGame): void {
    this.session.change(change);
  }

  /** Brings the run on screen in step with the server, as soon as that answers. */
  async check(): Promise<void> {
    const asked = this.session.game;
    if (!asked) return;
    const { signal } = new AbortController();
    const change = await import('../session/run-record.ts')
      .then(({ checkRun }) => retryUntilAnswered(() => checkRun(asked, fileDaily), signal))
      .catch(() => undefined);
    if (change)
      this.changeRun((game) => (game.run.token === asked.run.token ? change(game) : game));
  }
}
