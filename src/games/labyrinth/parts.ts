/** What the first level can be played without, kept out of the page's first load. */
import { OnDemand } from '../../client/on-demand.svelte.ts';

export const local = new OnDemand(() => import('./state/local.ts'));
export const screens = new OnDemand(() => import('./screens.ts'));
/** Every opened game comes through this part, so it is there whenever one is played. */
export const opener = new OnDemand(() => import('./open/index.ts'));
