<!-- Colours the mazes inside it by level: from ink, through blue and violet, to wine at the tenth. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LEVEL_COUNT } from '#engine/tiles/levels.ts';

  const { level = 1, children }: { level?: number; children: Snippet } = $props();

  // An inline style in a page that the server renders would break its content security policy.
  function setRise(element: HTMLElement): void {
    element.style.setProperty('--rise', String((level - 1) / (LEVEL_COUNT - 1)));
  }
</script>

<div class={{ tinted: level > 1 }} {@attach setRise}>{@render children()}</div>

<style>
  div {
    --rise: 0;
    display: contents;
  }
  /* The hues stay clear of the doors' green, and the walls far darker than the red pawn. */
  .tinted {
    --hue: calc(195 + 160 * var(--rise));
    --tile-wall: oklch(0.35 calc(0.06 + 0.07 * var(--rise)) var(--hue));
    --tile-floor: oklch(0.975 0.016 var(--hue));
  }
  @media (prefers-color-scheme: dark) {
    .tinted {
      --tile-wall: oklch(0.86 0.075 var(--hue));
      --tile-floor: oklch(0.23 0.035 var(--hue));
    }
  }
  .tinted :global(:is(.board, .picture).card) {
    background: var(--tile-floor);
  }
</style>
