<script lang="ts">
  import Hero from '../../components/Hero.svelte';
  import LevelPicture from '../../components/LevelPicture.svelte';

  interface Props {
    /** The buttons do nothing until the page's script has started. */
    disabled: boolean;
    linkFault?: string;
    onnewgame: () => void;
    ondaily: () => void;
    onpractice: () => void;
  }

  const { disabled, linkFault, onnewgame, ondaily, onpractice }: Props = $props();
</script>

<div class="page">
  <Hero>
    <h1>The labyrinth</h1>
    <p class="lead">
      Ten mazes, each harder than the last. Reach the nearest door in few steps and little time.
    </p>
    {#if linkFault}<p class="fault" role="alert">This link can't be played. {linkFault}</p>{/if}
    <noscript><p class="fault">The game needs JavaScript.</p></noscript>
    <div class="row">
      <button class="button primary large" {disabled} onclick={onnewgame}>New game</button>
      <button class="button large" {disabled} onclick={ondaily}>Daily</button>
      <button class="button large" {disabled} onclick={onpractice}>Practice</button>
    </div>
    <p class="muted">
      A new game counts for the <a href="/records/">leaderboard</a>. The Daily is the same ten mazes
      for everyone, and your first attempt counts. Practice has undo, hints and any level you like.
      <a href="/help/">How to play</a>
    </p>
    {#snippet picture()}
      <LevelPicture
        level={3}
        seed="lobby"
        label="A maze with a pawn and three doors"
        walked={0.4}
        showsRoute
      />
    {/snippet}
  </Hero>
</div>

<style>
  .page {
    margin: auto;
  }
</style>
