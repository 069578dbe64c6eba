<!-- Where a challenge's link leads, and the link that sends its result back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Hero from '#components/maze/Hero.svelte';
  import { totalsOf } from '#engine/play/result.ts';
  import { nameFault } from '#formats/names.ts';
  import { formatCount } from '#formats/words.ts';
  import type { Ghost } from '../kinds/practice.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import type { Reply } from '../session/links.ts';
  import { raceOptions } from './ghost.ts';
  import RaceTable from './RaceTable.svelte';
  import { raceScore, verdictOf } from './score.ts';

  interface Props {
    launcher: Launcher;
    ghost: Ghost;
    reply?: Reply;
    /** The picture. */
    children?: Snippet;
  }

  const { launcher, ghost, reply, children }: Props = $props();
  const score = $derived(reply && raceScore(reply.points, ghost));
  const racer = $derived(reply && !nameFault(reply.name) ? reply.name : 'Your friend');
  const race = (): void => launcher.practise(raceOptions(ghost));
</script>

<div class="page">
  <Hero>
    {#if score}
      <h1>{verdictOf(score, ghost.name, racer)}</h1>
      <RaceTable {score} {racer} ghost={ghost.name} />
      <p class="muted">A race is timed on the racer's own device, and no server checks it.</p>
      <div class="row">
        <button class="button primary large" onclick={() => launcher.newGame()}>New game</button>
        <button class="button large" onclick={race}>Race these mazes</button>
      </div>
    {:else}
      <h1><bdi>{ghost.name}</bdi> challenges you</h1>
      <p class="lead">
        Beat {formatCount(totalsOf(ghost.results).points, 'point')} over
        {formatCount(ghost.results.length, 'level')}. You get the same mazes, with their ghost
        beside you. Reach the nearest door in few steps and little time.
      </p>
      <div class="row">
        <button class="button primary large" onclick={race}>Start the race</button>
        <a class="button large" href="/help/#labyrinth">How to play</a>
      </div>
    {/if}
    {#snippet picture()}{@render children?.()}{/snippet}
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
