import { randomSeed } from '../../client/random-text.ts';
import { append, emptyHistory, redo, undo } from '../../engine/history.ts';
import {
  pawnsOn,
  replay,
  throwPawn,
  type Chessboard,
  type Throw,
} from '../../engine/pawnfall/chessboard.ts';
import { readCommand } from '../../engine/pawnfall/commands.ts';
import { PAWN_COUNT, type Wind } from '../../engine/pawnfall/fall.ts';
import { SQUARE_COUNT } from '../../engine/pawnfall/squares.ts';
import { InputError } from '../../engine/typed-text.ts';
import { dailyLayout } from './daily.ts';
import { Flight } from './flight.svelte.ts';
import { firstBoardOf, isSameLayout, newGame, nextOnLine, type Game, type Layout } from './game.ts';
import { GUIDE_STEPS } from './guide.ts';
import { countResult } from './personal-bests.ts';
import { recentGames, savedPreview, saveGame } from './saved-games.ts';
import { newSearcher } from './searcher.ts';
import {
  heldWords,
  layoutName,
  outcomeWords,
  previewWords,
  resultWords,
  windWords,
} from './words.ts';

const NOTHING_HELD = `No pawn is held. Take one from 1 to ${PAWN_COUNT} first, then throw it.`;
const NOT_LOADED = "Part of the game couldn't be loaded. Reload the page: your game is kept.";

/** The game on screen. Every change is saved at once. */
export class Session {
  readonly flight = new Flight();
  readonly #searcher = newSearcher();
  /** Absent until the page has started. */
  game = $state.raw<Game>();
  lastGame = $state.raw<Game>();
  wind = $state.raw<Wind>({ speed: 1, direction: 'north' });
  hint = $state.raw<Throw>();
  showsPreview = $state(true);
  /** A message that replaces the usual description of the position. */
  notice = $state('');
  /** The latest solution found after the player left par's throws. Further hints come from it. */
  #detour: { board: Chessboard; throws: Throw[] } | undefined;

  readonly layout = $derived(this.game?.layout);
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
    this.showsPreview = savedPreview.load() ?? true;
    this.open(linked ?? recentGames().at(0)?.layout);
    // Par is known, so no search has fetched the worker. Fetch it now, for hints when offline.
    if (this.par !== undefined) void this.#search(new Uint8Array(SQUARE_COUNT));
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

  async openDaily(): Promise<void> {
    const { layout } = this;
    this.notice = "Fetching today's layout…";
    const daily = await dailyLayout();
    if (this.layout === layout) this.open(daily);
  }

  /** The throws move to the redo list, so this too can be taken back. */
  restart(): void {
    const { done, undone } = this.game?.history ?? emptyHistory<Throw>();
    this.#change({ history: { done: [], undone: [...undone, ...done.toReversed()] } });
  }

  /** Carries out a typed command. An InputError says what is allowed, and nothing has changed. */
  obey(text: string): void {
    const command = readCommand(text);
    if (command.name === 'layout') return this.openRandom(command.size);
    if (this.isCleared)
      throw new InputError('The board is clear. Start anew with, say, layout 15.');
    if (command.name === 'take') return this.take(command.pawn);
    if (!this.held) throw new InputError(NOTHING_HELD);
    this.wind = command.wind;
    this.throw();
  }

  /** With no pawn, puts the held one back. */
  take(pawn: number | undefined): void {
    if (!this.isCleared) this.#change({ held: pawn });
  }

  aim(changes: Partial<Wind>): void {
    this.wind = { ...this.wind, ...changes };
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
    this.showsPreview = !this.showsPreview;
    savedPreview.save(this.showsPreview);
  }

  /** Takes the search's next pawn and sets its wind. Asked again, it makes that throw. */
  async askForHint(): Promise<void> {
    if (this.hint) return this.throw();
    if (this.isCleared) return;
    const { board } = this;
    const isWanted = (): boolean => this.board.join() === board.join();
    this.notice = 'Searching…';
    await this.#findPar();
    if (!isWanted()) return;
    let move = this.#nextOnParLine();
    move ??= this.#detour && nextOnLine(this.#detour.board, this.#detour.throws, board);
    if (!move) {
      const throws = await this.#search(board);
      this.#detour = throws && { board, throws };
      move = throws?.[0];
    }
    if (!move || !isWanted()) return;
    this.#change({ held: move.pawn, hinted: true });
    this.wind = { speed: move.speed, direction: move.direction };
    this.hint = move;
    this.notice = `Hint: pawn ${move.pawn} in a wind of ${windWords(move)}. A game with hints sets no personal best.`;
  }

  #nextOnParLine(): Throw | undefined {
    return nextOnLine(this.#firstBoard, this.game?.parThrows ?? [], this.board);
  }

  #show(game: Game): void {
    this.game = game;
    this.#change({ held: game.held, personalBest: game.personalBest });
    this.lastGame = recentGames().at(1);
    void this.#findPar();
  }

  async #findPar(): Promise<void> {
    const { layout } = this;
    const isWanted = (): boolean => this.layout === layout && this.par === undefined;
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
    this.flight.stop();
    this.hint = undefined;
    this.notice = '';
    this.#save({ held: undefined, personalBest: undefined, ...changes });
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
