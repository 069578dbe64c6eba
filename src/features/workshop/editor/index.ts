export { Draft } from './draft.svelte.ts';
export { default as DraftCanvas } from './DraftCanvas.svelte';
export { default as Tools } from './Tools.svelte';
