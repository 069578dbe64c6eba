import * as z from 'zod/mini';
import { Background, messageOf } from '../../../client/background.ts';
import { saved } from '../../../client/saved.ts';
import { decodeGrid } from '../../../client/schema-code.ts';
import { amend, append, redo, undo, type History } from '../../../engine/history.ts';
import type { Grid } from '../../../engine/labyrinth/schema.ts';
import { cleared } from '../../../engine/labyrinth/edits.ts';
import type { Analysis } from './analyse.worker.ts';
import { Viewport } from './viewport.svelte.ts';

const savedDraft = saved(
  'workshop/draft',
  z.object({
    code: z.string(),
    /** The options that were set while it was drawn. Other options begin another drawing. */
    origin: z.string(),
    isEdited: z.boolean(),
    /** The last edited drawing that another one replaced. */
    earlier: z.optional(z.string()),
  }),
);

const BLANK = cleared({ width: 31, height: 31 });
/** Each step to undo is a whole grid, and together they hold at most this many tiles. */
const HISTORY_TILES = 64_000_000;

const background = new Background<Grid, Analysis>(
  () => new Worker(new URL('./analyse.worker.ts', import.meta.url), { type: 'module' }),
);

/** The drawing in the editor. It is measured and saved after every change. */
export class Draft {
  private history = $state.raw<History<Grid>>({ done: [BLANK], undone: [] });
  readonly grid = $derived(this.history.done[this.history.done.length - 1]);
  readonly canUndo = $derived(this.history.done.length > 1);
  readonly canRedo = $derived(this.history.undone.length > 0);
  readonly viewport = new Viewport(() => this.grid);
  earlier = $state<string>();
  fault = $state<string>();

  private measured = $state.raw<{ grid: Grid; analysis: Analysis }>();
  readonly isBusy = $derived(this.measured?.grid !== this.grid);
  /** It may be a stroke behind the grid, but is never of a grid of another size. */
  readonly analysis = $derived(
    this.measured?.grid.width === this.grid.width && this.measured.grid.height === this.grid.height
      ? this.measured.analysis
      : undefined,
  );

  private code?: string;
  private origin?: string;
  private isEdited = false;
  /** The history from before the stroke that is being drawn. */
  private beforeStroke?: History<Grid>;

  static async restore(): Promise<Draft> {
    const draft = new Draft();
    const kept = savedDraft.load();
    const grid = kept && (await decodeGrid(kept.code).catch(() => undefined));
    if (!grid) return draft;
    draft.history = { done: [grid], undone: [] };
    return Object.assign(draft, kept);
  }

  /** Goes on with the drawing if the options are still its own, and otherwise starts from `made`. */
  resumeOrStart(origin: string, made: Grid | undefined): void {
    const isOther = origin !== this.origin;
    this.origin = origin;
    if (isOther && made) this.replace(made);
    else void this.measure();
  }

  async openLink(origin: string, code: string): Promise<void> {
    const grid = await decodeGrid(code);
    this.origin = origin;
    this.replace(grid);
  }

  async bringBackEarlier(): Promise<void> {
    const grid = await decodeGrid(this.earlier ?? '').catch(() => undefined);
    this.earlier = undefined;
    if (!grid) return;
    this.replace(grid);
    this.isEdited = true;
  }

  edit(grid: Grid): void {
    if (grid === this.grid) return;
    const continuesStroke = this.beforeStroke !== undefined && this.beforeStroke !== this.history;
    this.setHistory((continuesStroke ? amend : append)(this.history, grid));
  }

  /** The edits from here to `endStroke` are undone as one. */
  beginStroke(): void {
    this.beforeStroke = this.history;
  }

  endStroke({ keep = true } = {}): void {
    if (!keep && this.beforeStroke) this.setHistory(this.beforeStroke);
    this.beforeStroke = undefined;
  }

  undo(): void {
    this.endStroke();
    if (this.canUndo) this.setHistory(undo(this.history));
  }

  redo(): void {
    this.endStroke();
    if (this.canRedo) this.setHistory(redo(this.history));
  }

  private replace({ width, height, tiles }: Grid): void {
    if (this.isEdited) this.earlier = this.code;
    const grid = { width, height, tiles };
    const isFirst = this.grid === BLANK && !this.canUndo;
    this.setHistory(isFirst ? amend(this.history, grid) : append(this.history, grid));
    this.isEdited = false;
    this.viewport.showWhole();
  }

  private setHistory({ done, undone }: History<Grid>): void {
    let tiles = 0;
    const newestDropped = done.findLastIndex(
      (grid) => (tiles += grid.tiles.length) > HISTORY_TILES,
    );
    this.history = { done: done.slice(newestDropped + 1), undone };
    this.isEdited = true;
    void this.measure();
  }

  private async measure(): Promise<void> {
    const { grid } = this;
    try {
      const analysis = await background.run(grid);
      if (!analysis) return;
      this.measured = { grid, analysis };
      this.fault = undefined;
      const { origin = '', isEdited, earlier } = this;
      savedDraft.save({ code: (this.code = analysis.code), origin, isEdited, earlier });
    } catch (error) {
      this.fault = messageOf(error);
    }
  }
}
