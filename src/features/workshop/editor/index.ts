export { Desk } from './desk.svelte.ts';
export { default as DraftCanvas } from './DraftCanvas.svelte';
export { default as DraftList } from './DraftList.svelte';
export { default as Tools } from './Tools.svelte';
