<script lang="ts">
  import type { Snippet } from 'svelte';
  import Hero from '#components/maze/Hero.svelte';
  import SpentTry from './SpentTry.svelte';
  import WhoPlays from './WhoPlays.svelte';

  interface Props {
    /** The buttons do nothing until the page's script has started. */
    disabled: boolean;
    linkFault?: string;
    /** Whether a game is being made ready. */
    isOpening?: boolean;
    /** The level at which today's Daily waits, if it has been begun. */
    dailyLevel?: number;
    onnewgame: () => void;
    ondaily: () => void;
    onpractice: () => void;
    onopen: () => void;
    /** The picture. */
    children?: Snippet;
    /** Links to the other games and pages. */
    elsewhere?: Snippet;
  }

  const {
    disabled,
    linkFault,
    isOpening,
    dailyLevel,
    onnewgame,
    ondaily,
    onpractice,
    onopen,
    children,
    elsewhere,
  }: Props = $props();
</script>

<div class="page">
  <Hero>
    <h1>{isOpening ? 'Opening…' : 'The labyrinth'}</h1>
    <p class="lead">
      Ten mazes, each harder than the last. Reach the nearest door in few steps and little time.
    </p>
    {#if linkFault}<p class="fault" role="alert">This link can't be played. {linkFault}</p>{/if}
    <noscript><p class="fault">The game needs JavaScript.</p></noscript>
    <button class="button primary large" {disabled} onclick={onnewgame}>New game</button>
    <div class="row">
      <button class="button quiet" {disabled} onclick={ondaily}>Today's ten</button>
      <button class="button quiet" {disabled} onclick={onpractice}>Practice</button>
      <button class="button quiet" {disabled} onclick={onopen}>Open game</button>
    </div>
    {#if dailyLevel}<p><strong>You are at level {dailyLevel} of Today's ten.</strong></p>{/if}
    <p class="muted">
      A new game counts for the records. So does your first try at Today's ten, which are the same
      for everyone. Practice has undo and hints.
    </p>
    {#if !disabled}<SpentTry /><WhoPlays />{/if}
    {@render elsewhere?.()}
    {#snippet picture()}
      {@render children?.()}
    {/snippet}
  </Hero>
</div>

<style>
  .page {
    margin: auto;
  }
  .row {
    gap: 0.4rem;
  }
  .quiet {
    flex: auto;
    padding-inline: 0.5rem;
  }
</style>
