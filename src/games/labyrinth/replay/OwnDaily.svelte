<!-- A Daily's replay is closed to others while its board is open. This device may have played it. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { formatCount, formatMoment } from '#formats/words.ts';
  import ChallengeButton from '../race/ChallengeButton.svelte';
  import { ownRecordedRun } from '../session/saved-games.ts';
  import Replay from './Replay.svelte';

  /** The children are what everyone else sees. */
  const { id, opensAt, children }: { id: string; opensAt: string; children?: Snippet } = $props();

  let isReady = $state(false);
  const game = $derived(isReady ? ownRecordedRun(id) : undefined);

  onMount(() => void (isReady = true));

  $effect(() => {
    if (game) document.title = 'Your ten · Labyrinth Arcade';
  });
</script>

{#if game?.record}
  <div class="page">
    <Replay results={game.results.filter(({ ranked }) => ranked)}>
      <div class="words">
        <h1>Your ten</h1>
        <p class="lead">
          {formatCount(game.record.points, 'point')}. Others can watch it from
          {formatMoment(opensAt)}, when its board closes.
        </p>
        <div class="row">
          <ChallengeButton {id} />
          <a class="button" href="/records/?board=daily&date={game.daily?.date}">Records</a>
        </div>
      </div>
    </Replay>
  </div>
{:else}
  {@render children?.()}
{/if}

<style>
  .words {
    display: grid;
    gap: 0.9rem;
  }
</style>
