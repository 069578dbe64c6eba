/** The drawings that are kept on this device, the last changed first. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';

const SavedDraft = v.object({
  id: v.string(),
  name: v.string(),
  code: v.string(),
  /** The options of the maze that it began as. Edit goes back to it while those are set. */
  origin: v.optional(v.string()),
  changedAt: v.optional(v.number()),
});
export type SavedDraft = v.InferOutput<typeof SavedDraft>;

/** Version 1 held one drawing, and the one that it had replaced. */
const OnlyDraft = v.object({
  code: v.string(),
  origin: v.string(),
  earlier: v.optional(v.string()),
});

function listOnlyDraft(value: unknown): SavedDraft[] {
  const { code, origin, earlier } = v.parse(OnlyDraft, value);
  const drafts = [{ id: 'first', name: 'Drawing 1', code, origin }];
  return earlier ? [...drafts, { id: 'earlier', name: 'Earlier drawing', code: earlier }] : drafts;
}

const store = saved('workshop/draft', v.array(SavedDraft), { migrations: [listOnlyDraft] });

export const savedDrafts = (): SavedDraft[] => store.load() ?? [];

export function savedDraft(id: string | undefined): SavedDraft | undefined {
  return savedDrafts().find((draft) => draft.id === id);
}

/** A new drawing gets the first free number as its name. Says whether it will outlast the page. */
export function keepDraft(draft: Pick<SavedDraft, 'id' | 'code' | 'origin'>): boolean {
  return store.update((drafts = []) => {
    let number = 1;
    while (drafts.some(({ name }) => name === `Drawing ${number}`)) number++;
    const name = drafts.find(({ id }) => id === draft.id)?.name ?? `Drawing ${number}`;
    const others = drafts.filter(({ id }) => id !== draft.id);
    return [{ ...draft, name, changedAt: Date.now() }, ...others];
  });
}

export function renameDraft(id: string, name: string): void {
  store.update((drafts) => drafts?.map((draft) => (draft.id === id ? { ...draft, name } : draft)));
}

export function deleteDraft(id: string): void {
  store.update((drafts) => drafts?.filter((draft) => draft.id !== id));
}
