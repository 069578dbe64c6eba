import { onMount } from 'svelte';
import { nextTask } from '../export/next-task.ts';

/** Like `onMount`, but in a task of its own: with hydration it would hold a phone up for too long. */
export function onStart(start: () => void): void {
  onMount(() => void nextTask().then(start));
}
