export { Draft } from './draft.svelte.ts';
export { default as Sheet } from './Sheet.svelte';
export { default as Tools } from './Tools.svelte';
