<!-- Where a challenge's link leads, and the link that sends its result back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Hero from '#components/maze/Hero.svelte';
  import { totalsOf } from '#engine/play/result.ts';
  import { formatCount } from '#formats/words.ts';
  import { challengerInReply } from './challenge-link.ts';
  import RaceTable from './RaceTable.svelte';
  import { raceScore, verdictOf, type Reply } from './score.ts';
  import type { Ghost } from './walk-code.ts';

  interface Props {
    ghost: Ghost;
    reply?: Reply;
    onrace: () => void;
    /** More buttons under a reply. */
    more?: Snippet;
    /** A picture, which must not be the maze: the friend could study it before the clock starts. */
    children?: Snippet;
  }

  const { ghost, reply, onrace, more, children }: Props = $props();

  const points = $derived(formatCount(totalsOf(ghost.results).points, 'point'));
</script>

<div class="page">
  <Hero picture={children}>
    {#if reply}
      {const score = $derived(raceScore(reply.points, ghost))}
      {const challenger = $derived(challengerInReply(ghost.name))}
      <h1>{verdictOf(score, challenger, reply.name)}</h1>
      <RaceTable {score} racer={reply.name} ghost={challenger} />
      <p class="muted">
        {#if score.levelsLeft > 0}The race was ended with {formatCount(score.levelsLeft, 'level')} to
          go.{/if}
        {reply.isClaim
          ? 'These points are as the link gives them, and nothing has checked them.'
          : "The points come from replaying the walks, as timed by the racer's own device."}
      </p>
      <div class="row">
        <button class="button primary large" onclick={onrace}>Race again</button>
        {@render more?.()}
      </div>
    {:else}
      <h1><bdi>{ghost.name}</bdi> challenges you</h1>
      <p class="lead">
        {ghost.results.length === 1
          ? `Beat ${points} in the same maze, with their ghost beside you.`
          : `Beat ${points} over the same ${ghost.results.length} levels, with their ghost beside you.`}
        Reach the nearest door in few steps and little time.
        {#if ghost.results.some(({ assisted }) => assisted)}They had help.{/if}
      </p>
      <div class="row">
        <button class="button primary large" onclick={onrace}>Start the race</button>
        <a class="button large" href="/help/#labyrinth">How to play</a>
      </div>
    {/if}
  </Hero>
</div>

<style>
  .page {
    margin: auto;
  }
  /* A name may be very wide, or stacked high with accents. */
  h1 {
    padding-block: 0.1em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
