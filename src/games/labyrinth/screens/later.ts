/** The screens that a level can begin without. They come as one script, after the page's own. */
export { default as Moment } from '../ending/Moment.svelte';
export { default as Summary } from '../ending/Summary.svelte';
export { default as OpenedSteps } from '../open/OpenedSteps.svelte';
export { default as Challenge } from '../race/Challenge.svelte';
export { default as DailyOffer } from './DailyOffer.svelte';
export { default as PracticeDialog } from './PracticeDialog.svelte';
export { default as SettingsDialog } from './SettingsDialog.svelte';
export { default as ShelfDialog } from './ShelfDialog.svelte';
