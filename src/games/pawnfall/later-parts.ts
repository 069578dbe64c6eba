/** What no first move needs. It is one file to fetch, apart from the rest of the game. */
export { dailyLayout } from './daily.ts';
export { default as Dialogs } from './Dialogs.svelte';
export { default as Falling } from './Falling.svelte';
export { default as Log } from './Log.svelte';
export { default as Result } from './Result.svelte';
