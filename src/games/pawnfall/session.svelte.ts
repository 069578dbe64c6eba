import { readDaily } from '#client/api.ts';
import { Background } from '#client/background.ts';
import { randomSeed } from '#client/random-text.ts';
import { ask } from '#components/ui/ask.ts';
import { append, emptyHistory, redo, undo } from '#engine/history.ts';
import {
  pawnsOn,
  replay,
  throwPawn,
  type Chessboard,
  type Throw,
} from '#engine/pawnfall/chessboard.ts';
import { DAILY_SIZE, dailySeed } from '#engine/pawnfall/daily.ts';
import type { Wind } from '#engine/pawnfall/fall.ts';
import { SQUARE_COUNT } from '#engine/pawnfall/squares.ts';
import { Flight } from './flight.svelte.ts';
import {
  firstBoardOf,
  isSameLayout,
  isSamePosition,
  newGame,
  nextOnLine,
  type Game,
  type Layout,
} from './game.ts';
import { GUIDE_STEPS } from './guide.ts';
import { Hints } from './hints.ts';
import { countResult } from './personal-bests.ts';
import { recentGames, savedGames, savedPreview, savedWind, saveGame } from './saved-games.ts';
import {
  heldWords,
  HINTED,
  layoutName,
  NOTHING_HELD,
  outcomeWords,
  previewWords,
  resultWords,
  windWords,
} from './words.ts';

const NOT_LOADED = "Part of the game couldn't be loaded. Reload the page: your game is kept.";
const FIRST_HINT = { title: 'Take a hint?', text: HINTED, yes: 'Show a hint', no: 'No hint' };

/** The game on screen. Every change is saved at once. */
export class Session {
  readonly flight = new Flight();
  readonly #searcher = newSearcher();
  /** Absent until the page has started. */
  game = $state.raw<Game>();
  wind = $state.raw<Wind>({ speed: 1, direction: 'north' });
  hint = $state.raw<Throw>();
  /** A message that replaces the usual description of the position. */
  notice = $state('');
  readonly #hints = new Hints((board) => this.#search(board));

