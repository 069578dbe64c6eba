/** What the page opens on, from its address or else from what was last open on this device. */
import * as v from 'valibot';
import { randomSeed } from '#client/random-text.ts';
import { saved } from '#client/saved.ts';
import { FIRST_QUERY, LABELS } from './make/fields.ts';

const savedSearch = saved('workshop/search', v.string());

export interface Opening {
  readonly search: string;
  /** With the editor open: the drawing's id, or "" for the one that goes with the options. */
  readonly draftId?: string;
  readonly showsWorksheets: boolean;
  /** Of `?worksheets=LINK`, by which any page can offer its maze for printing. */
  readonly linkToPrint: string;
}

/** An address with no option, such as "?edit" or "?worksheets", keeps those of the last maze. */
export function openingOf(given: string): Opening {
  const query = new URLSearchParams(given);
  const hasOptions = Object.keys(LABELS).some((name) => query.has(name));
  const first = query.has('edit') ? given : `${FIRST_QUERY}&seed=${randomSeed()}`;
  const search = hasOptions ? given : (savedSearch.load() ?? first);
  const draftIds = [query.get('edit'), new URLSearchParams(search).get('edit')];
  return {
    search,
    draftId: draftIds.find(Boolean) ?? (draftIds.includes('') ? '' : undefined),
    showsWorksheets: query.has('worksheets'),
    linkToPrint: query.get('worksheets') ?? '',
  };
}

export function rememberSearch(search: string): void {
  savedSearch.update(() => search);
}
