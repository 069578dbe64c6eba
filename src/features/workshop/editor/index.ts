import { Background } from '#client/background.ts';
import type { ReadFile } from './read.worker.ts';

export { Desk } from './desk.svelte.ts';
export { default as DraftCanvas } from './DraftCanvas.svelte';
export { default as DraftList } from './DraftList.svelte';
export { default as Tools } from './Tools.svelte';

export const reading = new Background<Blob, ReadFile>(
  () => new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' }),
);
