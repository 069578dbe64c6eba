<!-- The screen of a maze in play, on any page: gauges, stage and panel. It runs the pilot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Guide from './Guide.svelte';
  import type { Pilot } from './pilot.svelte.ts';
  import type { Settings } from './settings.svelte.ts';

  interface Props {
    /** Absent while the maze is awaited. */
    pilot?: Pilot;
    settings: Settings;
    /** The stage's width over its height. */
    ratio?: number;
    /** Absent where there is no limit. */
    secondsLeft?: number;
    instruction?: string;
    /** In another site's frame, taking the focus would scroll that page and take its keys. */
    takesFocus?: boolean;
    gauges?: Snippet;
    stage: Snippet;
    /** The panel. */
    children?: Snippet;
  }

  const {
    pilot,
    settings,
    ratio = 1,
    secondsLeft,
    instruction,
    takesFocus = true,
    gauges,
    stage,
    children,
  }: Props = $props();
  let element: HTMLElement;

  $effect(() => {
    if (!pilot?.isPlaying) return;
    if (takesFocus || document.hasFocus()) element.focus({ preventScroll: true });
    return pilot.start();
  });
</script>

<div class={['level', { asks: instruction }]} style:--ratio={ratio}>
  <div class="gauges">{@render gauges?.()}</div>
  <!-- In an application a screen reader passes the arrow keys on. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="stage"
    role="application"
    aria-label="The board. The arrow keys move, and P says where you are."
    tabindex="0"
    bind:this={element}
  >
    {#key pilot}{@render stage()}{/key}
  </div>
  <div class="panel">
    {#key pilot}
      {#if pilot}<Guide {pilot} {settings} {secondsLeft} {instruction} />{/if}
    {/key}
    {@render children?.()}
  </div>
</div>

<style>
  /* A phone held upright: gauges, board and panel from top to bottom. */
  .level {
    --gauge-columns: 4;
    --gauge-gap: 0.2rem;
    --gauge-size: 1.35rem;
    --pad-size: 10.5rem;
    --tool-height: 2.75rem;
    --tool-size: 0.88rem;
    --controls-flow: row;
    --controls-gap: 0.75rem;
    --keys-display: none;
    --tool-columns: 2;
    --goal-height: 3.5rem;
    --goal-order: 0;
    --spare-display: block;
    display: grid;
    grid-template:
      'gauges' auto 'stage' minmax(9rem, 100vw) 'panel' minmax(var(--least-panel, 11.6rem), 1fr)
      / minmax(0, 1fr);
    gap: 0.4rem;
    height: 100%;
    padding: 0.4rem 2px;
  }
  /* Questions and what was missed need more room than a pad does. */
  .asks {
    --least-panel: min-content;
  }
  @media (aspect-ratio < 6/5) {
    /* A view that follows the pawn can be of any shape, so it takes all the height that is left. */
    .level:has(:global(.follows)) {
      --spare-display: none;
      --goal-height: 2.4rem;
      grid-template-rows: auto minmax(9rem, 1fr) auto;
    }
  }
  /* A whole maze is only as tall as it is wide, so on a tall phone the pad grows into the rest. */
  @media (width < 36rem) and (aspect-ratio < 0.48) {
    .level:not(:has(:global(.follows), :global(.whole))) {
      --controls-flow: column;
      --controls-gap: 0.9rem;
      --tool-columns: 4;
      --goal-height: 2.4rem;
      --goal-order: -1;
      --pad-size: clamp(8.5rem, 100dvh - 100vw - 16.5rem, 15rem);
    }
  }
  .gauges,
  .panel {
    width: min(100% - 1rem, 34rem);
    margin-inline: auto;
  }
  .gauges {
    grid-area: gauges;
  }
  .stage {
    container-type: size;
    display: grid;
    grid-area: stage;
    place-items: center;
  }
  .stage:focus-visible {
    outline: none;
  }
  .stage:focus-visible > :global(.card) {
    outline: 2px solid var(--muted);
    outline-offset: -1px;
  }
  .panel {
    position: relative;
    display: grid;
    grid-area: panel;
    align-content: center;
    gap: var(--result-gap, 0.5rem);
  }

  /* Any screen that is wider than tall: the board, and the rest in a column beside it. */
  @media (aspect-ratio >= 6/5) {
    .level {
      --side: 21rem;
      grid-template:
        'stage gauges' auto 'stage panel' minmax(0, 1fr) /
        minmax(0, calc((100dvh - 3.4rem) * var(--ratio))) var(--side);
      justify-content: center;
      column-gap: 0.75rem;
    }
  }
  @media (aspect-ratio >= 6/5) and (height >= 36rem) and (width >= 56rem) {
    .level {
      --gauge-columns: 2;
      --gauge-gap: 1rem;
      --gauge-size: 2.6rem;
      --tool-height: 2.75rem;
      --tool-size: 1rem;
      --controls-flow: column;
      --controls-gap: 1.25rem;
      --keys-display: block;
      --result-gap: 1rem;
      --result-title-size: 1.6rem;
      --result-figure-size: 1.4rem;
      grid-template-columns: minmax(0, calc((100dvh - 5.1rem) * var(--ratio))) var(--side);
      gap: 1.5rem 2rem;
      padding: 1.25rem;
    }
    .panel {
      align-content: start;
    }
  }
</style>