  readonly layout = $derived(this.game?.layout);
  readonly lastGame = $derived(
    this.game && recentGames().find(({ layout }) => !isSameLayout(layout, this.layout)),
  );
  readonly showsPreview = $derived(!this.game || (savedPreview.load() ?? true));
  readonly held = $derived(this.game?.held);
  readonly par = $derived(this.game?.parThrows?.length);
  readonly #throws = $derived(this.game?.history.done ?? []);
  readonly #firstBoard = $derived(firstBoardOf(this.layout));
  readonly outcomes = $derived(replay(this.#firstBoard, this.#throws));
  readonly board = $derived(
    this.game ? (this.outcomes.at(-1)?.after ?? this.#firstBoard) : new Uint8Array(SQUARE_COUNT),
  );
  readonly isCleared = $derived(this.game !== undefined && pawnsOn(this.board).length === 0);
  /** The throws and the board as far as the animation has shown them. */
  readonly landed = $derived(this.flight.isInAir ? this.outcomes.slice(0, -1) : this.outcomes);
  readonly shownBoard = $derived(
    (this.flight.isInAir && this.flight.outcome?.before) || this.board,
  );
  /** What throwing now would do. */
  readonly aimed = $derived(
    this.held ? throwPawn(this.board, { pawn: this.held, ...this.wind }) : undefined,
  );
  readonly guideStep = $derived.by(() => {
    const move = this.game && !this.layout && this.#nextOnParLine();
    return move ? GUIDE_STEPS[this.game?.parThrows?.indexOf(move) ?? 0] : undefined;
  });

  readonly message = $derived.by(() => {
    if (!this.game || this.flight.isInAir) return '';
    if (this.notice) return this.notice;
    if (this.aimed) {
      const advice = this.showsPreview ? previewWords(this.aimed) : 'Set the wind and throw.';
      return `${heldWords(this.board, this.aimed.drop.pawn)} ${advice}`;
    }
    const latest = this.outcomes.at(-1);
    if (this.isCleared) return resultWords(this.outcomes.length, this.par);
    const hasLeftGuide = !this.layout && !this.guideStep;
    if (latest)
      return `${outcomeWords(latest)}${hasLeftGuide ? ' Undo leads back to the guide.' : ''}`;
    return `${layoutName(this.layout)}. Take a pawn from the board or the reserve.`;
  });

  /** Opens the layout of a link, or else the latest game, or else the guide. */
  start(linked: Layout | undefined): void {
    this.wind = savedWind.load() ?? this.wind;
    this.open(linked ?? recentGames().at(0)?.layout);
    // Par is known, so no search has fetched the worker. Fetch it now, for hints when offline.
    if (this.par !== undefined) void this.#search(new Uint8Array(SQUARE_COUNT));
  }

  /** Keeps the layout on screen in step with another tab that plays it too. Returns a way to stop. */
  followOtherTabs(): () => void {
    return savedGames.follow((games) => {
      const theirs = games?.find(({ layout }) => isSameLayout(layout, this.layout));
      if (!theirs || isSamePosition(theirs, this.game)) return;
      this.#clearScreen();
      this.game = { ...theirs, parThrows: theirs.parThrows ?? this.game?.parThrows };
    });
  }

  /** A layout that was played lately goes on where it stood. */
  open(layout: Layout | undefined): void {
    const recent = recentGames().find((game) => isSameLayout(game.layout, layout));
    this.#show(recent ?? newGame(layout));
  }

  openGuide(): void {
    this.#show(newGame(undefined));
  }

  openRandom(size: number): void {
    this.open({ size, seed: randomSeed() });
  }

  /** An answer that comes late takes no board away from a player who has gone on. */
  async openDaily(): Promise<void> {
    const { game } = this;
    this.notice = "Fetching today's layout…";
    const daily = await dailyLayout();
    if (isSamePosition(game, this.game)) this.open(daily);
    else if (!isSameLayout(daily, this.layout))
      this.notice = "You played on, so today's layout waits under Game, Daily layout.";
  }

  /** The throws move to the redo list, so this too can be taken back. */
  restart(): void {
    const { done, undone } = this.game?.history ?? emptyHistory<Throw>();
    this.#change({ history: { done: [], undone: [...undone, ...done.toReversed()] } });
  }

  /** With no pawn, puts the held one back. */
  take(pawn: number | undefined): void {
    if (!this.isCleared) this.#change({ held: pawn });
  }

  aim(changes: Partial<Wind>): void {
    this.wind = { ...this.wind, ...changes };
    savedWind.update(() => this.wind);
    this.hint = undefined;
    this.notice = '';
  }

  throw(): void {
    const { game, aimed, held, wind } = this;
    if (!game || !aimed || !held) return void (this.notice = this.isCleared ? '' : NOTHING_HELD);
    this.#change({ history: append(game.history, { pawn: held, ...wind }) });
    this.flight.show(aimed);
  }

  undo(): void {
    if (this.game?.history.done.length) this.#change({ history: undo(this.game.history) });
  }

  redo(): void {
    if (this.game?.history.undone.length) this.#change({ history: redo(this.game.history) });
  }

  togglePreview(): void {
    savedPreview.update((isShown = true) => !isShown);
  }

  /** Takes the search's next pawn and sets its wind. Asked again, it makes that throw. */
  async askForHint(): Promise<void> {
    if (this.hint) return this.throw();
    if (this.isCleared) return;
    const { board, game, layout } = this;
    const isWanted = (): boolean =>
      isSameLayout(layout, this.layout) && this.board.join() === board.join();
    if (layout && !game?.hinted && !(await ask(FIRST_HINT))) return;
    this.notice = 'Searching…';
    await this.#findPar();
    if (!isWanted()) return;
    const move = this.#nextOnParLine() ?? (await this.#hints.nextFrom(board));
    if (!move || !isWanted()) return;
    this.#change({ held: move.pawn, hinted: true });
    this.aim({ speed: move.speed, direction: move.direction });
    this.hint = move;
    this.notice = `Hint: pawn ${move.pawn} in a wind of ${windWords(move)}.`;
  }

  #nextOnParLine(): Throw | undefined {
    return nextOnLine(this.#firstBoard, this.game?.parThrows ?? [], this.board);
  }

  #show(game: Game): void {
    this.game = game;
    this.#change({ held: game.held, personalBest: game.personalBest });
    void this.#findPar();
  }

  async #findPar(): Promise<void> {
    const { layout } = this;
    const isWanted = (): boolean => isSameLayout(this.layout, layout) && this.par === undefined;
    if (!isWanted()) return;
    const parThrows = await this.#search(this.#firstBoard);
    if (parThrows && isWanted()) this.#save({ parThrows });
  }

  /** Gives nothing if the worker can't be loaded, or if a later search takes this one's turn. */
  async #search(board: Chessboard): Promise<Throw[] | undefined> {
    return this.#searcher.run(board).catch(() => void (this.notice = NOT_LOADED));
  }

  /** A move of the player's. It ends whatever was being shown, and puts the held pawn back. */
  #change(changes: Partial<Game>): void {
    this.#clearScreen();
    this.#save({ held: undefined, personalBest: undefined, ...changes });
  }

  #clearScreen(): void {
    this.flight.stop();
    this.hint = undefined;
    this.notice = '';
  }

  #save(changes: Partial<Game>): void {
    if (!this.game) return;
    this.game = { ...this.game, ...changes };
    const { layout, par, isCleared, outcomes } = this;
    const counts = layout && par && isCleared && !this.game.hinted;
    if (counts && countResult({ ...layout, throws: outcomes.length, par })) {
      this.game = { ...this.game, personalBest: true };
    }
    saveGame(this.game);
  }
}

/** By the server's date, since a device's may be wrong. With no network the device's has to do. */
async function dailyLayout(): Promise<Layout> {
  const today = await readDaily().catch(() => undefined);
  const date = today?.date ?? new Date().toISOString().slice(0, 10);
  return { size: DAILY_SIZE, seed: dailySeed(date) };
}

/** The search for a way to clear a board, off the main thread. */
function newSearcher(): Background<Chessboard, Throw[]> {
  return new Background(
    () => new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
  );
}
