/** What the page opens on, from its address or else from what was last open on this device. */
import * as z from 'zod/mini';
import { randomSeed } from '../../client/random-text.ts';
import { saved } from '../../client/saved.ts';
import { FIRST_QUERY } from './make/fields.ts';

const savedSearch = saved('workshop/search', z.string());

export interface Opening {
  readonly search: string;
  /** With the editor open: the drawing's id, or "" for the one that goes with the options. */
  readonly draftId?: string;
  readonly showsWorksheets: boolean;
}

export function openingOf(given: string): Opening {
  const query = new URLSearchParams(given);
  const showsWorksheets = query.has('worksheets');
  query.delete('worksheets');
  const search = query.toString() || (savedSearch.load() ?? `${FIRST_QUERY}&seed=${randomSeed()}`);
  return { search, draftId: new URLSearchParams(search).get('edit') ?? undefined, showsWorksheets };
}

export function rememberSearch(search: string): void {
  savedSearch.update(() => search);
}
