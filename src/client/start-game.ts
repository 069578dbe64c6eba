import { createRawSnippet, hydrate, type Component, type Snippet } from 'svelte';
import { nextTask } from '../export/next-task.ts';

/** Starts a game's one island in place of Astro's runtime, of which a game needs next to nothing. */
export async function startGame(Game: Component<{ children?: Snippet }>): Promise<void> {
  await nextTask();
  const target = document.querySelector('astro-island');
  const slot = target?.querySelector('astro-slot')?.outerHTML;
  const children = slot ? createRawSnippet(() => ({ render: () => slot })) : undefined;
  if (target) hydrate(Game, { target, props: { children } });
}
