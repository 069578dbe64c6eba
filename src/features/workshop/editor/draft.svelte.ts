import { Background } from '#client/background.ts';
import { messageOf } from '#client/faults.ts';
import { randomSeed } from '#client/random-text.ts';
import { attempt } from '#client/attempt.ts';
import { decodeGrid } from '#formats/grid-code.ts';
import { amend, append, redo, undo, type History } from '#engine/history.ts';
import type { Grid } from '#engine/tiles/schema.ts';
import type { Analysis } from './analyse.worker.ts';
import { keepDraft, savedDraft, type SavedDraft } from './saved-drafts.ts';
import { Viewport } from './viewport.svelte.ts';

/** Each step to undo is a whole grid, and together they hold at most this many tiles. */
const HISTORY_TILES = 64_000_000;

const background = new Background<Grid, Analysis>(
  () => new Worker(new URL('./analyse.worker.ts', import.meta.url), { type: 'module' }),
);

/** The drawing in the editor. It is measured after every change, and saved from its first edit on. */
export class Draft {
  id = $state('');
  readonly saved = $derived(savedDraft(this.id));
  private history = $state.raw<History<Grid>>({ done: [], undone: [] });
  readonly grid = $derived(this.history.done[this.history.done.length - 1]);
  readonly canUndo = $derived(this.history.done.length > 1);
  readonly canRedo = $derived(this.history.undone.length > 0);
  readonly viewport = new Viewport(() => this.grid);
  fault = $state<string>();
  isUnsaved = $state(false);

  private measured = $state.raw<{ grid: Grid; analysis: Analysis }>();
  readonly isBusy = $derived(this.measured?.grid !== this.grid);
  /** It may be a stroke behind the grid. */
  readonly analysis = $derived(this.measured?.analysis);

  private readonly origin?: string;
  /** The saved code that this page's grid rests on. */
  private code?: string;
  private hasEdits = false;
  private measuring = Promise.resolve();
  /** The history from before the stroke that is being drawn. */
  private beforeStroke?: History<Grid>;

  constructor({ width, height, tiles }: Grid, { id, origin, code }: Partial<SavedDraft> = {}) {
    this.id = id ?? randomSeed();
    this.origin = origin;
    this.code = code;
    this.setHistory({ done: [{ width, height, tiles }], undone: [] });
  }

  /** The analysis of the grid as it is now, once that is measured and saved. */
  async settled(): Promise<Analysis | undefined> {
    for (let awaited; awaited !== this.measuring;) await (awaited = this.measuring);
    return this.isBusy ? undefined : this.analysis;
  }

  /** Takes over what another tab has drawn, as one step that can be undone. */
  follow(code: string): void {
    const { history } = this;
    if (code === this.code || this.hasEdits) return;
    const grid = attempt(() => decodeGrid(code)).value;
    if (!grid || code !== this.saved?.code) return;
    this.code = code;
    this.endStroke();
    this.setHistory(append(history, grid));
  }

  edit(grid: Grid): void {
    if (grid === this.grid) return;
    const continuesStroke = this.beforeStroke !== undefined && this.beforeStroke !== this.history;
    this.change((continuesStroke ? amend : append)(this.history, grid));
  }

  /** The edits from here to `endStroke` are undone as one. */
  beginStroke(): void {
    this.beforeStroke = this.history;
  }

  endStroke({ keep = true } = {}): void {
    if (!keep && this.beforeStroke) this.change(this.beforeStroke);
    this.beforeStroke = undefined;
  }

  undo(): void {
    this.endStroke();
    if (this.canUndo) this.change(undo(this.history));
  }

  redo(): void {
    this.endStroke();
    if (this.canRedo) this.change(redo(this.history));
  }

  private change(history: History<Grid>): void {
    this.hasEdits = true;
    this.setHistory(history);
  }

  private setHistory({ done, undone }: History<Grid>): void {
    let tiles = 0;
    const newestDropped = done.findLastIndex(
      (grid) => (tiles += grid.tiles.length) > HISTORY_TILES,
    );
    this.history = { done: done.slice(newestDropped + 1), undone };
    this.measuring = this.measure();
  }

  private async measure(): Promise<void> {
    const { grid } = this;
    try {
      const analysis = await background.run(grid);
      if (!analysis) return;
      this.measured = { grid, analysis };
      this.fault = undefined;
      if (this.hasEdits) this.save(analysis.code);
      this.hasEdits &&= this.isBusy;
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  private save(code: string): void {
    // Two tabs have changed it at once. Both are kept, and this one goes on as a drawing of its own.
    if ((savedDraft(this.id)?.code ?? this.code) !== this.code) this.id = randomSeed();
    this.code = code;
    this.isUnsaved = !keepDraft({ id: this.id, origin: this.origin, code });
  }
}
