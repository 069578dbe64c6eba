import { MAX_PAGE_SIDE } from '#client/addresses.ts';
import { attempt } from '#client/attempt.ts';
import { decodeGrid } from '#formats/grid-code.ts';
import { randomSeed } from '#client/random-text.ts';
import { cleared } from '#engine/tiles/edits.ts';
import type { Grid } from '#engine/tiles/schema.ts';
import { convertsToSchema, mazeToSchema } from '#engine/cells/to-schema.ts';
import type { Shown } from '../shown.ts';
import { Draft } from './draft.svelte.ts';
import {
  deleteDraft,
  keepDraft,
  savedDraft,
  savedDrafts,
  type SavedDraft,
} from './saved-drafts.ts';

const BLANK_SIZE = { width: 31, height: 31 };

function gridOf(shown: Shown): Grid | undefined {
  if (shown.kind === 'schema') return shown.schema;
  const grid = convertsToSchema(shown.maze) ? mazeToSchema(shown.maze) : undefined;
  return grid && Math.max(grid.width, grid.height) <= MAX_PAGE_SIDE ? grid : undefined;
}

/** Which drawing the editor has open. Opening another never takes anything from the list. */
export class Desk {
  draft = $state.raw<Draft>();
  /** The maze of Make has no tiles, so another drawing stands in for it. */
  isOtherMaze = $state(false);
  /** The options that were set when the editor was last opened. */
  private query?: string;

  /**
   * Opens the drawing with this id, or else the last one that began as these options, or else the
   * maze that they give. While the options stay the same, so does the drawing.
   */
  async openFor(query: string, shown: Shown | undefined, id?: string): Promise<void> {
    const made = shown && gridOf(shown);
    this.isOtherMaze = Boolean(shown && !made && !id);
    if (query === this.query) return;
    await this.draft?.settled();
    const kept = savedDraft(id) ?? savedDrafts().find(({ origin }) => !made || origin === query);
    const grid = kept && attempt(() => decodeGrid(kept.code)).value;
    if (grid) this.draft = new Draft(grid, kept);
    else this.draft = made ? new Draft(made, { origin: query }) : new Draft(cleared(BLANK_SIZE));
    this.query = query;
  }

  /** A link's grid enters the list, so that it outlasts the address. */
  async openLink(query: string, code: string): Promise<void> {
    const grid = decodeGrid(code);
    await this.draft?.settled();
    const known = savedDrafts().find((draft) => draft.code === code);
    const kept = known ?? { id: randomSeed(), code };
    this.draft = new Draft(grid, kept);
    if (!known) this.draft.isUnsaved = !keepDraft(kept);
    this.query = query;
  }

  async openSaved({ id }: SavedDraft): Promise<void> {
    await this.draft?.settled();
    const kept = savedDraft(id);
    if (kept && id !== this.draft?.id) this.draft = new Draft(decodeGrid(kept.code), kept);
  }

  async openBlank(): Promise<void> {
    await this.draft?.settled();
    this.draft = new Draft(cleared(this.draft?.grid ?? BLANK_SIZE));
  }

  async delete({ id }: SavedDraft): Promise<void> {
    if (id === this.draft?.id) await this.openBlank();
    deleteDraft(id);
  }
}
