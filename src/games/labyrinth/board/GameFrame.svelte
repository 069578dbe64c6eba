<!-- A game's page: a slim bar over its content. During play it fills the window and does not scroll. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { followGamepads, isConfirming } from '#client/input/gamepad.ts';

  interface Props {
    isInLevel: boolean;
    bar?: Snippet;
    children: Snippet;
  }

  const { isInLevel, bar, children }: Props = $props();

  /** A gamepad's first button presses the one that leads on, such as Next level. */
  function pressPrimary(): void {
    const scope = document.querySelector('dialog[open]') ?? document;
    scope.querySelector<HTMLElement>('.button.primary:not(:disabled)')?.click();
  }

  $effect(() =>
    followGamepads(
      (gamepad) => isConfirming(gamepad) || undefined,
      (isDown) => isDown && pressPrimary(),
    ),
  );
</script>

<div class={{ 'in-level': isInLevel }}>
  {@render bar?.()}
  <main>{@render children()}</main>
</div>

<style>
  div {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 100dvh;
    background: var(--paper);
  }
  main {
    position: relative;
    display: grid;
    grid-row: 2;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .in-level {
    height: 100dvh;
  }
  /* A swipe that misses the board must not reload the page. */
  :global(html:has(.in-level)),
  :global(body:has(.in-level)) {
    overscroll-behavior: none;
  }
</style>
